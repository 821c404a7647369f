"""Draws what the editor's pen adds to the scene: the grid round it, its box, the selection, and any die at fault."""

from functools import cache
from itertools import product

import numpy as np
from panda3d.core import NodePath

from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.lattice import Box, Cell, Floats, Lattice, as_array
from diedie.ui.art import colours
from diedie.ui.art.faces import dice_mesh, tile_of
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING, POSITION, TINT, Mesh, joined
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import box_outlines, thick_lines
from diedie.ui.toolkit import theme

TOOL_COLOURS = {
    Tool.STONE: theme.CREAM,
    Tool.DIE: theme.HINT,
    Tool.FINISH: theme.GOLD,
    Tool.ERASE: theme.BAD,
    Tool.ICE: colours.ICE,
    Tool.GLASS: colours.GLASS,
    Tool.GEM: colours.GEM,
    Tool.SELECT: theme.MUTED,
}

_RADIUS = 7  # cells, at which the grid has faded away
_MOST_GHOSTS = 100  # dice


class PenGrid(SceneEntity):
    """Draws the grid and the outlines, and moves them with the editor's pen."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._lines, self._ghosts = MeshEntity(self), MeshEntity(self)
        self._glass, self._outlines = MeshEntity(self), MeshEntity(self)
        self._ghosts.set_texture(assets.texture("dice"))
        self._ghosts.set_alpha_scale(0.6)
        for order, part in enumerate([self._lines, self._ghosts, self._glass], start=2):
            part.set_bin("fixed", order)
            part.set_depth_write(False)
        # The cursor may be inside stone, or round the back.
        self._outlines.set_depth_test(False)
        self._outlines.set_bin("fixed", 12)
        self._shown: object = None

    def follow(self, pen: Pen, lattice: Lattice, culprit: Cell | None, selected: Box | None) -> None:
        if (pen, lattice, culprit, selected) == self._shown:
            return
        self._shown = pen, lattice, culprit, selected
        self._lines.reshape(_lines(lattice))
        self._lines.position = lattice.middle((pen.cursor[0], pen.row, pen.cursor[2]))
        colour, blocks = TOOL_COLOURS[pen.tool], _blocks(pen.box, lattice)
        has_ghosts = pen.tool is Tool.DIE and pen.box.volume <= _MOST_GHOSTS
        middles = lattice.middles(as_array(list(pen.box.cells()) if has_ghosts else []))
        self._ghosts.reshape(dice_mesh(assets.model("die"), middles, tile_of(pen.die), 1.01))
        glass = assets.model("cube").copies(blocks.mean(axis=1), blocks[:, 1] - blocks[:, 0] + 0.02)
        footprint = _footprint(blocks[0]) if lattice is Lattice.CUBE and pen.box.low[1] else NOTHING
        self._glass.reshape(joined([footprint, NOTHING if has_ghosts else glass.tinted(theme.faded(colour, 0.35))]))
        at_fault = _rimmed(_blocks(Box(culprit, culprit), lattice), theme.BAD) if culprit else NOTHING
        picked = _rimmed(_around(_blocks(selected, lattice)), theme.GOOD) if selected else NOTHING
        self._outlines.reshape(joined([at_fault, _rimmed(blocks, colour), picked]))


def _blocks(box: Box, lattice: Lattice) -> Floats:
    return np.array(list(box.blocks(lattice)))


def _around(blocks: Floats) -> Floats:
    return np.array([(blocks[:, 0].min(axis=0) - 0.05, blocks[:, 1].max(axis=0) + 0.05)])


def _rimmed(blocks: Floats, colour: theme.Rgba) -> Mesh:
    return joined([box_outlines(blocks, 0.08).tinted(theme.INK), box_outlines(blocks, 0.04).tinted(colour)])


def _footprint(block: Floats) -> Mesh:
    """Mark the table under a block, with a line up to each corner, so that high and near is not taken for far."""
    (x0, bottom, z0), (x1, _, z1) = block
    legs = thick_lines(np.array([[(x, 0, z), (x, bottom, z)] for x, z in product((x0, x1), (z0, z1))]), 0.02)
    patch = assets.model("cube").copies(((x0 + x1) / 2, 0, (z0 + z1) / 2), [(x1 - x0, 0.04, z1 - z0)])
    return joined([patch.tinted(theme.faded(theme.INK, 0.35)), legs.tinted(theme.faded(theme.CREAM, 0.35))])


@cache
def _lines(lattice: Lattice) -> Mesh:
    """Make the grid round a cell's middle. It lies on the floor of the row or, on the hex lattice, on the wall."""
    ends = []
    for across, along in product(range(-_RADIUS, _RADIUS + 1), repeat=2):
        x, near, far = across - 0.5 + lattice.stagger * (along % 2), along - 0.5, along + 0.5
        for edge in (((x, near), (x + 1, near)), ((x, near), (x, far))):
            ends.append([(u, v, -0.5) if lattice is Lattice.HEX else (u, -0.5, v) for u, v in edge])
    mesh = thick_lines(np.array(ends), 0.04 if lattice is Lattice.HEX else 0.026).tinted(theme.CREAM)
    distances = np.linalg.norm(mesh.vertices[:, POSITION], axis=1)
    mesh.vertices[:, TINT][:, 3] = np.clip(0.6 * (1 - distances / _RADIUS), 0, 0.4)
    return mesh
