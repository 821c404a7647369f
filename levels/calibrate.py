"""Measure the campaign's levels for their published figures: python -m levels.calibrate [ID|WORLD]...

For each level named, or for all, this plays the games that docs/levels.md describes. It then writes the level's row in
its world's figures.csv, that world's table in docs/levels.md, the level's par in its own file, and a win within par
in tests/wins/. Tabletop's pars are set by hand, and stay.
"""

import re
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.calibration import HURRIED_GAMES, SEED, par_of, wins_among
from diedie.campaign.catalogue import WORLDS, Listing, World, campaign, listings_in
from diedie.tower.balance import Balance
from diedie.tower.forecast import first_turn_risk
from diedie.tower.formats.record import Record, record_to_json, replay
from diedie.tower.level import Level
from diedie.tower.players import Player
from diedie.tower.structure import Structure
from levels.figures import LevelFigures, figures_of, store_figures
from levels.measures import Games, median_turns, play, rote_player, take_over, wins_within
from levels.standard import GAMES, level_faults, shares, world_faults

ROOT = Path(__file__).resolve().parent.parent


def main(
    names: Annotated[list[str] | None, typer.Argument(metavar="[ID|WORLD]...")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Processes.")] = 1,
) -> None:
    if unknown := set(names or ()) - {name for each in campaign() for name in (each.id, each.world.folder)}:
        raise typer.BadParameter(f"not in the campaign: {', '.join(sorted(unknown))}")
    chosen = [each for each in campaign() if not names or each.id in names or each.world.folder in names]
    for listing in chosen:
        began = time.monotonic()
        games = play_all(listing.level, GAMES, HURRIED_GAMES, jobs)
        row = figures_from(listing, games)
        if row.par and row.expert_wins:
            write_par(listing.path, row.par)
            write_win(listing, games.expert + games.hurried, row.par)
        store_figures(listing.world, row)
        print(row, f"{time.monotonic() - began:.0f} s", *level_faults(listing, row), flush=True)
    for world in dict.fromkeys(each.world for each in chosen):
        print(world_summary(world))


def play_all(level: Level, games: int, hurried_games: int, jobs: int) -> Games:
    expert = list(play(level, Player.EXPERT, games, SEED, jobs))
    return Games(
        rote=list(play(level, rote_player(level), games, SEED, jobs)),
        expert=expert,
        halfway=list(take_over(expert, jobs)),
        hurried=list(play(level, Player.HURRIED, hurried_games, SEED, jobs)),
    )


def figures_from(listing: Listing, games: Games) -> LevelFigures:
    par = (listing.level.par if listing.world == WORLDS[0] else par_of(games.hurried)) or 0
    return LevelFigures(
        listing.id,
        first_turn_risk=round(first_turn_risk(Structure.at_start(listing.level)), 3),
        expert_wins=len(wins_among(games.expert)),
        rote_wins=len(wins_among(games.rote)),
        halfway_wins=sum(games.halfway),
        expert_turns=median_turns(games.expert),
        par=par,
        expert_pars=wins_within(par, games.expert),
        hurried_pars=wins_within(par, games.hurried),
    )


def write_par(path: Path, par: int) -> None:
    text = re.sub(r"(?m)^par *=.*\n", "", path.read_text(encoding="utf-8"))
    text = re.sub(r"(?m)^(goal_height|target) *=.*\n", rf"\g<0>par = {par}\n", text, count=1)
    path.write_text(text, encoding="utf-8", newline="\n")


def write_win(listing: Listing, games: list[Record], par: int) -> None:
    win = min(wins_among(games), key=lambda record: (len(record.turns) > par, close_calls(record), len(record.turns)))
    win = replace(win, level=replace(win.level, par=par))
    (ROOT / "tests" / "wins" / f"{listing.id}.json").write_bytes(record_to_json(win))


def close_calls(record: Record) -> int:
    """Count the turns whose verdict could differ on another machine."""
    return sum(game.structure.balance is not Balance.STEADY for game in replay(record))


def world_summary(world: World) -> str:
    rows = list(figures_of(world).values())
    halfway, at_par = shares(rows)
    measured = f"{world.title}, {len(rows)} of {len(listings_in(world))} levels:"
    found = f"the rote player wins {halfway:.0%} from halfway, and {at_par:.0%} of the expert's wins make par."
    return " ".join([measured, found, *world_faults(world, rows)])


if __name__ == "__main__":
    typer.run(main)
