"""The pointer and the cursor keys move the editor's pen."""

from math import cos, dist, radians

from diedie.session.editor import EditorSession
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.lattice import Cell, Lattice
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import CURSOR_WAYS
from diedie.ui.input.keymap import is_mouse
from diedie.ui.input.state import InputState
from diedie.ui.scene.draft_scene import DraftScene
from diedie.ui.screens.editor.selector import Edit, Selector
from diedie.ui.toolkit.geometry2d import Point2D

_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_SLIP = 5  # points that the pointer may move in a click that is no drag


class PenInput:
    """A mouse button draws from where it goes down to where it comes up. A key is pressed once for each corner."""

    def __init__(self, state: InputState, session: EditorSession, scene: DraftScene, pen: Pen, edit: Edit) -> None:
        self.pen, self.selector = pen, Selector(session, edit)
        self.dragged_with: str | None = None
        self._state, self._session, self._scene, self._edit = state, session, scene, edit
        self._pressed_at: Point2D | None = None  # until the drag has left it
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
        elif command in CURSOR_WAYS and self._is_nudging:
            self.selector.move(self.step(*CURSOR_WAYS[command]))
        elif command in CURSOR_WAYS:
            self._follows_pointer = False
            self._move(self.step(*CURSOR_WAYS[command]))
        elif command is Command.PLACE and button not in _WHEEL and is_mouse(button):
            self._follows_pointer, self.dragged_with = True, button
            self._point()
            self._pressed_at = self._state.pointer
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
        if self._is_nudging:
            self.selector.move((0, rows, 0))
            return
        # On a wall, the pointer would put the row straight back.
        self._follows_pointer &= self._session.level.lattice is Lattice.CUBE
        self.pen = self.pen.moved((0, rows, 0), self._session.level.lattice)
        if not self.dragged_with:
            self._scene.keep_row_in_view(self.pen.row)

    def take(self, pen: Pen) -> None:
        self.pen = pen
        if pen.tool is not Tool.SELECT:
            self.selector.let_go()

    @property
    def carried_by(self) -> Cell | None:
        """Return how far the selection has been dragged, if a drag began inside it."""
        anchor, selection = self.pen.anchor, self.selector.selection
        if not (self.dragged_with and anchor and selection and selection.box.holds(anchor)):
            return None
        x, y, z = (to - start for to, start in zip(self.pen.cursor, anchor, strict=True))
        return x, y, z

    @property
    def _is_nudging(self) -> bool:
        return self.selector.selection is not None and not self.pen.anchor

    def cancel(self) -> bool:
        """Drop the box that is being drawn, and say whether there was one."""
        was_drawing, self.pen, self.dragged_with = self.pen.anchor is not None, self.pen.lifted(), None
        return was_drawing

    def _finish(self) -> None:
        pen, carried_by = self.pen, self.carried_by
        self.cancel()
        if carried_by and any(carried_by):
            self.selector.move(carried_by)
        elif pen.tool is Tool.SELECT:
            self.selector.select(pen.box)
        else:
            self._edit(pen.drawn_on)

    def _point(self) -> None:
        pointer, circumstances = self._state.pointer, (self._scene.camera.pose, self._session.draft.text)
        if pointer and self.pen.anchor and self._pressed_at and dist(pointer, self._pressed_at) < _SLIP:
            return
        self._pressed_at, on_faces = None, not self._state.is_held("shift")
        if pointer and (pointer, self.pen, on_faces, circumstances) != self._aimed:
            self.pen = self._scene.pen_at(self.pen, pointer, on_faces)
            self._aimed = pointer, self.pen, on_faces, circumstances

    def _move(self, by: Cell) -> None:
        self.pen = self.pen.moved(by, self._session.level.lattice)
        if not self.dragged_with:
            self._scene.keep_in_view(self.pen.cursor)

    def step(self, right: int, down: int) -> Cell:
        """Return a step along whichever of the lattice's axes looks most like that direction on screen."""
        yaw = self._scene.camera.goal.yaw
        if self._session.level.lattice is Lattice.HEX:
            return right * (1 if cos(radians(yaw)) >= 0 else -1), -down, 0
        turned = complex(right, -down) * 1j ** round(yaw / 90)
        return round(turned.real), 0, round(turned.imag)
