"""Which buttons give which commands, with the player's changes."""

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
    """The usual buttons, but for the player's changes."""

    changes: Mapping[str, Sequence[str]]

    def buttons(self, command: Command) -> tuple[str, ...]:
        """One for each slot, and "" for an empty one."""
        buttons = self.changes[command] if command in self.changes else self._usual(command)
        return (*buttons, *[""] * SLOTS)[:SLOTS]

    def command(self, button: str, input_context: InputContext) -> Command | None:
        return next(iter(self._users(button, input_context)), None)

    def clashes(self, command: Command, button: str) -> list[Command]:
        """The others that already have this button, somewhere that this command is wanted."""
        return [other for other in self._users(button, CONTROLS[command].contexts) if other is not command]

    def bound(self, command: Command, slot: int, button: str) -> "Keymap":
        """A command that loses the button gets the one that this slot gives up, unless that would clash too."""
        given_up, losers = self.buttons(command)[slot], self.clashes(command, button)
        buttons = [given_up if button and each == button else each for each in self.buttons(command)]
        buttons[slot] = button
        keymap = Keymap({**self.changes, command.value: tuple(buttons)})
        for loser in losers:
            is_free = not keymap.clashes(loser, given_up) and given_up not in self.buttons(loser)
            spare = given_up if is_free else ""
            kept = tuple(spare if each == button else each for each in self.buttons(loser))
            keymap = Keymap({**keymap.changes, loser.value: kept})
        return keymap

    def name(self, command: Command, prefers_key: bool = True) -> str:
        """Of one of its buttons, to show. Empty if it has none."""
        buttons = sorted(filter(None, self.buttons(command)), key=lambda button: is_mouse(button) == prefers_key)
        return button_name(buttons[0]) if buttons else ""

    def fill_in(self, text: str) -> str:
        """With the player's own key wherever it has a command in braces."""
        return filled_in(text, {command.value: self.name(command) for command in Command if command in text})

    def _usual(self, command: Command) -> list[str]:
        """A command that is newer than the player's changes gives way to them."""
        if command not in CONTROLS:
            return ["escape"]
        control = CONTROLS[command]
        rivals = (buttons for other, buttons in self.changes.items() if _shares_context(other, control))
        taken = {button for buttons in rivals for button in buttons}
        return ["" if button in taken else button for button in control.buttons.split()]

    def _users(self, button: str, input_context: InputContext) -> list[Command]:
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
