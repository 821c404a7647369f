"""Delays the verdict on a risky move, for suspense."""

from enum import Enum, auto

from diedie.ui.scene.tower.arrival import seconds_to_land

_PAUSE = 0.55  # seconds, once it has landed


class Peril(Enum):
    """Names what a move risked. It says nothing of how the move came out."""

    FALL = auto()
    SHATTER = auto()


class VerdictDelay:
    """Times the slowed cascade of a risky move, and the pause before its verdict."""

    pace = 0.75  # of the cascade

    def __init__(self, peril: Peril, dice: int) -> None:
        self._peril, self._age, self._seconds = peril, 0.0, seconds_to_land(dice) / self.pace + _PAUSE

    @property
    def is_over(self) -> bool:
        return self._age >= self._seconds

    @property
    def teeter(self) -> float:
        """Return how far the tower has tipped, from 0 to 1."""
        share = min(1.0, self._age / self._seconds)
        return share * share * (3 - 2 * share) if self._peril is Peril.FALL else 0.0

    def advance(self, seconds: float) -> None:
        self._age += seconds
