"""Where each key and click goes: to a widget, to the screen in front, or to the keyboard's focus."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from diedie.profile.controls import Command, Where, is_mouse
from diedie.ui.canvas import Action, Canvas
from diedie.ui.flat import Spot
from diedie.ui.focus import ARROWS, CURSOR_WAYS, Stop, paint_ring
from diedie.ui.screen import Screen

if TYPE_CHECKING:
    from diedie.ui.shell import Shell

_DOUBLE_CLICK = 0.35  # seconds
_SCROLLS = {"wheel_up": -70, "wheel_down": 70, "page_up": -280, "page_down": 280}
_REPEATED_IN_MENUS = {*ARROWS, *_SCROLLS, "tab", "backspace", "delete"}
_REPEATED = {*CURSOR_WAYS, Command.NEXT_CELL}


class _Click(NamedTuple):
    time: float
    spot: Spot | None
    action: Action


class Hands:
    def __init__(self, shell: Shell) -> None:
        self.is_on_keyboard = False  # until the mouse next moves
        self.shortcuts: dict[Command, Action] = {Command.QUIT: shell.engine.stop}  # where a screen has none
        self._shell, self._ring = shell, Canvas(shell.overlay, depth=1)
        self._mouse = shell.engine.pointer
        self._last_click: _Click | None = None
        self._clock = 0.0  # of play, so a frame that stalls while a level loads counts for little
        self._opened_with = ""  # the letter whose key has changed what is in front, within this frame

    def update(self, seconds: float) -> None:
        """Before the screens paint: the focus, where there is one, takes the pointer's place."""
        shell, front = self._shell, self._shell.front
        if seconds:
            self._clock, self._opened_with = self._clock + seconds, ""
        if (mouse := shell.engine.pointer) != self._mouse:
            self._mouse, self.is_on_keyboard = mouse, False
        if not self.is_on_keyboard:
            front.focus.clear()
        elif front.where is Where.MENUS and not front.focus.stop:
            front.focus.begin()
        shell.overlay.fit(shell.engine.size, None if self.is_on_keyboard else mouse)
        stop = front.focus.stop
        if stop and stop.is_in_view:
            shell.overlay.pointer = stop.area.middle
        self._ring.show(paint_ring if stop and stop.is_in_view else None, stop and stop.area)

    def press(self, button: str) -> None:
        shell, front = self._shell, self._shell.front
        if is_mouse(button):
            self.is_on_keyboard = False
        elif shell.engine.is_held("control") and not shell.engine.is_held("alt"):
            button = f"control-{button}"
        self.update(0)
        command = shell.settings.keymap.command(button, front.where)
        if button == "escape":
            if not front.back_out():
                (shell.close_dialog if shell.dialog else self.shortcuts[Command.QUIT])()
        elif front.is_listening:
            front.press(button, None)
        elif front.where is Where.MENUS:
            self._in_menus(front, button, command)
        else:
            self._at_table(front, button, command)
        if shell.front is not front:
            self._opened_with = " " if button == "space" else button

    def repeat(self, button: str) -> None:
        front = self._shell.front
        command = self._shell.settings.keymap.command(button, front.where)
        is_navigating = front.where is Where.MENUS or (command is None and button in ARROWS)
        if not front.is_listening and (button in _REPEATED_IN_MENUS if is_navigating else command in _REPEATED):
            self.press(button)

    def type(self, letter: str) -> None:
        # Where a letter follows its key, as on Windows, the key that opens a form must not be typed into it.
        if letter.lower() != self._opened_with:
            self._shell.front.type(letter)

    def _in_menus(self, front: Screen, button: str, command: Command | None) -> None:
        # Menus keep their own keys, whatever has been bound to them, so that there is always a way to the settings.
        is_own = button in _REPEATED_IN_MENUS or button in ("enter", "space", "mouse1")
        if (button == "mouse1" and self._click(front)) or front.press(button, None if is_own else command):
            return
        if button in _SCROLLS:
            front.scroll(_SCROLLS[button])
        elif button in ("enter", "space"):
            self._use(front.focus.stop or front.focus.main)
        elif button == "tab" or button in ARROWS:
            self._move_focus(front, button)
        elif command in self.shortcuts:
            self.shortcuts[command]()

    def _at_table(self, front: Screen, button: str, command: Command | None) -> None:
        if button == "mouse1" and self._click(front):
            return
        if button == "enter" and (stop := front.focus.stop):
            self._use(stop)
            front.focus.clear()  # the next Enter is for the cursor again
        elif front.press(button, command):
            front.focus.clear()
        elif command in self.shortcuts:
            self.shortcuts[command]()
        elif button == "tab":
            self._move_focus(front, button)

    def _move_focus(self, front: Screen, button: str) -> None:
        focus, self.is_on_keyboard = front.focus, True
        if not focus.stop:
            focus.begin()
            return
        if button == "tab":
            focus.step(-1 if self._shell.engine.is_held("shift") else 1)
        elif not focus.move(way := ARROWS[button]):
            front.scroll(70 * way[1])
            return
        if (stop := focus.stop) and (window := stop.canvas.window):
            area = stop.area.inset(-min(48, (window.height - stop.area.height) / 2))
            front.scroll(min(0, area.y - window.y) + max(0, area.bottom - window.bottom))

    def _use(self, stop: Stop | None) -> None:
        if stop and stop.hotspot.action:
            self.is_on_keyboard = True
            self._shell.sounds.play("tap")
            stop.hotspot.action()

    def _click(self, front: Screen) -> bool:
        """Says whether the interface took it."""
        hotspot, last, pointer = front.pointed(), self._last_click, self._shell.overlay.pointer
        action = hotspot.action if hotspot else None
        if last and self._clock - last.time < _DOUBLE_CLICK and last.spot == pointer and last.action != action:
            return True  # the second half of a double click, about to land on whatever the first half opened
        if action:
            self._last_click = _Click(self._clock, pointer, action)
            self._shell.sounds.play("tap")
            action()
        return hotspot is not None
