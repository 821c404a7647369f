"""The command `replay` checks a record, and can show it."""

from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.catalogue import read_any_record
from diedie.cli import window
from diedie.cli.output import AsJson, print_json, progress_bar, say
from diedie.errors import BadInput, blaming
from diedie.high_roller.record import RunRecord, replayed
from diedie.high_roller.run import RunOutcome
from diedie.match.record import Record as BoardRecord
from diedie.match.replay import result_of
from diedie.tower.dead_ends import first_cut_off
from diedie.tower.formats import record as tower
from diedie.tower.rules import Outcome
from diedie.words import plural

_ENDINGS = {
    Outcome.WON: "The game was won.",
    Outcome.FELL: "The tower fell.",
    Outcome.SEALED: "The tower was sealed.",
    Outcome.OUT_OF_TURNS: "The game ran out of turns.",
    Outcome.UNFINISHED: "The game is unfinished.",
    Outcome.SHATTERED: "The glass shattered.",
}
_RUN_ENDINGS = {
    RunOutcome.WON: "High Roller: The run was won.",
    RunOutcome.LOST: "High Roller: The run was lost.",
    RunOutcome.UNFINISHED: "High Roller: The run is unfinished.",
}
# The keys say whether it was a gem, and whether a turn did it.
_CUT_OFF = {
    (False, False): "The finish was cut off from the start.",
    (False, True): "The finish was cut off on turn {turn}.",
    (True, False): "A gem was cut off from the start.",
    (True, True): "A gem was cut off on turn {turn}.",
}


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    watch: Annotated[bool, typer.Option("--watch", help="Then show it in the window.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a record move by move."""
    record = read_any_record(path)
    with blaming(path):
        if isinstance(record, RunRecord):
            if watch:
                raise BadInput("a run of High Roller cannot be watched; leave out --watch to check it")
            facts, line = _run(record)
        else:
            facts, line = _tower(record) if isinstance(record, tower.Record) else _board_game(record)
    if as_json:
        print_json(facts)
    else:
        say(line)
    if watch and not isinstance(record, RunRecord):
        window.watch(record)


def _tower(record: tower.Record) -> tuple[dict[str, object], str]:
    with progress_bar() as bar:
        games = list(bar.track(tower.replay(record), len(record.turns) + 1, description="Checking"))
    game, cut_off = games[-1], first_cut_off(games)
    height = game.structure.height
    said = [
        f"{record.level.title}: {_ENDINGS[game.outcome]}",
        plural(
            game.turns,
            "After {count} turn its height was {height}.",
            "After {count} turns its height was {height}.",
            height=height,
        ),
    ]
    if target := record.level.goal.target:
        said.append(f"Its score was {game.points:,}, against a target of {target:,}.")
    if cut_off:
        said.append(_CUT_OFF[cut_off.is_of_a_gem, cut_off.turn > 0].format(turn=cut_off.turn))
    facts: dict[str, object] = {"outcome": game.outcome, "turns": game.turns, "height": height, "points": game.points}
    return facts | {"cut_off": cut_off and cut_off.turn}, " ".join(said)


def _run(record: RunRecord) -> tuple[dict[str, object], str]:
    run = replayed(record)
    score = plural(
        run.towers_won,
        "It won {count} tower, and its score was {points:,}.",
        "It won {count} towers, and its score was {points:,}.",
        points=run.points,
    )
    facts: dict[str, object] = {"outcome": run.outcome, "towers": run.towers_won, "points": run.points}
    return facts, f"{_RUN_ENDINGS[run.outcome]} {score}"


def _board_game(record: BoardRecord) -> tuple[dict[str, object], str]:
    with progress_bar() as bar:
        bar.add_task("Checking", total=None)
        result = result_of(record)
    turns = " + ".join(map(str, result.points)) or "no turns"
    total = plural(result.total, "{count} point", "{count} points")
    line = f"{record.kind.label}, {record.mode.label}: {total} ({turns})"
    return {"points": result.points, "total": result.total}, line
