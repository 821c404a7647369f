"""Turning the pointer and the cursor keys into moves of the pen."""

from collections.abc import Callable
from math import cos, radians

from diedie.session.editor import EditorSession
from diedie.tower.editing.pen import Pen
from diedie.tower.lattice import Cell, Lattice
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import CURSOR_WAYS
from diedie.ui.input.keymap import is_mouse
from diedie.ui.input.state import InputState
from diedie.ui.scene.draft_scene import DraftScene

_WHEEL = {"wheel_up": 1, "wheel_down": -1}


class PenInput:
    """A mouse button draws from where it goes down to where it comes up. A key is pressed once for each corner."""

    def __init__(
        self, state: InputState, session: EditorSession, scene: DraftScene, pen: Pen, draw: Callable[[Pen], None]
    ) -> None:
        self.pen = pen
        self.dragged_with: str | None = None
        self._state, self._session, self._scene, self._draw = state, session, scene, draw
        self._mouse = state.mouse
        self._follows_pointer = False  # a resting mouse must not pull the cursor back from the keys
        self._aimed: object = None

    def update(self, is_covered: bool, may_point: bool) -> None:
        state = self._state
        if self.dragged_with and (is_covered or self.dragged_with not in state.held):
            self.cancel()
        if state.mouse != self._mouse:
            self._mouse, self._follows_pointer = state.mouse, True
        if self._follows_pointer and (may_point or self.dragged_with):
            self._point()

    def press(self, button: str, command: Command | None) -> bool:
        if self.dragged_with and button in _WHEEL and self._session.level.lattice is Lattice.CUBE:
            self.climb(_WHEEL[button])
        elif command in CURSOR_WAYS:
            self._follows_pointer = False
            self._move(self._step(*CURSOR_WAYS[command]))
        elif command is Command.PLACE and button not in _WHEEL and is_mouse(button):
            self._follows_pointer, self.dragged_with = True, button
            self._point()
            self.pen = self.pen if self.pen.anchor else self.pen.put_down()
        elif command is Command.PLACE and self.pen.anchor:
            self._finish()
        elif command is Command.PLACE:
            self.pen = self.pen.put_down()
        else:
            return False
        return True

    def release(self, button: str) -> None:
        if button == self.dragged_with:
            self._point()
            self._finish()

    def climb(self, rows: int) -> None:
        # On a wall, the pointer would put the row straight back.
        self._follows_pointer &= self._session.level.lattice is Lattice.CUBE
        self._move((0, rows, 0))

    def cancel(self) -> bool:
        """Says whether a box was being drawn."""
        was_drawing, self.pen, self.dragged_with = self.pen.anchor is not None, self.pen.lifted(), None
        return was_drawing

    def _finish(self) -> None:
        pen = self.pen
        self.cancel()
        self._draw(pen)

    def _point(self) -> None:
        pointer, circumstances = self._state.pointer, (self._scene.camera.pose, self._session.draft.text)
        if pointer and (pointer, self.pen, circumstances) != self._aimed:
            self.pen = self._scene.pen_at(self.pen, pointer)
            self._aimed = pointer, self.pen, circumstances

    def _move(self, by: Cell) -> None:
        self.pen = self.pen.moved(by, self._session.level.lattice)
        if not self.dragged_with:
            self._scene.keep_in_view(self.pen.cursor)

    def _step(self, right: int, down: int) -> Cell:
        """Along whichever of the lattice's axes looks most like that way on screen."""
        yaw = self._scene.camera.goal.yaw
        if self._session.level.lattice is Lattice.HEX:
            return right * (1 if cos(radians(yaw)) >= 0 else -1), -down, 0
        turned = complex(right, -down) * 1j ** round(yaw / 90)
        return round(turned.real), 0, round(turned.imag)
