"""The command `replay` checks a record, and can show it."""

from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.catalogue import read_any_record
from diedie.cli import window
from diedie.cli.output import AsJson, print_json, progress_bar, say
from diedie.errors import blaming
from diedie.match.record import Record as BoardRecord
from diedie.match.replay import result_of
from diedie.tower.dead_ends import first_cut_off
from diedie.tower.formats import record as tower
from diedie.words import counted


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    watch: Annotated[bool, typer.Option("--watch", help="Then show it in the window.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a record move by move."""
    record = read_any_record(path)
    with blaming(path):
        facts, line = _tower(record) if isinstance(record, tower.Record) else _board_game(record)
    if as_json:
        print_json(facts)
    else:
        say(line)
    if watch:
        window.watch(record)


def _tower(record: tower.Record) -> tuple[dict[str, object], str]:
    with progress_bar() as bar:
        games = list(bar.track(tower.replay(record), len(record.turns) + 1, description="Checking"))
    game, cut_off = games[-1], first_cut_off(games)
    height, ending = game.structure.height, game.outcome.replace("_", " ")
    line = f"{record.level.title}: {ending} after {counted(game.turns, 'turn')}, at height {height}"
    if target := record.level.goal.target:
        line += f", with {game.points:,} of {counted(target, 'point')}"
    if cut_off:
        goal = "a gem" if cut_off.is_of_a_gem else "the finish"
        line += f"; {goal} was cut off {f'on turn {cut_off.turn}' if cut_off.turn else 'from the start'}"
    facts: dict[str, object] = {"outcome": game.outcome, "turns": game.turns, "height": height, "points": game.points}
    return facts | {"cut_off": cut_off and cut_off.turn}, line


def _board_game(record: BoardRecord) -> tuple[dict[str, object], str]:
    with progress_bar() as bar:
        bar.add_task("Checking", total=None)
        result = result_of(record)
    turns = " + ".join(map(str, result.points)) or "no turns"
    line = f"{record.kind.label}, {record.mode.label}: {counted(result.total, 'point')} ({turns})"
    return {"points": result.points, "total": result.total}, line
