"""The command `review` tells what a game's choices cost and what its luck gave."""

from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.catalogue import read_record
from diedie.campaign.course import course_like
from diedie.cli.output import AsJson, move_table, print_json, print_table, progress_bar, say
from diedie.errors import blaming
from diedie.sentences import tell_finding, tell_reason
from diedie.tower.players.review import Review, TurnReview, turn_reviews
from diedie.tower.rules import Outcome
from diedie.words import signed_points


def review(path: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)], as_json: AsJson = False) -> None:
    """Split a tower game into choices and luck, turn by turn."""
    record = read_record(path)
    with blaming(path), progress_bar() as bar:
        found = Review(tuple(bar.track(turn_reviews(record), len(record.turns), description="Reviewing")))
    if as_json:
        print_json({"turning_point": found.turning_point, "turns": [_facts(turn) for turn in found.turns]})
        return
    rows = (
        [
            str(number),
            *(f"{100 * chance:.0f}" for chance in turn[:3]),
            signed_points(-turn.cost),
            signed_points(turn.luck),
        ]
        for number, turn in enumerate(found.turns, start=1)
    )
    print_table(["Turn", "Before", "Chosen", "After", "Choice", "Luck"], rows, numbers_from=0)
    # No per cent sign, which is kept for the exact chances of one move.
    is_endless = course_like(record.level, record.seed).mode.scores_height
    say("These rate the tower's prospects out of 100." if is_endless else "These are estimated wins in 100 games.")
    say(" ".join(map(tell_finding, found.verdict(record.outcome is Outcome.WON))))
    if number := found.turning_point:
        turn = found.turns[number - 1]
        (kind, cell), why = turn.best, tell_reason(turn.reason)
        say(f"The turning point was turn {number}, where {kind} at {list(cell)} was better. {why}")


def _facts(turn: TurnReview) -> dict[str, object]:
    return {"before": turn.before, "chosen": turn.chosen, "after": turn.after, "best": move_table(turn.best)}
