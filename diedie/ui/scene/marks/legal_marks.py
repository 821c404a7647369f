"""Draws the one mark of each cell where the die in hand can go."""

from collections.abc import Collection, Mapping
from functools import cache
from operator import itemgetter

import numpy as np
from panda3d.core import DepthTestAttrib, NodePath, RenderAttrib

from diedie.tower.lattice import Cell, Floats, Lattice, as_array
from diedie.tower.structure import Structure
from diedie.ui.art.marks import MARK_SHAPES, Mark
from diedie.ui.engine.mesh import Mesh, joined
from diedie.ui.scene.drawing.badges import Badges, cross, flat_shape
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import thick_lines
from diedie.ui.toolkit import theme

_SIZE = 0.68  # of the square that a mark is drawn in, as a share of a die
_STEM = theme.rgba("d8ffe6", 0.7)
_HIDDEN_SIZE = 0.5
_HIDDEN_OPACITY = (8, 40), (0.8, 0.4)  # by the number of marks: the fewer there are, the more each one matters


class LegalMarks(SceneEntity):
    """Floats a mark in the middle of each legal cell. One behind dice or stone shows through, smaller and fainter."""

    def __init__(self, parent: NodePath, lattice: Lattice) -> None:
        super().__init__(parent)
        self.shown: Mapping[Cell, Mark] = {}
        self._lattice = lattice
        self._stems = MeshEntity(self)
        self._hidden, self._in_sight, self._closed = Badges(self), Badges(self), Badges(self)
        self._hidden.set_attrib(DepthTestAttrib.make(RenderAttrib.M_greater))
        self.set_depth_write(False)
        self.set_bin("fixed", 1)  # over glass and ice, and under the ghost

    def mark(self, marks: Mapping[Cell, Mark], structure: Structure) -> None:
        if marks == self.shown:
            return
        if marks.keys() != self.shown.keys() and self._lattice is Lattice.CUBE:
            self._stems.reshape(self._stems_to(marks, structure))
        self.shown = marks
        middles = {mark: self._middles([cell for cell in marks if marks[cell] is mark]) for mark in Mark}
        for part, size in ((self._in_sight, _SIZE), (self._hidden, _HIDDEN_SIZE)):
            part.reshape(joined(mark_mesh(mark, size).copies(places) for mark, places in middles.items()))
        self._hidden.set_alpha_scale(float(np.interp(len(marks), *_HIDDEN_OPACITY)))

    def show_closed(self, structure: Structure | None) -> None:
        """Put a small cross in each closed cell, since a puzzle turns on where a cascade cannot go."""
        middles = self._middles(structure.closed_cells() if structure else [])
        marks = (cross(0.125, 0.036), theme.faded(theme.INK, 0.6)), (cross(0.11, 0.018), theme.faded(theme.MUTED, 0.85))
        self._closed.reshape(joined(shape.copies(middles, tints=colour) for shape, colour in marks))

    def _stems_to(self, cells: Collection[Cell], structure: Structure) -> Mesh:
        """Join each mark to the lowest die beside it, or its depth could not be judged. A wall has no depth."""
        middles = self._middles(cells)
        ways = self._middles([min(structure.dice_around(cell), key=itemgetter(1)) for cell in cells]) - middles
        return thick_lines(np.stack([middles + 0.1 * ways, middles + 0.5 * ways], axis=1), 0.028).tinted(_STEM)

    def _middles(self, cells: Collection[Cell]) -> Floats:
        return self._lattice.middles(as_array(list(cells)))


@cache
def mark_mesh(mark: Mark, size: float = _SIZE) -> Mesh:
    return joined(
        flat_shape([point * size for point in outline], hole).tinted(colour)
        for outline, colour, hole in MARK_SHAPES[mark]
    )
