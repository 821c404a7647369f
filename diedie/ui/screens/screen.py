"""What the app asks of every screen and dialog."""

from enum import StrEnum, auto
from typing import NamedTuple

from diedie.ui.input.commands import Command, InputContext
from diedie.ui.input.focus import Focus
from diedie.ui.toolkit.canvas import Action, Canvas, Hotspot, Overlay


class KeyAction(NamedTuple):
    command: Command
    label: str  # in the bar of keys, which leaves out those that have none
    action: Action | None  # None while it would do nothing


class ScreenKind(StrEnum):
    EMPTY = auto()
    MENU = auto()
    TOWER = auto()
    TOWER_REPLAY = auto()
    BOARD = auto()
    BOARD_REPLAY = auto()
    EDITOR = auto()
    DIALOG = auto()


class Screen:
    """Some canvases, the keyboard's focus among them, and what each command does while they are in front."""

    kind = ScreenKind.EMPTY

    def __init__(self, overlay: Overlay) -> None:
        self.canvases: list[Canvas] = []
        self.focus = Focus(self.canvases)
        self.is_covered = False  # by a dialog
        self.way_back: Action | None = None  # where Escape leads
        self._overlay = overlay

    @property
    def input_context(self) -> InputContext:
        return InputContext.MENUS

    @property
    def is_awaiting_key(self) -> bool:
        """To every key as itself, not as a command."""
        return False

    def new_canvas(self) -> Canvas:
        self.canvases.append(Canvas(self._overlay))
        return self.canvases[-1]

    def update(self, seconds: float) -> None:
        """Move and paint. A frame that stalls counts for little here."""

    def keep_time(self, seconds: float) -> None:
        """Called before `update`, with the real time that has passed."""

    def keys(self) -> list[KeyAction]:
        return []

    def press(self, button: str, command: Command | None) -> bool:
        """A key or mouse button that no widget took. Says whether it meant anything here."""
        for key in self.keys():
            if key.command is command:
                if key.action:
                    key.action()
                return True
        return False

    def back_out(self) -> bool:
        """Escape was pressed. Says whether it meant anything here; if not, the game quits."""
        if self.way_back:
            self.way_back()
        return self.way_back is not None

    def type(self, letter: str) -> None:
        """A letter as the keyboard's layout makes it."""

    def release(self, button: str) -> None:
        """A key or mouse button was let go."""

    def scroll(self, points: float) -> None:
        """Downwards, if there is more to see."""

    def pointed(self) -> Hotspot | None:
        return next(filter(None, (canvas.pointed() for canvas in reversed(self.canvases))), None)

    def cover(self, is_covered: bool) -> None:
        self.is_covered = is_covered
        for canvas in self.canvases:
            canvas.is_covered = is_covered

    def close(self) -> None:
        for canvas in self.canvases:
            canvas.remove()
