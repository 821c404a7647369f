"""Replays of every game share these controls."""

from collections.abc import Callable
from functools import partial

from diedie.ui.input.commands import Command
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import tr, tr_as

_SPEEDS = (1, 2, 4, 8)
_MOST_NOTCHES = 60


class Playback:
    """This keeps the place in a replay, and its speed.

    `on_step` is called after a step forwards, and `on_jump` after any other change of place.
    """

    def __init__(
        self, steps: int, seconds_a_step: float, on_step: Callable[[], None], on_jump: Callable[[], None]
    ) -> None:
        self.place, self.is_paused, self.speed = 0, False, _SPEEDS[0]
        self._steps, self._seconds_a_step, self._on_step, self._on_jump = steps, seconds_a_step, on_step, on_jump
        self._clock = 0.0

    @property
    def is_at_end(self) -> bool:
        return self.place == self._steps

    def keys(self) -> list[KeyAction]:
        return [
            KeyAction(
                Command.CARRY_ON,
                tr("Again") if self.is_at_end else tr_as("a replay", "Play") if self.is_paused else tr("Pause"),
                self._play_or_pause,
            ),
            KeyAction(Command.UNDO, tr("Step back"), self._step_back if self.place else None),
            KeyAction(Command.REDO, tr("Step on"), None if self.is_at_end else self._step_on),
            KeyAction(Command.SPEED, tr("Speed: {speed}x", speed=self.speed), self._speed_up),
            KeyAction(Command.RESET, tr("From the start"), self._restart),
        ]

    def go_to(self, place: int) -> None:
        self.place, self.is_paused, self._clock = place, True, 0.0
        self._on_jump()

    def update(self, seconds: float) -> None:
        if not self.is_paused and not self.is_at_end:
            self._clock += seconds * self.speed
            if self._clock >= self._seconds_a_step:
                self._advance()

    def make_track(self, canvas: Canvas, track: Rect) -> None:
        """Make a track clickable, so that a click along it goes to that place in the replay."""
        steps = self._steps
        notches = max(1, min(steps, _MOST_NOTCHES))
        width = track.width / notches
        for notch in range(notches + 1):
            spot = Rect(track.x + (notch - 0.5) * width, track.y, width, track.height)
            canvas.hotspot(spot, partial(self.go_to, round(notch * steps / notches)), is_tab_stop=False)

    def _advance(self) -> None:
        self.place, self._clock = self.place + 1, 0.0
        self._on_step()

    def _restart(self) -> None:
        self.go_to(0)
        self.is_paused = False

    def _play_or_pause(self) -> None:
        if self.is_at_end:
            self._restart()
        else:
            self.is_paused = not self.is_paused

    def _step_back(self) -> None:
        self.go_to(self.place - 1)

    def _step_on(self) -> None:
        self.is_paused = True
        self._advance()

    def _speed_up(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
