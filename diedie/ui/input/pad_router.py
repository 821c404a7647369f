"""This module turns a gamepad's presses into the commands and the focus that every screen already has."""

from collections.abc import Callable

from diedie.profile.settings import SettingsStore
from diedie.ui.engine.gamepads import PadButton, is_push
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.input.cursor_links import nearest_way
from diedie.ui.input.focus import ARROWS, CURSOR_WAYS
from diedie.ui.input.keymap import Keymap
from diedie.ui.input.router import InputRouter, InputTarget
from diedie.ui.input.state import InputState
from diedie.ui.toolkit.canvas import Action

_ARROWS = {complex(*way): key for key, way in ARROWS.items()}
_CURSOR_COMMANDS = {complex(*way): command for command, way in CURSOR_WAYS.items()}
_REPLAY_STEPS: dict[complex, Command] = {-1: Command.UNDO, 1: Command.REDO}
_PAGES: dict[str, int] = {PadButton.LEFT_SHOULDER: -1, PadButton.RIGHT_SHOULDER: 1}
_PAGE_KEYS: dict[str, str] = {PadButton.LEFT_TRIGGER: "page_up", PadButton.RIGHT_TRIGGER: "page_down"}
_NOTCHES_A_SECOND = 12  # of a mouse wheel, for a stick that is pushed all the way


class PadRouter:
    """Menus answer to fixed buttons, so that no change of the player's can shut them out of the settings."""

    def __init__(
        self,
        state: InputState,
        settings: SettingsStore,
        router: InputRouter,
        front: Callable[[], InputTarget],
        pause: Action,
    ) -> None:
        self._state, self._settings, self._router, self._front, self._pause = state, settings, router, front, pause
        self._notches = 0.0
        self._was_aiming = False

    def update(self, seconds: float) -> None:
        """Follow the stick that scrolls, and give the focus to a game's main button while there is nothing to aim."""
        front, state = self._front(), self._state
        if state.pads.orbit:
            self.take_over()
        if front.input_context is InputContext.EDITOR:
            state.is_on_pad = False  # it has no use for one, so its prompts name keys
        if not state.is_on_pad:
            return
        if front.input_context is InputContext.MENUS:
            self._scroll(front, state.pads.orbit.imag * seconds)
            return
        if front.is_aiming and not self._was_aiming:
            front.focus.clear()
        elif not front.is_aiming and not front.focus.stop and front.focus.main:
            front.focus.begin()
        self._was_aiming = front.is_aiming

    def take_over(self) -> None:
        self._state.is_on_pad = self._state.is_off_mouse = True

    def press(self, button: str) -> None:
        front = self._front()
        had_focus = front.focus.stop is not None
        self._router.update(0)  # a move of the mouse that it has yet to see must not take the pad's place
        self.take_over()
        if front.is_awaiting_key:
            front.press(button, None)
        elif front.input_context is not InputContext.MENUS:
            self._press_in_game(front, button)
        elif had_focus or not (is_push(button) or button == PadButton.A) or not self._shows_focus(front):
            self._press_in_menus(front, button)

    def repeat(self, button: str) -> None:
        if not self._front().is_awaiting_key:
            self.press(button)

    def _shows_focus(self, front: InputTarget) -> bool:
        """Put the focus where it begins, and return whether it has a place. Nothing is chosen before it is seen."""
        front.focus.begin()
        return front.focus.stop is not None

    def _press_in_menus(self, front: InputTarget, button: str) -> None:
        router, stop = self._router, front.focus.stop
        if front.press(button, Command.MENU if button == PadButton.START else None):
            return
        if is_push(button):
            router.press_in_menus(front, _ARROWS[nearest_way(self._state.pads.push)], None)
        elif button == PadButton.A and stop and not stop.is_in_view:
            router.scroll_to_focus(front)
        elif button == PadButton.A:
            router.press_in_menus(front, "enter", None)
        elif button == PadButton.B:
            front.back_out()
        elif button in _PAGE_KEYS:
            router.press_in_menus(front, _PAGE_KEYS[button], None)
        elif button in _PAGES and not front.turn_page(_PAGES[button]):
            front.focus.step(_PAGES[button])
            router.scroll_to_focus(front)

    def _press_in_game(self, front: InputTarget, button: str) -> None:
        focus, context = front.focus, front.input_context
        if button == PadButton.START or context is InputContext.EDITOR:
            self._pause()
        elif is_push(button):
            self._push_in_game(front, button)
        elif button == PadButton.A and focus.stop:
            self._router.use(focus.stop)
            if front.is_aiming:
                focus.clear()
        elif button == PadButton.B and focus.stop and front.is_aiming:
            focus.clear()
        elif self._give_command(front, button):
            if front.is_aiming:
                focus.clear()
        elif button == PadButton.B:
            front.back_out()
        elif button == PadButton.A and context is InputContext.REPLAY:
            front.press(button, Command.CARRY_ON)

    def _give_command(self, front: InputTarget, button: str) -> bool:
        """Offer each of the button's commands until the screen takes one."""
        commands = Keymap.of(self._settings.current, is_pad=True).commands(button, front.input_context)
        return any(front.press(button, command) for command in commands) if commands else front.press(button, None)

    def _push_in_game(self, front: InputTarget, button: str) -> None:
        way = nearest_way(self._state.pads.push)
        if front.input_context is InputContext.REPLAY and way in _REPLAY_STEPS:
            front.press(button, _REPLAY_STEPS[way])
        elif front.focus.stop or not front.press(button, _CURSOR_COMMANDS[way]):
            self._router.move_focus(front, _ARROWS[way])

    def _scroll(self, front: InputTarget, seconds_at_full_tilt: float) -> None:
        self._notches += _NOTCHES_A_SECOND * seconds_at_full_tilt
        if abs(self._notches) >= 1:
            self._router.press_in_menus(front, "wheel_down" if self._notches > 0 else "wheel_up", None)
            self._notches = 0.0
