"""Commands that look at levels: levels, check and odds."""

from typing import Annotated

import typer

from diedie.campaign.catalogue import all_levels
from diedie.campaign.course import find_course
from diedie.cli.errors import complain
from diedie.cli.output import AsJson, LevelName, print_json, print_table, say
from diedie.entries import one_of
from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, without
from diedie.tower.forecast import forecast
from diedie.tower.forecast.room import open_cells
from diedie.tower.level import Level
from diedie.tower.puzzles.proof import prove
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.start_check import doubts
from diedie.tower.structure import Structure
from diedie.words import counted, percent


def levels(as_json: AsJson = False) -> None:
    """List the levels and the puzzles in order, your own included."""
    listings = all_levels()
    if as_json:
        rows = [
            {"id": each.id, "title": each.title, "world": each.world.title, "path": str(each.path)}
            | ({"error": each.error} if each.error else {})
            for each in listings
        ]
        print_json(rows)
    else:
        titles = [f"broken: {each.error}" if each.error else each.title for each in listings]
        lines = [(each.world.title, each.id, title) for each, title in zip(listings, titles, strict=True)]
        print_table(("World", "Id", "Title"), lines)


def check(
    names: Annotated[list[str], typer.Argument(metavar="FILE...", show_default=False)],
    as_json: AsJson = False,
) -> None:
    """Validate level files and describe each."""
    reports: list[dict[str, object]] = []
    for name in names:
        try:
            level = find_course(name).level
        except BadInput as error:
            complain(error)
            reports.append({"file": name, "error": str(error)})
            continue
        faults = doubts(level)
        proved, unproved = _proved(level) if level.puzzle and not faults else ([], [])
        reports.append({"file": name, "title": level.title, "warnings": faults + unproved})
        if not as_json:
            say(f"{name}: ok: {', '.join([_description(level), *proved])}")
            for warning in [f"it cannot be won: {fault}" for fault in faults] + unproved:
                say(f"  warning: {warning}")
    if as_json:
        print_json(reports)
    if any("error" in report for report in reports):
        raise typer.Exit(2)


def _proved(level: Level) -> tuple[list[str], list[str]]:
    """What to say of a puzzle, and what to warn of. Neither gives a key away."""
    try:
        proof = prove(level)
    except TooLarge as error:
        return [], [str(error)]
    return ([f"a sure win with {counted(len(proof.keys), 'key')}"], []) if proof.is_sure else ([], [proof.summary()])


def _description(level: Level) -> str:
    start = Structure.at_start(level)
    facts = [
        f'"{level.title}"' + f" by {level.author}" * bool(level.author),
        f"{level.lattice} lattice",
        f"{counted(len(level.dice), 'starting die', 'starting dice')} weighing {start.mass:,}",
        f"margin {start.margin:.2f}",
        f"{counted(len(level.stone_cells), 'cell')} of stone",
        f"goal height {level.goal_height}",
    ]
    if level.finish:
        facts.append(counted(len(level.finish_cells), "finish cell"))
    for name, cells in (("ice", level.ice_cells), ("glass", level.glass_cells)):
        facts += [f"{counted(len(cells), 'cell')} of {name}"] * bool(cells)
    facts += [counted(len(pieces), name) for name, pieces in (("gem", level.gems), ("wind", level.winds)) if pieces]
    if level.hand > 1:
        facts.append(f"a hand of {level.hand}")
    if level.deck != RAINBOW:
        shares = [f"{level.deck.count(colour)} {colour}" for colour in RAINBOW if colour in level.colours]
        facts.append(f"a deck of {' + '.join(shares)}")
    if level.puzzle:
        facts.append(f"a supply of {' + '.join(level.puzzle)}")
    if level.par:
        facts.append(f"par {level.par}")
    if level.turn_limit:
        facts.append(f"{counted(level.turn_limit, 'turn')} at most")
    return ", ".join(facts)


def odds(
    name: LevelName,
    die: Annotated[str, typer.Option(metavar="COLOUR", help=f"One of {', '.join(RAINBOW)}.")],
    as_json: AsJson = False,
) -> None:
    """Show the exact forecast for each legal cell at a level's start."""
    colour = one_of(die, "--die", RAINBOW)
    start = Structure.at_start(find_course(name).level)
    to_come = without(start.level.puzzle, colour) if start.level.puzzle else None
    found, room = forecast(start, colour, to_come=to_come), open_cells(start, colour)
    if as_json:
        print_json([each._asdict() | {"open_cells": room[each.cell], "shatter": each.shatter} for each in found])
    elif not found:
        say(f"No cell is legal for {colour}.")
    else:
        chances = ["steady", "teeter", "topple", "finish", "sealed", *["shatter"] * bool(start.level.glass)]
        rows = [
            (
                str(list(each.cell)),
                f"{each.cascades:,}",
                *(percent(getattr(each, name), is_fine=True) for name in chances),
                f"{room[each.cell]:.1f}",
            )
            for each in found
        ]
        print_table(("Cell", "Cascades", *map(str.title, chances), "Open cells"), rows, numbers_from=1)
