"""This module sends each key and click to a widget, to the screen in front, or to the keyboard's focus."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import NamedTuple, Protocol

from diedie.profile.settings import SettingsStore
from diedie.ui.engine.sound import Sounds
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.input.focus import ARROWS, CURSOR_WAYS, Focus, FocusStop, paint_ring
from diedie.ui.input.keymap import Keymap, is_mouse
from diedie.ui.input.state import InputState
from diedie.ui.toolkit.canvas import Action, Canvas, Hotspot, Overlay
from diedie.ui.toolkit.geometry2d import Point2D

PAUSE_BEFORE_QUIT = 0.6  # seconds: Escape quits only if it was not pressed within this time

_DOUBLE_CLICK = 0.35  # seconds
_SCROLLS = {"wheel_up": -70, "wheel_down": 70, "page_up": -280, "page_down": 280}
_REPEATED_IN_MENUS = {*ARROWS, *_SCROLLS, "tab", "backspace", "delete"}
_REPEATED = {*CURSOR_WAYS, Command.NEXT_CELL}


class _Click(NamedTuple):
    time: float
    spot: Point2D | None
    action: Action


class InputTarget(Protocol):
    """The router needs these of the screen or dialog in front."""

    focus: Focus

    @property
    def input_context(self) -> InputContext: ...

    @property
    def is_awaiting_key(self) -> bool: ...

    @property
    def is_aiming(self) -> bool: ...

    def press(self, button: str, command: Command | None) -> bool: ...

    def release(self, button: str) -> None: ...

    def type(self, letter: str) -> None: ...

    def scroll(self, points: float) -> None: ...

    def turn_page(self, by: int) -> bool: ...

    def back_out(self) -> bool: ...

    def pointed(self) -> Hotspot | None: ...


class InputRouter:
    """This turns each button into a command through the player's keymap, and hands it to whatever is in front."""

    def __init__(
        self,
        state: InputState,
        overlay: Overlay,
        settings: SettingsStore,
        sounds: Sounds,
        front: Callable[[], InputTarget],
    ) -> None:
        self.shortcuts: dict[Command, Action] = {}  # for commands that the screen leaves alone
        self._state, self._overlay, self._settings, self._sounds, self._front = state, overlay, settings, sounds, front
        self._ring = Canvas(overlay, depth=1)
        self._mouse = state.mouse
        self._last_click: _Click | None = None
        self._escaped_at = -inf
        self._clock = 0.0  # of play, so a frame that stalls while a level loads counts for little
        self._opened_with = ""  # the letter whose key has changed what is in front, within this frame

    def update(self, seconds: float) -> None:
        """Put the pointer on the focus while the mouse is not in use. Call this before the screens paint."""
        front = self._front()
        if seconds:
            self._clock, self._opened_with = self._clock + seconds, ""
        if (mouse := self._state.mouse) != self._mouse:
            self._mouse, self._state.is_off_mouse, self._state.is_on_pad = mouse, False, False
        if not self._state.is_off_mouse:
            front.focus.clear()
        elif front.input_context is InputContext.MENUS and not front.focus.stop:
            front.focus.begin()
        self._overlay.point_at(None if self._state.is_off_mouse else mouse)
        stop = front.focus.stop
        if stop and stop.is_in_view:
            self._overlay.pointer = stop.area.middle
        self._ring.show_if(paint_ring, stop.area if stop and stop.is_in_view else None)

    def press(self, button: str) -> None:
        front, self._state.is_on_pad = self._front(), False
        if is_mouse(button):
            self._state.is_off_mouse = False
        elif self._state.is_held("control") and not self._state.is_held("alt"):
            button = f"control-{button}"
        self.update(0)
        command = Keymap(self._settings.current.keys).command(button, front.input_context)
        if command is Command.UNDO and button.startswith("control-") and self._state.is_held("shift"):
            command = Command.REDO
        escaped_at, self._escaped_at = self._escaped_at, monotonic() if button == "escape" else -inf
        if button == "escape":
            # Whoever taps it to close several things does not mean to quit with the last tap.
            if not front.back_out() and self._escaped_at - escaped_at > PAUSE_BEFORE_QUIT:
                self.shortcuts[Command.QUIT]()
        elif front.is_awaiting_key:
            front.press(button, None)
        elif front.input_context is InputContext.MENUS:
            self.press_in_menus(front, button, command)
        else:
            self._in_game(front, button, command)
        if self._front() is not front:
            self._opened_with = " " if button == "space" else button

    def release(self, button: str) -> None:
        self.update(0)
        self._front().release(button)

    def repeat(self, button: str) -> None:
        front = self._front()
        command = Keymap(self._settings.current.keys).command(button, front.input_context)
        is_navigating = front.input_context is InputContext.MENUS or (command is None and button in ARROWS)
        if not front.is_awaiting_key and (button in _REPEATED_IN_MENUS if is_navigating else command in _REPEATED):
            self.press(button)

    def type(self, letter: str) -> None:
        # Where a letter follows its key, as on Windows, the key that opens a form must not be typed into it.
        if letter.lower() != self._opened_with:
            self._front().type(letter)

    def press_in_menus(self, front: InputTarget, button: str, command: Command | None) -> None:
        # Menus keep their own keys, whatever has been bound to them, so that there is always a way to the settings.
        is_own = button in _REPEATED_IN_MENUS or button in ("enter", "space", "mouse1")
        if (button == "mouse1" and self._click(front)) or front.press(button, None if is_own else command):
            return
        if button in _SCROLLS:
            front.scroll(_SCROLLS[button])
        elif button in ("enter", "space"):
            self.use(front.focus.stop or front.focus.main)
        elif button == "tab" or button in ARROWS:
            self.move_focus(front, button)
        elif command in self.shortcuts:
            self.shortcuts[command]()

    def move_focus(self, front: InputTarget, button: str) -> None:
        focus, self._state.is_off_mouse = front.focus, True
        if not focus.stop:
            focus.begin()
            return
        if button == "tab":
            focus.step(-1 if self._state.is_held("shift") else 1)
        elif not focus.move(way := ARROWS[button]):
            front.scroll(70 * way[1])
            return
        self.scroll_to_focus(front)

    def scroll_to_focus(self, front: InputTarget) -> None:
        if (stop := front.focus.stop) and (window := stop.canvas.viewport):
            area = stop.area.inset(-min(48, (window.height - stop.area.height) / 2))
            front.scroll(min(0, area.y - window.y) + max(0, area.bottom - window.bottom))

    def use(self, stop: FocusStop | None) -> None:
        if stop and stop.hotspot.action:
            self._state.is_off_mouse = True
            self._sounds.play("tap")
            stop.hotspot.action()

    def _in_game(self, front: InputTarget, button: str, command: Command | None) -> None:
        if button == "mouse1" and self._click(front):
            return
        if button == "enter" and (stop := front.focus.stop):
            self.use(stop)
            front.focus.clear()  # the next Enter is for the cursor again
        elif front.press(button, command):
            front.focus.clear()
        elif command in self.shortcuts:
            self.shortcuts[command]()
        elif button == "tab":
            self.move_focus(front, button)

    def _click(self, front: InputTarget) -> bool:
        """Run the action under the pointer, and return whether the click landed on the interface and not the scene."""
        hotspot, last, pointer = front.pointed(), self._last_click, self._overlay.pointer
        action = hotspot.action if hotspot else None
        if last and self._clock - last.time < _DOUBLE_CLICK and last.spot == pointer and last.action != action:
            return True  # the second half of a double click, about to land on whatever the first half opened
        if action:
            self._last_click = _Click(self._clock, pointer, action)
            self._sounds.play("tap")
            action()
        return hotspot is not None
