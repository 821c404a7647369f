"""What the shell asks of every screen and dialog."""

from typing import NamedTuple

from diedie.ui.canvas import Action, Canvas, Hotspot, Overlay


class Key(NamedTuple):
    name: str
    label: str
    action: Action | None  # None while it would do nothing


class Screen:
    def __init__(self, overlay: Overlay) -> None:
        self.canvases: list[Canvas] = []
        self._overlay = overlay

    def new_canvas(self) -> Canvas:
        self.canvases.append(Canvas(self._overlay))
        return self.canvases[-1]

    def update(self, seconds: float) -> None:
        """Called once a frame."""

    def keys(self) -> list[Key]:
        return []

    def press(self, button: str) -> None:
        """A key or mouse button that no widget took."""
        for key in self.keys():
            if key.name.lower() == button and key.action:
                key.action()

    def type(self, letter: str) -> None:
        """A letter as the keyboard's layout makes it."""

    def release(self, button: str) -> None:
        """A key or mouse button was let go."""

    def pointed(self) -> Hotspot | None:
        return next(filter(None, (canvas.pointed() for canvas in reversed(self.canvases))), None)

    def cover(self, is_covered: bool) -> None:
        for canvas in self.canvases:
            canvas.is_covered = is_covered

    def close(self) -> None:
        for canvas in self.canvases:
            canvas.remove()
