"""A player's history is every puzzle that the trainer has dealt. The rating and all else are computed from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from diedie.campaign.trainer.glicko import GlickoRating, rated

FIRST_RATING = GlickoRating(1200, 500)
PUZZLE_DEVIATION = 50  # a puzzle's rating is an estimate, and never changes
SETTLED_DEVIATION = 110  # a rating with more is provisional


class TrainerMode(StrEnum):
    """These are the ways of being dealt a puzzle. Profiles store their values."""

    RATED = "rated"
    THEME = "theme"
    MISSED = "missed"
    DAILY = "daily"
    STREAK = "streak"


class TryResult(StrEnum):
    """The first wrong move or the win gives a try its result, and nothing changes that. Profiles store the values."""

    SOLVED = "solved"
    MISSED = "missed"


class Series(NamedTuple):
    """A series is the puzzles that follow one another. At most one of them is open at a time."""

    mode: TrainerMode
    subject: str = ""  # the theme, the daily puzzle's date, or the number of the Streak


class PuzzleTry(NamedTuple):
    """A try is one dealing of a puzzle, and what came of it."""

    key: str
    series: Series
    puzzle: str  # its id
    puzzle_rating: int
    dealt_at: float
    had_hint: bool = False
    result: TryResult | None = None  # None while it is open
    rating: GlickoRating | None = None  # the player's after it, if it counted

    @property
    def is_clean(self) -> bool:
        return self.result is TryResult.SOLVED and not self.had_hint

    @property
    def opponent(self) -> GlickoRating:
        return GlickoRating(self.puzzle_rating, PUZZLE_DEVIATION)


@dataclass(frozen=True)
class TrainerHistory:
    tries: Sequence[PuzzleTry]  # in the order of their dealing

    @cached_property
    def ratings(self) -> list[GlickoRating]:
        """These are the first rating, and the rating after each try that counted."""
        return [FIRST_RATING, *(each.rating for each in self.tries if each.rating)]

    @property
    def rating(self) -> GlickoRating:
        return self.ratings[-1]

    @property
    def is_provisional(self) -> bool:
        return self.rating.deviation > SETTLED_DEVIATION

    @cached_property
    def latest_places(self) -> dict[str, int]:
        """Each puzzle that has been seen has the place of its latest try."""
        return {each.puzzle: place for place, each in enumerate(self.tries)}

    @cached_property
    def first_tries(self) -> dict[str, PuzzleTry]:
        return {each.puzzle: each for each in reversed(self.tries)}

    @cached_property
    def to_repeat(self) -> list[PuzzleTry]:
        """These are the tries that were missed or hinted, of puzzles not solved cleanly since, the oldest first."""
        ended = {each.puzzle: each for each in self.tries if each.result}
        return [each for each in self.tries if ended.get(each.puzzle) is each and not each.is_clean]

    def of(self, series: Series) -> list[PuzzleTry]:
        return [each for each in self.tries if each.series == series]

    def is_first_sight(self, one: PuzzleTry) -> bool:
        """Tell whether this is the only time that its puzzle has been dealt."""
        return self.first_tries[one.puzzle].key == self.tries[self.latest_places[one.puzzle]].key

    def counts(self, one: PuzzleTry) -> bool:
        """Tell whether an open try will move the rating."""
        return one.series.mode is TrainerMode.RATED and not one.had_hint and self.is_first_sight(one)

    def ended(self, one: PuzzleTry, result: TryResult) -> PuzzleTry:
        """Give the open try its result. Each try that counts is a rating period of its own."""
        rating = rated(self.rating, [(one.opponent, result is TryResult.SOLVED)]) if self.counts(one) else None
        return one._replace(result=result, rating=rating)

    def rating_before(self, one: PuzzleTry) -> GlickoRating:
        keys = [each.key for each in self.tries if each.rating]
        return self.ratings[keys.index(one.key)] if one.key in keys else self.rating

    @cached_property
    def streak_lengths(self) -> Counter[Series]:
        return Counter(each.series for each in self.tries if each.series.mode is TrainerMode.STREAK and each.is_clean)

    @property
    def best_streak(self) -> int:
        return max(self.streak_lengths.values(), default=0)

    @property
    def streak(self) -> Series:
        """This is the Streak in progress, or else the next. Each is numbered by the misses that came before it."""
        misses = sum(each.series.mode is TrainerMode.STREAK and each.result is TryResult.MISSED for each in self.tries)
        return Series(TrainerMode.STREAK, str(misses))

    @property
    def days_solved(self) -> set[date]:
        """These are the days whose daily puzzle was solved at the first try, with a hint or without."""
        solved = (each.series for each in self.tries if each.result is TryResult.SOLVED)
        return {date.fromisoformat(subject) for mode, subject in solved if mode is TrainerMode.DAILY}
