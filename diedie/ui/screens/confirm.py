"""What cannot be undone, such as giving up a game, takes two presses."""

import time
from typing import NamedTuple

from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.hud import Remark
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.words import tr, tr_as

RESIGN = tr("Press {key} again to resign. The game will count as it stands.")

_SECONDS = 3.0


class Unconfirmed(NamedTuple):
    """An action returns this after a first press, so that a menu which called it can stay open for the second."""

    warning: str


class PressTwiceToConfirm:
    """This remembers a first press for a few seconds. `warning` says what a second press of {key} will do."""

    def __init__(self, warning: str, command: Command = Command.RESET) -> None:
        self._warning, self._command, self._until = warning, command, 0.0

    @property
    def is_waiting(self) -> bool:
        return time.monotonic() < self._until

    def ask(self, action: Action) -> Unconfirmed | None:
        if not self.is_waiting:
            self._until = time.monotonic() + _SECONDS
            return Unconfirmed(self._warning)
        self._until = 0.0
        action()
        return None

    def remarks(self, keymap: Keymap) -> list[Remark]:
        name = keymap.name(self._command)
        if not self.is_waiting or (keymap.is_pad and not name):  # the pause menu gives the warning then
            return []
        return [(self._warning.format(key=name or tr_as("a command that has no key", "it")), theme.WARY)]
