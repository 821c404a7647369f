"""Marks the cells where the die in hand can go. The marks are always shown, so they are faint."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath

from diedie.tower.dice import Die
from diedie.tower.lattice import Cell, Lattice, as_array
from diedie.tower.level import Luck
from diedie.tower.structure import Structure
from diedie.ui.art.colours import LEGAL
from diedie.ui.art.die_models import LAYER_HEIGHTS
from diedie.ui.engine.mesh import NORMAL, POSITION, TINT, Mesh, joined
from diedie.ui.input.aiming import Slice
from diedie.ui.scene.drawing.badges import Badges, band_triangles, cross, ring
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.sides import SIDES
from diedie.ui.toolkit import theme

_FRAME_WIDTH, _RIM_WIDTH = 0.05, 0.016
_RIM = theme.rgba("0b3a4a", 0.8)


class _Fit(NamedTuple):
    reach: float  # from the middle of the face
    height: float  # above it


_USUAL_FIT = _Fit(0.42, 0.006)  # clear of the pips, and on the flat of the face
_WIDE_FIT = _Fit(0.49, LAYER_HEIGHTS[0] + 0.004)  # clear of the shape on a special or weightless die


class LegalMarks(SceneEntity):
    """Frames each face that leads to a legal cell. A wall's faces are edge on, so there it rings the cell."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._frames, self._rings, self._closed = MeshEntity(self), Badges(self), Badges(self)
        self._frames.set_shader_input("glow", 1.0)
        self.set_depth_write(False)
        self.set_bin("fixed", 1)

    def mark(self, structure: Structure, cells: Sequence[Cell], cut: Slice | None) -> None:
        lattice = structure.level.lattice
        if structure.level.luck is Luck.WORST:
            self._mark_closed(structure if cells else None)
        if lattice is Lattice.HEX:
            middles = lattice.middles(as_array(cells))
            rim, face = (ring(0.17 + more, 0.115 - more) for more in (0.022, 0))
            self._rings.reshape(joined([rim.copies(middles, tints=_RIM), face.copies(middles, tints=LEGAL)]))
            return
        frames = []
        for side in SIDES:
            behind = ((x - side[0], y - side[1], z - side[2]) for x, y, z in cells)
            dice = [die for die in behind if die in structure.dice and not (cut and die in cut)]
            for fit in (_USUAL_FIT, _WIDE_FIT):
                chosen = [cell for cell in dice if _fit_on(structure.dice[cell]) == fit]
                frames.append(_frame(side, fit).copies(lattice.middles(as_array(chosen))))
        self._frames.reshape(joined(frames))

    def _mark_closed(self, structure: Structure | None) -> None:
        """A puzzle turns on where a cascade cannot go, so there each closed cell has a small cross."""
        middles = structure.level.lattice.middles(as_array(structure.closed_cells())) if structure else np.zeros((0, 3))
        marks = (cross(0.125, 0.036), theme.faded(theme.INK, 0.6)), (cross(0.11, 0.018), theme.faded(theme.MUTED, 0.85))
        self._closed.reshape(joined(shape.copies(middles, tints=colour) for shape, colour in marks))


def _fit_on(die: Die) -> _Fit:
    return _WIDE_FIT if die.trait or not die.weight else _USUAL_FIT


@cache
def _frame(side: Cell, fit: _Fit) -> Mesh:
    """Make a light frame for one side of a die, between two dark lines so that it shows on white and yellow too."""
    across, up = (np.roll(np.abs(side), by) for by in (1, 2))
    quarter = np.array([1 + 0.84j, 0.84 + 1j])
    loop = np.concatenate([quarter * 1j**turn for turn in range(4)])
    bands = []
    rims = [(outer, _RIM_WIDTH, _RIM) for outer in (fit.reach + _RIM_WIDTH, fit.reach - _FRAME_WIDTH)]
    for outer, width, colour in (fit.reach, _FRAME_WIDTH, LEGAL), *rims:
        points = np.concatenate([loop * outer, loop * (outer - width)])[:, None]
        vertices = np.zeros((len(points), 12), dtype=np.float32)
        vertices[:, POSITION] = points.real * across + points.imag * up + (0.5 + fit.height) * np.array(side)
        vertices[:, NORMAL], vertices[:, TINT] = side, colour
        bands.append(Mesh(vertices, band_triangles(len(loop))[:, :: -sum(side)]))
    return joined(bands)
