"""This module reads every gamepad that is plugged in, and reports presses much as a keyboard would."""

from collections.abc import Callable
from enum import StrEnum
from math import inf
from time import perf_counter
from typing import Any

from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager


class PadButton(StrEnum):
    """Profiles store these names, so they must not change. After its prefix, each is Panda3D's own."""

    A = "pad_face_a"
    B = "pad_face_b"
    X = "pad_face_x"
    Y = "pad_face_y"
    LEFT_SHOULDER = "pad_lshoulder"
    RIGHT_SHOULDER = "pad_rshoulder"
    LEFT_TRIGGER = "pad_ltrigger"
    RIGHT_TRIGGER = "pad_rtrigger"
    LEFT_STICK = "pad_lstick"
    RIGHT_STICK = "pad_rstick"
    VIEW = "pad_back"
    START = "pad_start"
    LEFT = "pad_dpad_left"
    RIGHT = "pad_dpad_right"
    UP = "pad_dpad_up"
    DOWN = "pad_dpad_down"
    PUSH = "pad_push"  # of the left stick, in any direction


PAD_BUTTONS = frozenset(PadButton)
D_PAD: dict[str, complex] = {PadButton.LEFT: -1, PadButton.RIGHT: 1, PadButton.UP: -1j, PadButton.DOWN: 1j}

_Axis: Any = InputDevice.Axis  # whose stubs take its members for plain numbers
_STICKS = (_Axis.left_x, _Axis.left_y), (_Axis.right_x, _Axis.right_y)
_TRIGGERS: dict[str, Any] = {
    PadButton.LEFT_TRIGGER: _Axis.left_trigger,
    PadButton.RIGHT_TRIGGER: _Axis.right_trigger,
}
# Shares of the travel beyond the dead zone. They differ so that a stick which trembles at one does not press twice.
_PRESSED_AT, _RELEASED_AT = 0.35, 0.15
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.12  # seconds


class Gamepads:
    """All pads act as one. A stick's position is a complex number, with right and down positive as on screen.

    They are polled here and not by Panda3D's data graph, which does not run while the game rests.
    """

    def __init__(self, devices: Any = None, clock: Callable[[], float] = perf_counter) -> None:
        self.on_press: Callable[[str], None] = lambda button: None
        self.on_repeat: Callable[[str], None] = lambda button: None
        self.on_plug: Callable[[bool], None] = lambda is_in: None  # for any pad that comes, and for the one in use
        self.dead_zone = 0.25  # the share of a stick's or a trigger's travel that counts for nothing
        self.push = 0j  # the direction of the latest push of the left stick or the d-pad
        self.orbit = 0j  # the position of the right stick
        self.devices: Any = devices or InputDeviceManager.get_global_ptr()
        self._clock = clock
        self._pads: list[Any] = []
        self._in_use: object = None
        self._down: set[str] = set()  # as their events have told
        self._tilted: set[str] = set()  # the triggers and the stick, where they count as pressed
        self._pulls: dict[str, float] = {}
        self._repeating, self._repeat_at = "", inf

    def pressure(self, button: str) -> float:
        """Return how far the button is pressed, from 0 to 1. Only a trigger is ever in between."""
        return self._pulls.get(button) or float(button in self._down)

    def poll(self, is_heeded: bool) -> bool:
        """Report what has happened since the last call, and return whether the player is touching a pad.

        A pad talks to every program at once, so it is not heeded while another window is in front.
        """
        has_changed = self._follow_plugs()
        if not self._pads:
            return has_changed
        events = [(pad, event) for pad in self._pads for event in _events_of(pad)]
        if not is_heeded:
            self._let_go()
            return has_changed
        for pad, (button, is_down) in events:
            self._take_event(pad, button, is_down)
        self._read_axes()
        if self._repeating not in self._down | self._tilted:
            self._repeat_at = inf
        elif self._clock() >= self._repeat_at:
            self._repeat_at = self._clock() + _NEXT_REPEAT
            self.on_repeat(self._repeating)
        return bool(has_changed or events or self._down or self._tilted or self.orbit or any(self._pulls.values()))

    def _follow_plugs(self) -> bool:
        self.devices.update()
        before, self._pads = self._pads, list(self.devices.get_devices(InputDevice.DeviceClass.gamepad))
        if self._pads == before:
            return False
        if self._in_use in before and self._in_use not in self._pads:
            self._let_go()
            self.on_plug(False)
        if new := [pad for pad in self._pads if pad not in before]:
            if self._in_use not in self._pads:
                self._in_use = new[0]
            self.on_plug(True)
        return True

    def _let_go(self) -> None:
        self._down, self._tilted, self._pulls, self.orbit = set(), set(), {}, 0j

    def _take_event(self, pad: object, button: str, is_down: bool) -> None:
        if not is_down:
            self._down.discard(button)
            return
        self._in_use = pad
        self._down.add(button)
        # Some pads report a trigger as a button, some as an axis, and some as both. `_read_axes` presses it once.
        if button not in _TRIGGERS:
            self._press(button)

    def _read_axes(self) -> None:
        cursor, self.orbit = (self._furthest(*axes) for axes in _STICKS)
        self._pulls = {button: abs(self._furthest(axis)) for button, axis in _TRIGGERS.items()}
        for button in _TRIGGERS:
            self._tilt(button, self.pressure(button))
        if (cursor * self.push.conjugate()).real < 0:
            self._tilted.discard(PadButton.PUSH)  # it has crossed the middle between two polls
        if abs(cursor) > _PRESSED_AT:
            self.push = cursor / abs(cursor)
        self._tilt(PadButton.PUSH, abs(cursor))

    def _furthest(self, across: object, up: object = None) -> complex:
        """Return the position of this stick or trigger on whichever pad has it furthest out, less the dead zone."""
        positions = [complex(pad.find_axis(across).value, -pad.find_axis(up).value if up else 0) for pad in self._pads]
        position = max(positions, key=abs)
        if abs(position) <= self.dead_zone:
            return 0j
        self._in_use = self._pads[positions.index(position)]
        return position / abs(position) * min(1, (abs(position) - self.dead_zone) / (1 - self.dead_zone))

    def _tilt(self, button: str, share: float) -> None:
        if share < _RELEASED_AT:
            self._tilted.discard(button)
        elif share > _PRESSED_AT and button not in self._tilted:
            self._tilted.add(button)
            self._press(button)

    def _press(self, button: str) -> None:
        self.push = D_PAD.get(button, self.push)
        if is_push(button):
            self._repeating, self._repeat_at = button, self._clock() + _FIRST_REPEAT
        self.on_press(button)


def is_push(button: str) -> bool:
    return button in D_PAD or button == PadButton.PUSH


def _events_of(pad: Any) -> list[tuple[str, bool]]:
    """Return each known button that has gone down or up, with whether it went down."""
    pad.poll()
    events = pad.get_button_events().events if pad.has_button_event() else ()
    named = ((f"pad_{event.button.name}", event.type == ButtonEvent.T_down) for event in events)
    return [(button, is_down) for button, is_down in named if button in PAD_BUTTONS]
