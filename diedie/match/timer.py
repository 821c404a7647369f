"""The time left in a turn. It has no clock of its own: it is told how much time has passed."""

from msgspec import Struct
from msgspec.structs import replace

from diedie.match.game import Game, Phase
from diedie.match.rules import lock
from diedie.match.scoring import Breakdown

TUMBLE_SECONDS = 0.6  # from a roll until its dice can be read, which is when a timer starts

# Ninety fifteenths of a second add up to a hair under six, which must not buy another frame.
_ROUNDING = 1e-6


class Timer(Struct, frozen=True):
    """How much of a timed turn has gone."""

    seconds: float  # a turn
    tumble: float = 0.0  # from a roll until its dice can be read
    elapsed: float = 0.0  # since the roll
    is_paused: bool = False

    @property
    def is_running(self) -> bool:
        return self.elapsed >= self.tumble and not (self.is_paused or self.is_up)

    @property
    def is_up(self) -> bool:
        return self._overrun >= -_ROUNDING

    @property
    def left(self) -> float:
        return 0.0 if self.is_up else min(self.seconds, -self._overrun)

    @property
    def _overrun(self) -> float:
        return self.elapsed - self.tumble - self.seconds

    def advanced(self, seconds: float) -> "Timer":
        return self if self.is_paused else replace(self, elapsed=self.elapsed + seconds)

    def paused(self) -> "Timer":
        return replace(self, is_paused=True)

    def resumed(self) -> "Timer":
        return replace(self, is_paused=False)

    def restarted(self) -> "Timer":
        """Return the timer for the next turn.

        What the last frame overran comes out of the tumble, so long frames gain no time and a stall costs one turn.
        """
        return replace(self, elapsed=min(max(0.0, self._overrun), self.tumble))


def timer_for(game: Game, tumble: float = 0.0) -> Timer | None:
    return None if game.rules.seconds is None else Timer(game.rules.seconds, tumble)


def pass_time(
    game: Game, timer: Timer, seconds: float, holds_bonus_die: bool = False
) -> tuple[Game, Timer, Breakdown | None]:
    """Time counts only during a turn. When it runs out, the picks are locked as they stand."""
    if game.phase is Phase.PICKING:
        timer = timer.advanced(seconds)
        if timer.is_up:
            game, breakdown = lock(game, holds_bonus_die)
            return game, timer.restarted(), breakdown
    return game, timer, None
