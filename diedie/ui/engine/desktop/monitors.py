"""This module lists the player's monitors, and chooses where on them the window opens."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from screeninfo import ScreenInfoError, get_monitors

from diedie.ui.engine.display import require_display

_USUAL, _SMALLEST = (1280, 720), (800, 600)
_TITLE_BAR = 32  # pixels
_SIDES, _BARS = 16, 112  # pixels for a window's frame, and for its title bar with the desktop's panels
_LEAST_IN_SIGHT = 0.5  # of a remembered window


class Area(NamedTuple):
    """This is a rectangle in the desktop's pixels. Its x and y can be negative on a second monitor."""

    x: int
    y: int
    width: int
    height: int

    def shared_with(self, other: "Area") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


def monitors() -> list[Area]:
    """Return the area of each monitor, with the main one first."""
    with suppress(ScreenInfoError):
        found = sorted(get_monitors(), key=lambda each: not each.is_primary)
        if areas := [Area(each.x, each.y, each.width, each.height) for each in found if each.width]:
            return areas
    pipe = require_display()
    return [Area(0, 0, pipe.get_display_width() or _USUAL[0], pipe.get_display_height() or _USUAL[1])]


def monitor_under(window: Area, screens: Sequence[Area]) -> Area:
    return max(screens, key=window.shared_with)


def opening_area(screens: Sequence[Area], remembered: Area | None, is_framed: bool) -> Area:
    """Return the remembered area if a monitor is still there, and otherwise the middle of the main monitor.

    A remembered area is enlarged if it is too small to play in, and moved until it and its title bar are in sight.
    """
    screen = monitor_under(remembered, screens) if remembered else screens[0]
    if remembered and remembered.shared_with(screen) >= _LEAST_IN_SIGHT * remembered.width * remembered.height > 0:
        usual = _centred(screen, is_framed)
        top = screen.y + _TITLE_BAR * is_framed if remembered.y <= screen.y else screen.y
        width = min(max(remembered.width, min(_SMALLEST[0], usual.width)), screen.width)
        height = min(max(remembered.height, min(_SMALLEST[1], usual.height)), screen.y + screen.height - top)
        x = min(max(remembered.x, screen.x), screen.x + screen.width - width)
        return Area(x, min(max(remembered.y, top), screen.y + screen.height - height), width, height)
    return _centred(screens[0], is_framed)


def _centred(screen: Area, is_framed: bool) -> Area:
    scale = max(1.0, 0.8 * min(screen.width / _USUAL[0], screen.height / _USUAL[1]))
    width = min(screen.width - _SIDES * is_framed, round(_USUAL[0] * scale))
    height = min(screen.height - _BARS * is_framed, round(_USUAL[1] * scale))
    return Area(screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2, width, height)
