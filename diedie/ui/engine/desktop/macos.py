"""This module reaches the window through AppKit.

Panda3D's own fullscreen always captures the main monitor. It also centres a window that is given a negative coordinate,
and measures y by the height of whichever monitor the window is on, where the desktop goes by the main one.
"""

import objc
from AppKit import NSScreen, NSWindowCollectionBehaviorFullScreenPrimary, NSWindowStyleMaskFullScreen

from diedie.ui.engine.desktop.monitors import Area


class MacWindow:
    """Places the game's window through AppKit."""

    def __init__(self, handle: int) -> None:
        self._window = objc.objc_object(c_void_p=handle).window()  # The handle is that of the window's NSView.
        self._window.setCollectionBehavior_(NSWindowCollectionBehaviorFullScreenPrimary)

    def area(self) -> Area | None:
        if self._is_fullscreen() or self.is_minimised():
            return None
        (x, bottom), (width, height) = self._window.contentRectForFrameRect_(self._window.frame())
        return Area(round(x), round(_flipped(bottom, height)), round(width), round(height))

    def move_to(self, area: Area) -> None:
        inside = (area.x, _flipped(area.y, area.height)), (area.width, area.height)
        self._window.setFrame_display_(self._window.frameRectForContentRect_(inside), True)

    def enter_fullscreen(self, windowed: Area) -> None:
        if not self._is_fullscreen():
            self._window.toggleFullScreen_(None)

    def leave_fullscreen(self, windowed: Area) -> None:
        if self._is_fullscreen():
            self._window.toggleFullScreen_(None)

    def is_minimised(self) -> bool:
        return bool(self._window.isMiniaturized())

    def was_uncovered(self) -> bool:
        return False  # The desktop keeps a copy of every window's picture.

    def _is_fullscreen(self) -> bool:
        return bool(self._window.styleMask() & NSWindowStyleMaskFullScreen)


def _flipped(y: float, height: float) -> float:
    """Convert between the y of a top edge, down from the main monitor's top, and AppKit's of a bottom edge, upwards."""
    return float(NSScreen.screens()[0].frame().size.height - y - height)
