"""A keymap says which buttons give which commands."""

import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from diedie.profile.settings import Settings
from diedie.ui.engine.gamepads import PadButton
from diedie.ui.input.commands import CONTROLS, NEVER_TOGETHER, PAD_DEFAULTS, Command, InputContext
from diedie.ui.input.pad_wording import PAD_WORDING
from diedie.ui.toolkit.pad_symbols import PAD_SYMBOLS, symbol
from diedie.words import filled_in, joined, tr, tr_as

SLOTS = 2  # keys to a command
FIXED_PAD_BUTTONS = {Command.MENU: PadButton.START, Command.QUIT: PadButton.B}
_NAMES = {
    "mouse1": tr("Left click"),
    "mouse2": tr("Middle click"),
    "mouse3": tr("Right click"),
    "arrow_left": tr_as("key", "Left"),
    "arrow_right": tr_as("key", "Right"),
    "arrow_up": tr_as("key", "Up"),
    "arrow_down": tr_as("key", "Down"),
    "escape": tr_as("key", "Esc"),
    "enter": tr_as("key", "Enter"),
    "space": tr_as("key", "Space"),
    "tab": tr_as("key", "Tab"),
    "home": tr_as("key", "Home"),
    "delete": tr_as("key", "Delete"),
    "backspace": tr_as("key", "Backspace"),
    "wheel_up": tr("Wheel up"),
    "wheel_down": tr("Wheel down"),
    "control": "Cmd" if sys.platform == "darwin" else tr_as("key", "Ctrl"),
}


class Keymap(NamedTuple):
    """This holds only the player's changes, for the keyboard or for the gamepad. Other commands have their defaults."""

    changes: Mapping[str, Sequence[str]]
    is_pad: bool = False

    @classmethod
    def of(cls, settings: Settings, is_pad: bool = False) -> "Keymap":
        return cls(settings.pad_buttons if is_pad else settings.keys, is_pad)

    def buttons(self, command: Command) -> tuple[str, ...]:
        """Return the button in each of the command's slots, with "" for an empty slot. A gamepad has one slot."""
        buttons = self.changes[command] if command in self.changes else self._default_buttons(command)
        return (*buttons, *[""] * SLOTS)[: 1 if self.is_pad else SLOTS]

    def command(self, button: str, input_context: InputContext) -> Command | None:
        return next(iter(self.commands(button, input_context)), None)

    def commands(self, button: str, input_context: InputContext) -> list[Command]:
        here = (command for command, control in CONTROLS.items() if control.contexts & input_context)
        return [command for command in here if button and button in self.buttons(command)]

    def clashes(self, command: Command, button: str) -> list[Command]:
        """Return the other commands that already have this button, and may be wanted on the same screen."""
        others = self.commands(button, InputContext.ANYWHERE)
        return [other for other in others if other is not command and self._may_meet(command, other)]

    def bound(self, command: Command, slot: int, button: str) -> "Keymap":
        """Return the keymap with `button` in this slot of the command.

        Another command that loses the button gets the slot's old one in exchange, unless that would clash too.
        """
        given_up, clashing = self.buttons(command)[slot], self.clashes(command, button)
        buttons = [given_up if button and each == button else each for each in self.buttons(command)]
        buttons[slot] = button
        keymap = self._with(command, buttons)
        for other in clashing:
            is_free = not keymap.clashes(other, given_up) and given_up not in self.buttons(other)
            spare = given_up if is_free else ""
            keymap = keymap._with(other, [spare if each == button else each for each in self.buttons(other)])
        return keymap

    def name(self, command: Command, prefers_key: bool = True) -> str:
        """Return the name to show for one of the command's buttons, or "" if it has none."""
        if self.is_pad and command in FIXED_PAD_BUTTONS:
            return symbol(FIXED_PAD_BUTTONS[command])
        buttons = sorted(filter(None, self.buttons(command)), key=lambda button: is_mouse(button) == prefers_key)
        return button_name(buttons[0]) if buttons else ""

    def fill_in(self, text: str) -> str:
        """Word the text for this device, and replace each command's name in braces with the player's button for it."""
        text = PAD_WORDING.get(text, text) if self.is_pad else text
        return filled_in(text, {command.value: self._way_to(command) for command in Command if command in text})

    def _way_to(self, command: Command) -> str:
        if (name := self.name(command)) or not self.is_pad:
            return name
        # Translators: This stands in a sentence for a key's name. {start} is the button that opens the pause menu.
        return tr("'{command}' in {start}", command=CONTROLS[command].label, start=symbol(PadButton.START))

    def _with(self, command: Command, buttons: Sequence[str]) -> "Keymap":
        return self._replace(changes={**self.changes, command.value: tuple(buttons)})

    def _default_buttons(self, command: Command) -> list[str]:
        """Return the command's default buttons, less any that the player has given to another command."""
        if command not in CONTROLS:
            return ["escape"]
        changed = (Command(name) for name in self.changes if name in CONTROLS)
        taken = {button for other in changed if self._may_meet(command, other) for button in self.changes[other]}
        usual = PAD_DEFAULTS.get(command, "") if self.is_pad else CONTROLS[command].buttons
        return ["" if button in taken else button for button in usual.split()]

    def _may_meet(self, one: Command, other: Command) -> bool:
        is_apart = self.is_pad and all(group & {one, other} for group in NEVER_TOGETHER)
        return bool(CONTROLS[one].contexts & CONTROLS[other].contexts) and not is_apart


def is_mouse(button: str) -> bool:
    return button.startswith(("mouse", "wheel"))


def button_name(button: str) -> str:
    if button in PAD_SYMBOLS:
        return symbol(button)
    if button.startswith("control-"):
        return joined([_NAMES["control"], button_name(button.removeprefix("control-"))], "+")
    return _NAMES.get(button, button.replace("_", " ").capitalize())
