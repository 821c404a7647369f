"""A ware that has been bought flies from the counter to its place on the shelf."""

from dataclasses import replace
from math import pi, sin

from diedie.high_roller.charms import Charm
from diedie.high_roller.run import Run
from diedie.high_roller.wares import Token, Ware
from diedie.profile.settings import Vision
from diedie.ui.screens.high_roller.objects import paint_ware
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect

_SECONDS, _ARC = 0.35, 60


class Flight:
    """Moves one ware at a time. The purchase is already made, so nothing waits for it."""

    def __init__(self, canvas: Canvas) -> None:
        self.ware: Ware | None = None
        self._canvas, self._age = canvas, 0.0
        self._start = self._end = Rect(0, 0, 0, 0)

    def begin(self, ware: Ware, start: Rect, end: Rect) -> None:
        self.ware, self._start, self._end, self._age = ware, start, end, 0.0

    def land(self) -> None:
        self.ware = None
        self._canvas.clear()

    def advance(self, seconds: float, vision: Vision) -> None:
        self._age += seconds
        if not self.ware or self._age >= _SECONDS:
            self.land()
            return
        share = sin(pi / 2 * self._age / _SECONDS) ** 2
        spot = (1 - share) * complex(*self._start.middle) + share * complex(*self._end.middle)
        self._canvas.show(paint_ware, (0.0, 0.0), 1.15 * self._end.width, self.ware, vision)
        self._canvas.move_to((spot.real, spot.imag - _ARC * sin(pi * share)))

    def before_landing(self, run: Run) -> Run:
        """Give the run as the shelf should show it, without the charm or token that is still in the air."""
        if isinstance(self.ware, Charm):
            return replace(run, charms=run.charms[:-1])
        return replace(run, tokens=run.tokens[:-1]) if isinstance(self.ware, Token) else run
