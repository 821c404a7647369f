"""Screens read the mouse and the keyboard through this module."""

from diedie.ui.engine.window import Engine
from diedie.ui.toolkit.canvas import Overlay
from diedie.ui.toolkit.geometry2d import Point2D


class InputState:
    """Knows where the pointer is, which keys are held, and whether the player last used the keyboard."""

    def __init__(self, engine: Engine, overlay: Overlay) -> None:
        self.is_on_keyboard = False  # until the mouse next moves
        self._engine, self._overlay = engine, overlay

    @property
    def pointer(self) -> Point2D | None:
        """This is the pointer's position in points. While the keyboard is in use, it is the middle of the focus."""
        return self._overlay.pointer

    @property
    def mouse(self) -> Point2D | None:
        """This is the real mouse's position in pixels, even while the keyboard is in use."""
        return self._engine.pointer

    @property
    def held(self) -> set[str]:
        return self._engine.buttons.held

    @property
    def has_window_focus(self) -> bool:
        return self._engine.is_in_front

    def is_held(self, modifier: str) -> bool:
        return self._engine.buttons.is_held(modifier)
