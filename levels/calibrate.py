"""Measure the campaign's levels: python -m levels.calibrate [ID...]

For each level named, or for all, this plays 100 games by the climber, the rote player and the expert. It then writes
the level's figures in levels/level-figures.csv, the tables in docs/levels.md from that file, the level's par in its own
file, and one of the expert's wins in tests/wins/.
A par is never made stricter, since players hold stars by it.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.calibration import Calibration, calibrate, wins_of
from diedie.campaign.catalogue import Listing, campaign
from diedie.cli.output import progress_bar
from diedie.tower.balance import Balance
from diedie.tower.formats.record import Record, record_to_json, replay
from diedie.tower.players import Player
from levels.figures import (
    LEVEL_FIGURES,
    LEVELS_PAGE,
    LevelFigures,
    level_tables,
    read_figures,
    write_figures,
    write_tables,
)

GAMES = 100
ROOT = Path(__file__).resolve().parent.parent


def main(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default, one a core.")] = None,
) -> None:
    chosen = [listing for listing in campaign() if not ids or listing.id in ids]
    if unknown := set(ids or ()) - {listing.id for listing in chosen}:
        raise typer.BadParameter(f"not in the campaign: {', '.join(sorted(unknown))}")
    with progress_bar() as bar:
        task = bar.add_task("Calibrating", total=3 * GAMES * len(chosen))
        for listing in chosen:
            result = calibrate(listing.level, GAMES, lambda: bar.advance(task), jobs)
            rote_wins = wins_of(listing.level, Player.ROTE, GAMES, lambda: bar.advance(task), jobs)
            par = max(listing.level.par or 0, result.par or 0)
            if result.expert_wins:
                write_par_and_win(listing, result, par)
            wins = len(result.climber_wins), len(rote_wins), len(result.expert_wins)
            figures = LevelFigures(listing.id, round(result.first_turn_risk, 3), *wins, par)
            store(figures)
            print(figures, flush=True)


def write_par_and_win(listing: Listing, result: Calibration, par: int) -> None:
    text = re.sub(r"(?m)^par = .*\n", "", listing.path.read_text(encoding="utf-8"))
    text = re.sub(r"(?m)^goal_height = .*\n", rf"\g<0>par = {par}\n", text)
    listing.path.write_text(text, encoding="utf-8", newline="\n")
    win = min(result.expert_wins, key=lambda record: (close_calls(record), len(record.turns)))
    win = replace(win, level=replace(win.level, par=par))
    (ROOT / "tests" / "wins" / f"{listing.id}.json").write_bytes(record_to_json(win))


def close_calls(record: Record) -> int:
    """Count the turns whose verdict could differ on another machine."""
    return sum(game.structure.balance is not Balance.STEADY for game in replay(record))


def store(figures: LevelFigures) -> None:
    """Replace one level's figures in the data file and in the docs."""
    rows = read_figures(LEVEL_FIGURES, LevelFigures) | {figures.id: figures}
    write_figures(LEVEL_FIGURES, LevelFigures, (rows[each.id] for each in campaign() if each.id in rows))
    write_tables(LEVELS_PAGE, level_tables())


if __name__ == "__main__":
    typer.run(main)
