"""The selector moves, copies, mirrors and deletes what is selected in the editor."""

from collections.abc import Callable

from diedie.session.editor import EditorSession
from diedie.tower.editing.selection import Selection, mirror_image
from diedie.tower.lattice import Box, Cell
from diedie.tower.level import Level

Edit = Callable[[Callable[[Level], Level]], bool]  # changes the level by that function, and says whether it could


class Selector:
    """Holds the selection, and edits the level by it. Any other edit, or an undo, lets the selection go."""

    def __init__(self, session: EditorSession, edit: Edit) -> None:
        self._session, self._edit = session, edit
        self._selection: Selection | None = None
        self._level = session.level  # as the selection left it

    @property
    def selection(self) -> Selection | None:
        return self._selection if self._level is self._session.level else None

    def select(self, box: Box) -> None:
        self._selection, self._level = Selection.of(self._session.level, box), self._session.level

    def let_go(self) -> bool:
        """Drop the selection, and say whether there was one."""
        had_one, self._selection = self.selection is not None, None
        return had_one

    def move(self, by: Cell) -> None:
        if self.selection:
            self._become(self.selection.moved(by))

    def copy(self, way: Cell) -> None:
        if self.selection:
            self._become(self.selection.copied(way))

    def mirror(self, way: Cell) -> None:
        """Mirror the selection along that direction, or the whole level if nothing is selected."""
        axis = 0 if way[0] else 2
        if self.selection:
            self._become(self.selection.mirrored(axis))
        else:
            self._edit(lambda level: mirror_image(level, axis))

    def delete(self) -> None:
        if selection := self.selection:
            self._edit(lambda _: selection.rest)
            self.let_go()

    def _become(self, selection: Selection) -> None:
        # A move that goes nowhere, as into the table, would still renumber the dice.
        if selection != self._selection and self._edit(lambda _: selection.level):
            self._selection, self._level = selection, self._session.level
