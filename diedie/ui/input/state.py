"""What the player is pointing with, and where."""

from diedie.ui.engine.window import Engine
from diedie.ui.toolkit.canvas import Overlay
from diedie.ui.toolkit.geometry2d import Point2D


class InputState:
    """The mouse and the keyboard as a screen may read them."""

    def __init__(self, engine: Engine, overlay: Overlay) -> None:
        self.is_on_keyboard = False  # until the mouse next moves
        self._engine, self._overlay = engine, overlay

    @property
    def pointer(self) -> Point2D | None:
        """In points. The focus stands in for it while the keyboard is in use."""
        return self._overlay.pointer

    @property
    def mouse(self) -> Point2D | None:
        """In pixels, whatever is in use."""
        return self._engine.pointer

    @property
    def held(self) -> set[str]:
        return self._engine.buttons.held

    @property
    def has_window_focus(self) -> bool:
        return self._engine.is_in_front

    def is_held(self, modifier: str) -> bool:
        return self._engine.buttons.is_held(modifier)
