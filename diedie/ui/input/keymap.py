"""A keymap says which buttons give which commands."""

import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from diedie.ui.input.commands import CONTROLS, Command, Control, InputContext
from diedie.words import filled_in

SLOTS = 2  # buttons to a command
_NAMES = {
    "mouse1": "Left click",
    "mouse2": "Middle click",
    "mouse3": "Right click",
    "arrow_left": "Left",
    "arrow_right": "Right",
    "arrow_up": "Up",
    "arrow_down": "Down",
    "escape": "Esc",
    "control": "Cmd" if sys.platform == "darwin" else "Ctrl",
}


class Keymap(NamedTuple):
    """This holds only the player's changes. Every other command has its default buttons."""

    changes: Mapping[str, Sequence[str]]

    def buttons(self, command: Command) -> tuple[str, ...]:
        """Return the button in each of the command's slots, with "" for an empty slot."""
        buttons = self.changes[command] if command in self.changes else self._default_buttons(command)
        return (*buttons, *[""] * SLOTS)[:SLOTS]

    def command(self, button: str, input_context: InputContext) -> Command | None:
        return next(iter(self._commands_with(button, input_context)), None)

    def clashes(self, command: Command, button: str) -> list[Command]:
        """Return the other commands that already have this button in one of this command's contexts."""
        return [other for other in self._commands_with(button, CONTROLS[command].contexts) if other is not command]

    def bound(self, command: Command, slot: int, button: str) -> "Keymap":
        """Return the keymap with `button` in this slot of the command.

        Another command that loses the button gets the slot's old one in exchange, unless that would clash too.
        """
        given_up, clashing = self.buttons(command)[slot], self.clashes(command, button)
        buttons = [given_up if button and each == button else each for each in self.buttons(command)]
        buttons[slot] = button
        keymap = Keymap({**self.changes, command.value: tuple(buttons)})
        for other in clashing:
            is_free = not keymap.clashes(other, given_up) and given_up not in self.buttons(other)
            spare = given_up if is_free else ""
            kept = tuple(spare if each == button else each for each in self.buttons(other))
            keymap = Keymap({**keymap.changes, other.value: kept})
        return keymap

    def name(self, command: Command, prefers_key: bool = True) -> str:
        """Return the name to show for one of the command's buttons, or "" if it has none."""
        buttons = sorted(filter(None, self.buttons(command)), key=lambda button: is_mouse(button) == prefers_key)
        return button_name(buttons[0]) if buttons else ""

    def fill_in(self, text: str) -> str:
        """Replace each command's name in braces with the player's key for that command."""
        return filled_in(text, {command.value: self.name(command) for command in Command if command in text})

    def _default_buttons(self, command: Command) -> list[str]:
        """Return the command's default buttons, less any that the player has given to another command."""
        if command not in CONTROLS:
            return ["escape"]
        control = CONTROLS[command]
        changed = (buttons for other, buttons in self.changes.items() if _shares_context(other, control))
        taken = {button for buttons in changed for button in buttons}
        return ["" if button in taken else button for button in control.buttons.split()]

    def _commands_with(self, button: str, input_context: InputContext) -> list[Command]:
        here = (command for command, control in CONTROLS.items() if control.contexts & input_context)
        return [command for command in here if button and button in self.buttons(command)]


def _shares_context(name: str, control: Control) -> bool:
    return name in CONTROLS and bool(CONTROLS[Command(name)].contexts & control.contexts)


def is_mouse(button: str) -> bool:
    return button.startswith(("mouse", "wheel"))


def button_name(button: str) -> str:
    if button.startswith("control-"):
        return f"{_NAMES['control']}+{button_name(button.removeprefix('control-'))}"
    return _NAMES.get(button, button.replace("_", " ").capitalize())
