"""The app asks these things of every screen and dialog."""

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
    """A screen has some canvases, the keyboard's focus among them, and an action for each of its commands."""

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
        """While this is true, the screen gets every key as itself and not as a command."""
        return False

    @property
    def is_aiming(self) -> bool:
        """While this is true, a gamepad moves the game's own cursor, and not the focus."""
        return False

    @property
    def pause_warning(self) -> str:
        """This tells of anything that goes on behind the pause menu."""
        return ""

    def new_canvas(self) -> Canvas:
        self.canvases.append(Canvas(self._overlay))
        return self.canvases[-1]

    def update(self, seconds: float) -> None:
        """Move and paint. `seconds` is capped, so that a stalled frame does not skip an animation."""

    def keep_time(self, seconds: float) -> None:
        """Take the real time that has passed. This is called before `update`."""

    def keys(self) -> list[KeyAction]:
        return []

    def press(self, button: str, command: Command | None) -> bool:
        """Take a key or mouse button that no widget took, and return whether it meant anything here."""
        for key in self.keys():
            if key.command is command:
                if key.action:
                    key.action()
                return True
        return False

    def back_out(self) -> bool:
        """Answer Escape, and return whether it meant anything here. If it did not, the game quits."""
        if self.way_back:
            self.way_back()
        return self.way_back is not None

    def type(self, letter: str) -> None:
        """Take a letter as the keyboard's layout makes it."""

    def release(self, button: str) -> None:
        """A key or mouse button was let go."""

    def scroll(self, points: float) -> None:
        """Scroll downwards by that many points, if there is more to see."""

    def turn_page(self, by: int) -> bool:
        """Go to the next tab or page, or the previous for -1, and return whether the screen has any."""
        return False

    def pointed(self) -> Hotspot | None:
        return next(filter(None, (canvas.pointed() for canvas in reversed(self.canvases))), None)

    def cover(self, is_covered: bool) -> None:
        self.is_covered = is_covered
        for canvas in self.canvases:
            canvas.is_covered = is_covered

    def close(self) -> None:
        for canvas in self.canvases:
            canvas.remove()
