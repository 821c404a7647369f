"""Giving up a game takes two presses, since it cannot be undone."""

from diedie.profile.controls import Command, Keymap
from diedie.ui import theme
from diedie.ui.canvas import Action
from diedie.ui.screens.hud import Remark

RESIGN = "resign. The game will count as it stands"

_SECONDS = 3.0


class SecondThoughts:
    def __init__(self, deed: str) -> None:
        self._deed, self._left = deed, 0.0

    def ask(self, action: Action) -> None:
        is_sure, self._left = self._left > 0, _SECONDS
        if is_sure:
            self._left = 0.0
            action()

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def remarks(self, keymap: Keymap) -> list[Remark]:
        return (
            [(f"Press {keymap.name(Command.RESET) or 'it'} again to {self._deed}.", theme.WARY)]
            if self._left > 0
            else []
        )
