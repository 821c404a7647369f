"""This module reaches the window through Xlib, on a connection of its own.

Panda3D sets no icon and reports no exposure, and after a resize it gives the window's position within its frame as its
position on the desktop.
"""

from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache

import numpy as np

from diedie.ui.engine import assets
from diedie.ui.engine.desktop.monitors import Area, monitor_under, monitors

_EXPOSURE_MASK, _PROPERTY_MASK, _WINDOW_MANAGER_MASK = 1 << 15, 1 << 22, 1 << 19 | 1 << 20
_EXPOSE, _CLIENT_MESSAGE = 12, 33
_HINT_GRAVITY, _STATIC_GRAVITY = 1 << 9, 10
_ATOM_TYPE, _CARDINAL_TYPE, _MOST_STATES = 4, 6, 32
_REPLACE = 0


class _Event(Structure):
    """This is an XEvent, with the fields of an XClientMessageEvent. Every kind of event begins with its type."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    )


class _SizeHints(Structure):
    _fields_ = (("flags", c_long), ("sizes", c_int * 16), ("gravity", c_int))


@cache
def _connection() -> tuple[CDLL, c_void_p]:
    xlib = CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XInternAtom.restype = xlib.XGetSelectionOwner.restype = xlib.XDefaultRootWindow.restype = c_ulong
    return xlib, c_void_p(xlib.XOpenDisplay(None))


def _call(function: str, *arguments: object) -> int:
    xlib, display = _connection()
    return int(getattr(xlib, function)(display, *arguments))


@cache
def _atom(name: str) -> int:
    return _call("XInternAtom", c_char_p(name.encode()), False)


def has_window_manager() -> bool:
    return bool(_call("XGetSelectionOwner", c_ulong(_atom("WM_S0"))))


class X11Window:
    """Places the game's window through Xlib."""

    def __init__(self, handle: int) -> None:
        self._window, self._root = c_ulong(handle), c_ulong(_call("XDefaultRootWindow"))
        self._is_hidden = self._is_uncovered = False
        _call("XSelectInput", self._window, c_long(_EXPOSURE_MASK | _PROPERTY_MASK))
        self._set_icon()

    def area(self) -> Area | None:
        x, y, width, height, unused, other_window = c_int(), c_int(), c_int(), c_int(), c_int(), c_ulong()
        _call("XGetGeometry", self._window, *map(byref, (other_window, x, y, width, height, unused, unused)))
        _call("XTranslateCoordinates", self._window, self._root, 0, 0, byref(x), byref(y), byref(other_window))
        if self._has_state("_NET_WM_STATE_FULLSCREEN") or self._has_state("_NET_WM_STATE_HIDDEN"):
            return None
        return Area(x.value, y.value, width.value, height.value)

    def move_to(self, area: Area) -> None:
        # A busy server might otherwise take this move before one that Panda3D has sent on its own connection.
        _call("XSync", False)
        # With any other gravity the frame would go where the window was asked to be, and it would creep at each start.
        _call("XSetWMNormalHints", self._window, byref(_SizeHints(flags=_HINT_GRAVITY, gravity=_STATIC_GRAVITY)))
        _call("XMoveResizeWindow", self._window, *area)
        _call("XSync", False)

    def enter_fullscreen(self, windowed: Area) -> None:
        if has_window_manager():
            self._ask_for_fullscreen(True)
        else:
            self.move_to(monitor_under(windowed, monitors()))

    def leave_fullscreen(self, windowed: Area) -> None:
        if has_window_manager():
            self._ask_for_fullscreen(False)
        # The window manager may not have seen the window in its place, if it was opened in fullscreen.
        self.move_to(windowed)

    def is_minimised(self) -> bool:
        """Some window managers keep a minimised window mapped, and then Panda3D does not notice."""
        self._read_events()
        return self._is_hidden

    def was_uncovered(self) -> bool:
        self._read_events()
        was_uncovered, self._is_uncovered = self._is_uncovered, False
        return was_uncovered

    def _set_icon(self) -> None:
        icon = assets.picture("icon").reduce(2)
        # Xlib takes each 32-bit item in a long: the width, the height, and then each pixel as ARGB.
        items = np.append(icon.size, np.frombuffer(icon.tobytes("raw", "BGRA"), "<u4")).astype(c_long)
        kind = c_ulong(_atom("_NET_WM_ICON")), c_ulong(_CARDINAL_TYPE), 32
        _call("XChangeProperty", self._window, *kind, _REPLACE, items.tobytes(), len(items))
        _call("XFlush")

    def _read_events(self) -> None:
        while _call("XPending"):
            _call("XNextEvent", byref(event := _Event()))
            if event.type == _EXPOSE:
                self._is_uncovered = True
            else:
                self._is_hidden = self._has_state("_NET_WM_STATE_HIDDEN")

    def _has_state(self, name: str) -> bool:
        states, count, unused = POINTER(c_ulong)(), c_ulong(), c_ulong()
        request = c_ulong(_atom("_NET_WM_STATE")), c_long(0), c_long(_MOST_STATES), False, c_ulong(_ATOM_TYPE)
        _call("XGetWindowProperty", self._window, *request, *map(byref, (unused, unused, count, unused, states)))
        is_found = _atom(name) in states[: count.value]
        _connection()[0].XFree(states)
        return is_found

    def _ask_for_fullscreen(self, is_wanted: bool) -> None:
        message = _Event(type=_CLIENT_MESSAGE, window=self._window, message_type=_atom("_NET_WM_STATE"), format=32)
        message.data[:2] = is_wanted, _atom("_NET_WM_STATE_FULLSCREEN")
        _call("XSendEvent", self._root, False, c_long(_WINDOW_MANAGER_MASK), byref(message))
        _call("XSync", False)
