"""Draws the glass. A lone column is a vase, and anything else is leaded panes."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Box, Cell, Lattice, as_array
from diedie.tower.level import Level
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import Mesh, joined
from diedie.ui.scene.drawing.confetti import Confetti, Flakes
from diedie.ui.scene.drawing.entity import Crystal, MeshEntity, SceneEntity
from diedie.ui.scene.drawing.sides import uncovered_by_side
from diedie.ui.scene.drawing.thick_lines import box_outlines
from diedie.ui.scene.terrain.finish import MOST_OUTLINES
from diedie.ui.toolkit import theme

_SHARDS = Flakes((theme.CREAM, *colours.STAINED_GLASS), 150, 0.3, 0.55, 7.0, 3.0)
_LEAD = theme.rgba("e9f4f0", 0.75)


class Glass(SceneEntity):
    """Draws the boxes of glass that are whole, and the shards of one that a die has broken."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        super().__init__(parent)
        self._level, self._whole = level, list[Box]()
        self._panes, self._leading, self._shards = Crystal(self, order=6), MeshEntity(self), Confetti(self, _SHARDS)
        self._leading.set_depth_write(False)
        self._leading.set_bin("fixed", 6)

    def follow(self, struck: Sequence[Cell]) -> None:
        level, whole = self._level, [box for box in self._level.glass if not any(map(box.holds, struck))]
        self._shards.stop()
        if whole == self._whole:
            return
        self._whole, vases = whole, [box for box in whole if _is_a_vase(box, level)]
        cells = {cell for box in set(whole) - set(vases) for cell in box.cells()} & level.glass_cells
        self._panes.reshape(joined([_panes(cells, level.lattice), *map(_vase, vases)]))
        leaded = [Box(cell, cell) for cell in sorted(cells)] if len(cells) <= MOST_OUTLINES else whole[:MOST_OUTLINES]
        # A vase does not fill its cells, and it is those that must be kept clear.
        bounds = box_outlines(level.blocks_of(vases[:MOST_OUTLINES]), 0.018).tinted(theme.faded(_LEAD, 0.45))
        self._leading.reshape(joined([box_outlines(level.blocks_of(leaded), 0.03).tinted(_LEAD), bounds]))

    def shatter(self, struck: Sequence[Cell]) -> None:
        cells = as_array([cell for box in self._level.glass if any(map(box.holds, struck)) for cell in box.cells()])
        self._shards.burst(self._level.lattice.middles(cells[:: len(cells) // _SHARDS.pieces + 1]))

    def advance(self, seconds: float) -> None:
        self._shards.advance(seconds)


def _is_a_vase(box: Box, level: Level) -> bool:
    x, y, z = box.low
    is_column = level.lattice is Lattice.CUBE and box.low[::2] == box.high[::2] and 2 <= box.volume <= 5
    return is_column and (y == 0 or (x, y - 1, z) in level.stone_cells) and level.stone_cells.isdisjoint(box.cells())


def _vase(box: Box) -> Mesh:
    colour = colours.STAINED_GLASS[sum(box.low) % len(colours.STAINED_GLASS)]
    return assets.model("vase").copies(box.low, [(1, box.volume, 1)], tints=theme.faded(colour, 0.5))


def _panes(cells: set[Cell], lattice: Lattice) -> Mesh:
    faces, stains = [], np.array([theme.faded(colour, 0.46) for colour in colours.STAINED_GLASS])
    for number, shown in enumerate(uncovered_by_side(lattice, cells)):
        tints = stains[shown @ (1, 3, 2) % len(stains)]
        faces.append(assets.model("cube").side(number).copies(lattice.middles(shown), 0.99, tints=tints))
    return joined(faces)
