"""The focus lets keys and gamepads reach whatever can be clicked, without any widget having to know about it."""

from math import dist, inf
from typing import NamedTuple

from diedie.ui.input.commands import Command
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas, Hotspot
from diedie.ui.toolkit.geometry2d import Point2D, Rect, rounded

CURSOR_WAYS = {  # in the order of W, A, S, D
    Command.CURSOR_UP: (0, -1),
    Command.CURSOR_LEFT: (-1, 0),
    Command.CURSOR_DOWN: (0, 1),
    Command.CURSOR_RIGHT: (1, 0),
}
ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}


class FocusStop(NamedTuple):
    canvas: Canvas
    hotspot: Hotspot

    @property
    def area(self) -> Rect:
        """This is the hotspot's area on the screen, rather than on its canvas."""
        return self.hotspot.area.moved(*self.canvas.origin)

    @property
    def is_in_view(self) -> bool:
        return self.canvas.viewport is None or self.canvas.viewport.holds(self.area.middle)


class Focus:
    """This tracks which of a screen's hotspots the keyboard or the gamepad is on."""

    def __init__(self, canvases: list[Canvas]) -> None:
        self._canvases = canvases
        self._last: FocusStop | None = None

    @property
    def stop(self) -> FocusStop | None:
        """This is the hotspot nearest to where the focus was put, since each repaint makes new hotspots."""
        if last := self._last:
            same_canvas = [stop for stop in self._stops() if stop.canvas is last.canvas]
            return min(same_canvas, key=lambda stop: dist(stop.area.middle, last.area.middle), default=None)
        return None

    @property
    def main(self) -> FocusStop | None:
        return next((stop for stop in self._stops() if stop.hotspot.is_main), None)

    def clear(self) -> None:
        self._last = None

    def begin(self) -> None:
        """Go to the main hotspot, or else to the first. A gamepad has no need of those round a body that scrolls."""
        stops = self._stops()
        in_body = [stop for stop in stops if stop.canvas.viewport and stop.canvas.overlay.is_on_pad]
        self._last = self.main or next(iter(in_body or stops), None)

    def put_on(self, canvas: Canvas, area: Rect) -> None:
        self._last = FocusStop(canvas, Hotspot(area, None))

    def step(self, by: int) -> None:
        """Move the focus `by` hotspots in the order of painting, wrapping round at the ends."""
        stops, stop = self._stops(), self.stop
        if stop:
            self._last = stops[(stops.index(stop) + by) % len(stops)]

    def move(self, way: Point2D) -> bool:
        """Move the focus to the nearest hotspot in the direction `way`, and return whether there was one."""
        if (here := self.stop) is None:
            return False
        stops = [(_distance(way, here.area, stop.area), stop) for stop in self._stops()]
        ahead = [(far, stop) for far, stop in stops if far < inf]
        if way[1]:
            # What has scrolled away lies behind the title and the tabs, and comes before them.
            own = [(far, stop) for far, stop in ahead if stop.canvas is here.canvas]
            ahead = own if own and here.canvas.viewport else [(far, stop) for far, stop in ahead if stop.is_in_view]
        else:
            ahead = [(far, stop) for far, stop in ahead if stop.canvas is here.canvas]
        if ahead:
            self._last = min(ahead, key=lambda pair: pair[0])[1]
        return bool(ahead)

    def _stops(self) -> list[FocusStop]:
        return [FocusStop(canvas, each) for canvas in self._canvases for each in canvas.hotspots if each.is_tab_stop]


def _distance(way: Point2D, here: Rect, there: Rect) -> float:
    """Return the gap between the facing edges, plus a penalty for being out of line.

    It is infinite unless `there` lies in the direction `way` from `here`.
    """
    if way[1]:
        here, there = (Rect(each.y, each.x, each.height, each.width) for each in (here, there))
    gap = there.x - here.right if sum(way) > 0 else here.x - there.right
    aside = max(0, there.y - here.bottom, here.y - there.bottom)
    if gap < -2 or (way[0] and aside > gap + 60):
        return inf
    return gap + (0.1 if way[1] else 4) * aside + 0.02 * abs(there.middle[1] - here.middle[1])


def paint_ring(canvas: Canvas, area: Rect) -> None:
    corners = rounded(area.inset(-3), min(13, area.height / 2))
    for width, colour in ((7, theme.INK), (3, theme.CREAM)):
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            canvas.line(start, end, width, colour)
