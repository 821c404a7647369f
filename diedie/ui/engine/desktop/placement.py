"""This module keeps track of where the window is, and moves it in and out of fullscreen."""

import sys
from typing import Protocol

from diedie.ui.engine.desktop.monitors import Area


class NativeWindow(Protocol):
    """Each system has a class with these methods. An area is the inside of the window, without its frame."""

    def area(self) -> Area | None:
        """Return where the window is, or None while it is minimised or the system has it in fullscreen."""

    def move_to(self, area: Area) -> None: ...

    def enter_fullscreen(self, windowed: Area) -> None:
        """Fill the monitor that holds most of `windowed`, without changing its resolution."""

    def leave_fullscreen(self, windowed: Area) -> None: ...

    def is_minimised(self) -> bool: ...

    def was_uncovered(self) -> bool:
        """Return whether the system has lost part of the window's picture since the last call."""


def has_title_bars() -> bool:
    """Return False on X11 without a window manager, as on a kiosk."""
    if sys.platform in ("win32", "darwin"):
        return True
    from diedie.ui.engine.desktop.x11 import has_window_manager

    return has_window_manager()


def native_window(handle: int) -> NativeWindow:
    """Wrap the system's handle of the window, which Panda3D supplies."""
    if sys.platform == "win32":
        from diedie.ui.engine.desktop.windows import WindowsWindow

        return WindowsWindow(handle)
    elif sys.platform == "darwin":  # noqa: RET505 - mypy skips other systems' code only in an else
        from diedie.ui.engine.desktop.macos import MacWindow

        return MacWindow(handle)
    else:
        from diedie.ui.engine.desktop.x11 import X11Window

        return X11Window(handle)


class Placement:
    """This remembers the area that the window had when it was last neither minimised nor in fullscreen."""

    def __init__(self, native: NativeWindow, area: Area) -> None:
        self.area = area
        self._native = native
        self._is_fullscreen = False

    def refresh(self) -> None:
        if not self._is_fullscreen:
            self.area = self._native.area() or self.area

    def set_fullscreen(self, is_wanted: bool) -> None:
        if is_wanted != self._is_fullscreen:
            self._is_fullscreen = is_wanted
            (self._native.enter_fullscreen if is_wanted else self._native.leave_fullscreen)(self.area)
