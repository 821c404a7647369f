"""Screens read the mouse, the keyboard and the gamepads through this module."""

from diedie.ui.engine.gamepads import PadButton
from diedie.ui.engine.window import Engine
from diedie.ui.input.keymap import button_name
from diedie.ui.toolkit.canvas import Overlay
from diedie.ui.toolkit.geometry2d import Point2D


class InputState:
    """Knows where the pointer is, which keys are held, and which device the player last used."""

    def __init__(self, engine: Engine, overlay: Overlay) -> None:
        self.is_off_mouse = False  # since a key or a pad moved the cursor or the focus, and until the mouse next moves
        self.pads = engine.pads
        self._engine, self._overlay = engine, overlay

    @property
    def is_on_pad(self) -> bool:
        return self._overlay.is_on_pad

    @is_on_pad.setter
    def is_on_pad(self, is_on_pad: bool) -> None:
        self._overlay.is_on_pad = is_on_pad
        self._engine.hide_pointer(is_on_pad)

    @property
    def choosing_key(self) -> str:
        """This names the button that chooses whatever has the focus. It is empty while the mouse is in use."""
        return button_name(PadButton.A if self.is_on_pad else "enter") if self.is_off_mouse else ""

    @property
    def pointer(self) -> Point2D | None:
        """This is the pointer's position in points. While the mouse is not in use, it is the middle of the focus."""
        return self._overlay.pointer

    @property
    def mouse(self) -> Point2D | None:
        """This is the real mouse's position in pixels, even while it is not in use."""
        return self._engine.pointer

    @property
    def held(self) -> set[str]:
        return self._engine.buttons.held

    @property
    def has_window_focus(self) -> bool:
        return self._engine.is_in_front

    def is_held(self, modifier: str) -> bool:
        return self._engine.buttons.is_held(modifier)
