"""Each date has one puzzle of the pool, which is the same everywhere.

A date must keep its puzzle, so any change to this choice needs a date from which it applies.
"""

from collections.abc import Iterable
from datetime import date
from hashlib import blake2b

from diedie.campaign.pool import PoolPuzzle
from diedie.campaign.trainer.history import Series, TrainerMode

WEEKS_APART = 26  # the least between two uses of a puzzle

_LAST_NUMBER = 1000  # puzzles that later releases add have higher numbers, and so change no date
_MONDAYS_RATING, _RISE_A_DAY = 850, 220


def daily_series(day: date) -> Series:
    return Series(TrainerMode.DAILY, day.isoformat())


def daily_puzzle(puzzles: Iterable[PoolPuzzle], day: date) -> PoolPuzzle:
    """Choose the day's puzzle. A week draws on the puzzles whose numbers leave its own remainder, and uses none twice.

    Each puzzle is ranked by itself, so withdrawing one changes no week that did not have it.
    """
    week = (day.toordinal() - 1) // 7  # the first day of the calendar is a Monday
    left = [each for each in puzzles if each.number <= _LAST_NUMBER]
    for weekday in range(day.weekday()):
        left.remove(_best(left, week, weekday))
    return _best(left, week, day.weekday())


def _best(puzzles: list[PoolPuzzle], week: int, weekday: int) -> PoolPuzzle:
    def rank(puzzle: PoolPuzzle) -> tuple[bool, int, bytes]:
        off = abs(puzzle.rating - _MONDAYS_RATING - _RISE_A_DAY * weekday)
        lot = blake2b(f"{week}:{puzzle.number}".encode(), digest_size=8).digest()
        return (puzzle.number - week) % WEEKS_APART != 0, max(off, _RISE_A_DAY // 2), lot

    return min(puzzles, key=rank)
