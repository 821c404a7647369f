"""Measure the campaign's levels: python levels/calibrate.py [ID...]

For each level named, or for all, this plays 100 games by the climber, the rote player and the expert. It
then writes the level's row in docs/levels.md, its par in its file, and one of the expert's wins in tests/wins/.
A par is never made stricter, since players hold stars by it.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.calibration import Calibration, calibrate, wins_of
from diedie.campaign.catalogue import WORLDS, Listing, campaign
from diedie.cli.output import progress_bar
from diedie.tower.balance import Balance
from diedie.tower.formats.record import Record, record_to_json, replay
from diedie.tower.players import Player

GAMES = 100
ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "levels.md"
MARK = "<!-- levels/calibrate.py writes everything below this line. -->"
HEADINGS = (
    "| Level | Id | First-turn risk | Climber wins | Rote wins | Expert wins | Par |\n|---|---|--:|--:|--:|--:|--:|"
)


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
            print(write_row(listing, result, len(rote_wins), par), flush=True)


def write_par_and_win(listing: Listing, result: Calibration, par: int) -> None:
    text = re.sub(r"(?m)^par = .*\n", "", listing.path.read_text(encoding="utf-8"))
    text = re.sub(r"(?m)^goal_height = .*\n", rf"\g<0>par = {par}\n", text)
    listing.path.write_text(text, encoding="utf-8", newline="\n")
    win = min(result.expert_wins, key=lambda record: (close_calls(record), len(record.turns)))
    win = replace(win, level=replace(win.level, par=par))
    (ROOT / "tests" / "wins" / f"{listing.id}.json").write_bytes(record_to_json(win))


def close_calls(record: Record) -> int:
    """Turns whose verdict could differ on another machine."""
    return sum(game.structure.balance is not Balance.STEADY for game in replay(record))


def write_row(listing: Listing, result: Calibration, rote_wins: int, par: int) -> str:
    prose, _, tables = PAGE.read_text(encoding="utf-8").partition(MARK)
    rows = {found[1]: found[0] for found in re.finditer(r"(?m)^\|[^|]+\| `([^`]+)` \|.*$", tables)}
    rows[listing.id] = (
        f"| {listing.title} | `{listing.id}` | {result.first_turn_risk:.1%} "
        f"| {len(result.climber_wins)} | {rote_wins} | {len(result.expert_wins)} | {par} |"
    )
    sections = []
    for world in WORLDS:
        ordered = [rows[each.id] for each in campaign() if each.world == world and each.id in rows]
        sections.append("\n".join([f"## {world.title}\n\n{world.idea}.\n\n{HEADINGS}", *ordered]))
    PAGE.write_text("\n\n".join([prose + MARK, *sections]) + "\n", encoding="utf-8", newline="\n")
    return rows[listing.id]


if __name__ == "__main__":
    typer.run(main)
