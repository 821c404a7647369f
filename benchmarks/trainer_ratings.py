"""Simulated players of fixed strengths show how well the trainer's rating finds them.

python -m benchmarks.trainer_ratings prints the table in docs/trainer.md.
"""

from collections.abc import Mapping
from random import Random
from statistics import fmean

from diedie.campaign.pool import PoolPuzzle, pool
from diedie.campaign.trainer.dealing import next_puzzle
from diedie.campaign.trainer.glicko import GlickoRating, chance_to_win
from diedie.campaign.trainer.history import PuzzleTry, Series, TrainerHistory, TrainerMode, TryResult

_STRENGTHS = 800, 1200, 1600, 2000, 2400
_PLAYERS = 200


def simulated_history(puzzles: Mapping[str, PoolPuzzle], strength: float, rated: int, luck: Random) -> TrainerHistory:
    """Play until that many puzzles have counted. The player solves each with the chance that the two ratings give."""
    history, series = TrainerHistory([]), Series(TrainerMode.RATED)
    while len(history.ratings) <= rated and (puzzle := next_puzzle(puzzles, history, series, 0, luck)):
        dealt = PuzzleTry(str(len(history.tries)), series, puzzle.id, puzzle.rating, 0)
        is_solved = luck.random() < chance_to_win(strength, GlickoRating(puzzle.rating, 0))
        ended = TrainerHistory([*history.tries, dealt]).ended(
            dealt, TryResult.SOLVED if is_solved else TryResult.MISSED
        )
        history = TrainerHistory([*history.tries, ended])
    return history


def errors(puzzles: Mapping[str, PoolPuzzle], strength: int, players: int, rated: int = 30) -> list[float]:
    """Give how far each of so many players' ratings lies above their strength, after that many rated puzzles."""
    luck = Random(strength)
    return [simulated_history(puzzles, strength, rated, luck).rating.points - strength for _ in range(players)]


def main() -> None:
    print("| Strength | Mean error | Root mean square | Within 100 | Within 150 |\n|--:|--:|--:|--:|--:|")
    for strength in _STRENGTHS:
        found = errors(pool(), strength, _PLAYERS)
        near, fair = (fmean(abs(each) <= most for each in found) for most in (100, 150))
        spread = fmean(each**2 for each in found) ** 0.5
        print(f"| {strength:,} | {fmean(found):+.0f} | {spread:.0f} | {near:.0%} | {fair:.0%} |")


if __name__ == "__main__":
    main()
