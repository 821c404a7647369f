"""What the shell asks of every screen and dialog."""

from typing import NamedTuple

from diedie.profile.controls import Command, Where
from diedie.ui.canvas import Action, Canvas, Hotspot, Overlay
from diedie.ui.focus import Focus


class Key(NamedTuple):
    command: Command
    label: str  # in the bar of keys, which leaves out those that have none
    action: Action | None  # None while it would do nothing


class Screen:
    def __init__(self, overlay: Overlay) -> None:
        self.canvases: list[Canvas] = []
        self.focus = Focus(self.canvases)
        self._overlay = overlay

    @property
    def where(self) -> Where:
        return Where.MENUS

    @property
    def is_listening(self) -> bool:
        """To every key as itself, not as a command."""
        return False

    def new_canvas(self) -> Canvas:
        self.canvases.append(Canvas(self._overlay))
        return self.canvases[-1]

    def update(self, seconds: float) -> None:
        """Called once a frame."""

    def keys(self) -> list[Key]:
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
        """Escape was pressed. Says whether there was something to cancel, short of closing."""
        return False

    def type(self, letter: str) -> None:
        """A letter as the keyboard's layout makes it."""

    def release(self, button: str) -> None:
        """A key or mouse button was let go."""

    def scroll(self, points: float) -> None:
        """Downwards, if there is more to see."""

    def pointed(self) -> Hotspot | None:
        return next(filter(None, (canvas.pointed() for canvas in reversed(self.canvases))), None)

    def cover(self, is_covered: bool) -> None:
        for canvas in self.canvases:
            canvas.is_covered = is_covered

    def close(self) -> None:
        for canvas in self.canvases:
            canvas.remove()
