"""This module reaches the window through the Win32 API.

Panda3D's own fullscreen always takes the main monitor and changes its resolution, and it reads a coordinate of -1 or -2
as a request to choose one. Fullscreen here is a window without a frame that covers its monitor.
"""

import ctypes
import sys
from ctypes import byref
from ctypes.wintypes import HWND, POINT, RECT

from diedie.ui.engine.desktop.monitors import Area, monitor_under, monitors

assert sys.platform == "win32"

_GWL_STYLE = -16
_WS_CAPTION, _WS_SIZEBOX, _WS_MAXIMIZE = 0x00C00000, 0x00040000, 0x01000000
_SWP_NOZORDER, _SWP_FRAMECHANGED = 0x4, 0x20
_SW_MAXIMIZE, _SW_RESTORE = 3, 9

_user32 = ctypes.WinDLL("user32")


class WindowsWindow:
    """Places the game's window through the Win32 API."""

    def __init__(self, handle: int) -> None:
        self._window = HWND(handle)
        self._was_maximised = False
        self._restored = Area(0, 0, 0, 0)  # where it was, not maximised, before it went to fullscreen

    def area(self) -> Area | None:
        if self.is_minimised():
            return None
        corner, inside = POINT(), RECT()
        _user32.ClientToScreen(self._window, byref(corner))
        _user32.GetClientRect(self._window, byref(inside))
        return Area(corner.x, corner.y, inside.right, inside.bottom)

    def move_to(self, area: Area) -> None:
        outside = RECT(area.x, area.y, area.x + area.width, area.y + area.height)
        _user32.AdjustWindowRect(byref(outside), self._style(), False)
        size = outside.right - outside.left, outside.bottom - outside.top
        _user32.SetWindowPos(self._window, None, outside.left, outside.top, *size, _SWP_NOZORDER | _SWP_FRAMECHANGED)

    def enter_fullscreen(self, windowed: Area) -> None:
        # Windows keeps a maximised window clear of the taskbar.
        self._was_maximised = bool(self._style() & _WS_MAXIMIZE)
        if self._was_maximised:
            _user32.ShowWindow(self._window, _SW_RESTORE)
        self._restored = self.area() or windowed
        _user32.SetWindowLongW(self._window, _GWL_STYLE, self._style() & ~(_WS_CAPTION | _WS_SIZEBOX))
        self.move_to(monitor_under(windowed, monitors()))

    def leave_fullscreen(self, windowed: Area) -> None:
        _user32.SetWindowLongW(self._window, _GWL_STYLE, self._style() | _WS_CAPTION | _WS_SIZEBOX)
        self.move_to(self._restored)
        if self._was_maximised:
            _user32.ShowWindow(self._window, _SW_MAXIMIZE)

    def is_minimised(self) -> bool:
        return bool(_user32.IsIconic(self._window))

    def was_uncovered(self) -> bool:
        return False  # The desktop keeps a copy of every window's picture.

    def _style(self) -> int:
        return int(_user32.GetWindowLongW(self._window, _GWL_STYLE))
