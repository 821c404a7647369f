"""A player is strong or weak in a theme by how their first tries at it went, against the puzzles' ratings."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from diedie.campaign.pool import PoolPuzzle
from diedie.campaign.trainer.glicko import GlickoRating, chance_to_win, rated
from diedie.campaign.trainer.history import PuzzleTry, TrainerHistory
from diedie.tower.puzzles.themes import Theme

LEAST_TRIES, LEAST_EDGE = 4, 60  # before a theme is called strong or weak

_HIGHEST_RATING = 4000
_THEME_DEVIATION = 150  # how far a player's strength in a theme is expected to lie from their own


class ThemeStrength(NamedTuple):
    theme: Theme
    solved: int
    tried: int
    edge: float  # rating points above the player's strength at all themes

    @property
    def is_strong(self) -> bool:
        return self.tried >= LEAST_TRIES and self.edge >= LEAST_EDGE

    @property
    def is_weak(self) -> bool:
        return self.tried >= LEAST_TRIES and self.edge <= -LEAST_EDGE


def theme_strengths(puzzles: Mapping[str, PoolPuzzle], history: TrainerHistory) -> list[ThemeStrength]:
    """Rate each theme that has enough puzzles: the weak ones first, then the strong. A hint counts as a miss."""
    tries = [each for each in history.first_tries.values() if each.result and each.puzzle in puzzles]
    by_theme = defaultdict[Theme, list[PuzzleTry]](list)
    for each in tries:
        for theme in puzzles[each.puzzle].themes:
            by_theme[theme].append(each)
    overall, counts = _performance(tries), Counter(theme for each in puzzles.values() for theme in each.themes)
    strengths = [_strength(theme, by_theme[theme], overall) for theme in Theme if counts[theme] >= LEAST_TRIES]
    return sorted(strengths, key=lambda each: (not each.is_weak, not each.is_strong))


def _strength(theme: Theme, tries: Sequence[PuzzleTry], overall: float) -> ThemeStrength:
    results = [(each.opponent, each.is_clean) for each in tries]
    points = rated(GlickoRating(overall, _THEME_DEVIATION), results).points if tries else overall
    return ThemeStrength(theme, sum(each.is_clean for each in tries), len(tries), points - overall)


def _performance(tries: Sequence[PuzzleTry]) -> int:
    """Find the rating at which as many of these tries would be expected to succeed as did.

    Today's rating would not do: beside it, a player who has improved would look weak in every theme.
    """

    def expected(points: int) -> float:
        return sum(chance_to_win(points, each.opponent) for each in tries)

    solved = float(sum(each.is_clean for each in tries))
    return bisect_left(range(_HIGHEST_RATING), solved, key=expected)
