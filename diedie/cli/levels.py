"""The commands `levels`, `check` and `odds` describe levels."""

from collections import Counter
from dataclasses import asdict
from typing import Annotated

import typer

from diedie.campaign.catalogue import all_levels
from diedie.campaign.course import find_course
from diedie.cli.errors import complain
from diedie.cli.output import AsJson, LevelName, print_json, print_table, say
from diedie.errors import BadInput
from diedie.sentences import tell_doubt, tell_key_count
from diedie.tower.dice import RAINBOW, largest_first, without
from diedie.tower.forecast import forecast
from diedie.tower.forecast.room import open_cells
from diedie.tower.formats.kinds import kind_named
from diedie.tower.level import Level, Luck
from diedie.tower.puzzles.proof import prove
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.start_check import doubts
from diedie.tower.structure import Structure
from diedie.tower.supply import Supply
from diedie.words import percent, plural, sentence

_CHANCES = "steady", "teeter", "topple", "finish", "sealed"
_ODDS_KEYS = "cell", "cascades", *_CHANCES, "open_cells", "shatter", "points", "cut_off"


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
        faults = list(map(tell_doubt, doubts(level)))
        proved, unproved = _proved(level) if level.luck is Luck.WORST and not faults else ([], [])
        reports.append({"file": name, "title": level.title, "warnings": faults + unproved})
        if not as_json:
            say(f"{name}: ok: {_description(level)}")
            for line in proved:
                say(f"  {line}")
            for warning in faults + unproved:
                say(f"  warning: {warning}")
    if as_json:
        print_json(reports)
    if any("error" in report for report in reports):
        raise typer.Exit(2)


def _proved(level: Level) -> tuple[list[str], list[str]]:
    """Prove a puzzle, and return the lines to say and the warnings to give. Neither gives a key away."""
    try:
        proof = prove(level)
    except TooLarge as error:
        return [], [sentence(str(error))]
    return ([tell_key_count(proof)], []) if proof.is_sure else ([], [tell_key_count(proof)])


def _description(level: Level) -> str:
    start, title = Structure.at_start(level), level.title
    facts = [
        f'{level.author} made "{title}".' if level.author else f'Its title is "{title}".',
        f"Its lattice is {level.lattice}.",
        plural(
            len(level.dice),
            "It has {count} starting die, which weighs {mass:,}.",
            "It has {count} starting dice, which weigh {mass:,}.",
            mass=start.mass,
        ),
        f"The margin is {start.margin:.2f}.",
        f"The target is {level.goal.target:,}." if level.goal.target else f"The goal height is {level.goal_height}.",
    ]
    counts = (
        (len(level.stone_cells), "It has {count} cell of stone.", "It has {count} cells of stone."),
        (len(level.finish_cells) if level.finish else 0, "It has {count} finish cell.", "It has {count} finish cells."),
        (len(level.ice_cells), "It has {count} cell of ice.", "It has {count} cells of ice."),
        (len(level.glass_cells), "It has {count} cell of glass.", "It has {count} cells of glass."),
        (len(level.gems), "It has {count} gem.", "It has {count} gems."),
        (len(level.winds), "It has {count} wind.", "It has {count} winds."),
        (len(level.arrivals), "It has {count} arrival.", "It has {count} arrivals."),
        (level.par, "The par is {count} turn.", "The par is {count} turns."),
        (level.turn_limit, "It allows {count} turn.", "It allows {count} turns."),
    )
    facts += [plural(count, one, many) for count, one, many in counts if count]
    return " ".join(facts + _supply_facts(level.supply))


def _supply_facts(supply: Supply) -> list[str]:
    if supply.size:
        return [f"The supply is {' + '.join(map(str, supply.entries))}."]
    shares = (f"{count} {kind}" for kind, count in Counter(largest_first(supply.entries)).items())
    deck = f"The deck is {' + '.join(shares)}."
    return [f"A hand holds {supply.hand} dice."] * supply.offers_choice + [deck] * (supply.entries != RAINBOW)


def odds(
    name: LevelName,
    die: Annotated[str, typer.Option(metavar="KIND", help='A colour, perhaps with a trait: blue, or "rising red".')],
    as_json: AsJson = False,
) -> None:
    """Show the exact forecast for each legal cell at a level's start."""
    kind = kind_named(die, "--die")
    start = Structure.at_start(find_course(name).level)
    supply, has_points = start.level.supply, start.level.goal.target is not None
    to_come = supply.to_come(without(supply.entries, kind))
    found, room = forecast(start, kind, to_come=to_come), open_cells(start, kind)
    if as_json:
        rows_by_key = (asdict(each) | {"open_cells": room[each.cell]} for each in found)
        print_json([{key: row[key] for key in _ODDS_KEYS} for row in rows_by_key])
    elif not found:
        say(f"No cell is legal for {kind}.")
    else:
        chances = [*_CHANCES, *["shatter"] * bool(start.level.glass), *["cut_off"] * (not has_points)]
        rows = [
            (
                str(list(each.cell)),
                f"{each.cascades:,}",
                *(percent(getattr(each, name), is_fine=True) for name in chances),
                f"{room[each.cell]:.1f}",
                *[f"{each.points:,.1f}"] * has_points,
            )
            for each in found
        ]
        headings = (chance.replace("_", " ").capitalize() for chance in chances)
        print_table(("Cell", "Cascades", *headings, "Open cells", *["Points"] * has_points), rows, numbers_from=1)
