"""Where a window fits on the player's monitors."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from screeninfo import ScreenInfoError, get_monitors

from diedie.ui.engine.display import require_display

_USUAL = 1280, 720
_SIDES, _BARS = 16, 112  # pixels for a window's frame, and for its title bar with the desktop's panels
_LEAST_IN_SIGHT = 0.5  # of a remembered window


class Area(NamedTuple):
    """In the desktop's pixels."""

    x: int
    y: int
    width: int
    height: int

    def shared_with(self, other: "Area") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


def monitors() -> list[Area]:
    """The main one first."""
    with suppress(ScreenInfoError):
        found = sorted(get_monitors(), key=lambda each: not each.is_primary)
        if areas := [Area(each.x, each.y, each.width, each.height) for each in found if each.width]:
            return areas
    pipe = require_display()
    return [Area(0, 0, pipe.get_display_width() or _USUAL[0], pipe.get_display_height() or _USUAL[1])]


def monitor_under(window: Area, screens: Sequence[Area]) -> Area:
    return max(screens, key=window.shared_with)


def opening_area(screens: Sequence[Area], remembered: Area | None, is_framed: bool) -> Area:
    """Where the player left it, if a monitor is still there, and otherwise in the middle of the main one."""
    screen = monitor_under(remembered, screens) if remembered else screens[0]
    if remembered and remembered.shared_with(screen) >= _LEAST_IN_SIGHT * remembered.width * remembered.height > 0:
        width, height = min(remembered.width, screen.width), min(remembered.height, screen.height)
        x = min(max(remembered.x, screen.x), screen.x + screen.width - width)
        return Area(x, min(max(remembered.y, screen.y), screen.y + screen.height - height), width, height)
    screen = screens[0]
    scale = max(1.0, 0.8 * min(screen.width / _USUAL[0], screen.height / _USUAL[1]))
    width = min(screen.width - _SIDES * is_framed, round(_USUAL[0] * scale))
    height = min(screen.height - _BARS * is_framed, round(_USUAL[1] * scale))
    return Area(screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2, width, height)


def has_window_manager() -> bool:
    """Without one, as on a kiosk, a window has no title bar to leave room for."""
    if sys.platform != "linux":
        return True
    x11, pointer = ctypes.CDLL("libX11.so.6"), ctypes.c_void_p
    x11.XOpenDisplay.restype = x11.XInternAtom.restype = x11.XGetSelectionOwner.restype = pointer
    if not (display := pointer(x11.XOpenDisplay(None))):
        return True
    owner = x11.XGetSelectionOwner(display, pointer(x11.XInternAtom(display, b"WM_S0", False)))
    x11.XCloseDisplay(display)
    return bool(owner)
