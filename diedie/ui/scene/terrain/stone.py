"""Draws the level's stone, which fades wherever it hides the tower."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from diedie.tower.lattice import Box, Cell, Floats, Ints, Lattice, as_array
from diedie.tower.level import Level
from diedie.ui.art.places import Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import ATLAS_COLUMNS, ATLAS_ROWS, POSITION, TINT, Mesh, joined
from diedie.ui.scene.drawing.crevices import light_at_corners, shaded
from diedie.ui.scene.drawing.entity import GlowLayer, MeshEntity, SceneEntity
from diedie.ui.scene.drawing.sides import uncovered_by_side
from diedie.ui.scene.drawing.thick_lines import box_outlines
from diedie.ui.toolkit.theme import Rgba, rgba

_MOST_PIECES = 16  # each is a draw call
_FADED = 0.06  # any more would veil the dice, so it is the edges that show where faded stone is
_EDGE, _MOST_EDGED = rgba("fff4df", 0.4), 64
_SHADE_WIDTH, _SHADE, _MOST_SHADED = 0.9, 0.4, 64
_HIDING = 0.15  # the share of the tower that a piece may hide before it fades


class StonePiece(MeshEntity):
    """Draws a few boxes of stone, which fade together."""

    def __init__(self, parent: NodePath, level: Level, boxes: Sequence[Box], cells: set[Cell], stone: Ints) -> None:
        super().__init__(parent, masonry(cells, level.lattice, stone=stone))
        self.cells, self.hides_tower = cells, False
        self._blocks, self._opacity = level.blocks_of(boxes), 1.0
        self._edges = MeshEntity(
            GlowLayer(parent, glow=1), box_outlines(self._blocks[:_MOST_EDGED], 0.03).tinted(_EDGE)
        )
        self._edges.set_texture(assets.blank_texture())
        self._edges.set_bin("fixed", 5)
        self._edges.enabled = False
        self._may_fade = self._blocks[:, 1, 1].max() > min(cell[1] for cell, _ in level.dice)

    def decide_fading(self, eye: Floats, sights: Floats) -> None:
        if self._may_fade:
            crossings = (self._blocks[:, :, None] - eye) / sights
            enters, leaves = crossings.min(axis=1).max(axis=2), crossings.max(axis=1).min(axis=2)
            hidden = ((enters < leaves) & (enters < 1) & (leaves > 0)).any(axis=0)
            self.hides_tower = bool(hidden.mean() >= _HIDING)

    def advance(self, seconds: float) -> None:
        goal = _FADED if self.hides_tower else 1.0
        if self._opacity != goal:
            self._opacity = min(max(goal, self._opacity - 4 * seconds), self._opacity + 4 * seconds)
            is_solid = self._opacity > 0.999
            self.set_alpha_scale(self._opacity)
            self._edges.enabled = not is_solid
            self._edges.set_alpha_scale(1 - self._opacity)
            self.set_depth_write(is_solid)
            self.set_transparency(TransparencyAttrib.M_none if is_solid else TransparencyAttrib.M_alpha)
            if is_solid:
                self.clear_bin()
            else:
                # After the ghost and the marks, so that they show through it.
                self.set_bin("fixed", 5)


class Stone(SceneEntity):
    """Draws all of a level's stone. `cell in stone` is true if the cell has stone that is not faded."""

    def __init__(self, parent: NodePath, level: Level, place: Place) -> None:
        super().__init__(parent)
        self.set_texture(assets.scenery(f"{place.folder}/stone"))
        self._pieces = []
        stone = as_array([cell for box in level.stone for cell in box.cells()])
        foot = MeshEntity(GlowLayer(self, glow=1), _shade_round(level.blocks_of(level.stone)))
        foot.set_texture(assets.blank_texture())
        foot.set_depth_write(False)
        taken: set[Cell] = set()
        size = max(1, -(-len(level.stone) // _MOST_PIECES))
        for first in range(0, len(level.stone), size):
            boxes = level.stone[first : first + size]
            cells = {cell for box in boxes for cell in box.cells()} - taken
            taken |= cells
            self._pieces.append(StonePiece(self, level, boxes, cells, stone))

    def __contains__(self, cell: object) -> bool:
        return any(cell in piece.cells for piece in self._pieces if not piece.hides_tower)

    def decide_fading(self, eye: Floats, dice: Floats) -> None:
        """Decide what fades, given the middles of some of the tower's dice."""
        sights = dice - eye
        sights[sights == 0] = 1e-9
        for piece in self._pieces:
            piece.decide_fading(eye, sights)

    def advance(self, seconds: float) -> None:
        for piece in self._pieces:
            piece.advance(seconds)


def masonry(cells: set[Cell], lattice: Lattice, colour: Rgba = (1, 1, 1, 1), stone: Ints | None = None) -> Mesh:
    """Make the uncovered faces of these cells, shaded where they meet any `stone` that is given."""
    faces = []
    for number, shown in enumerate(uncovered_by_side(lattice, cells)):
        tiles = (shown @ (7, 13, 19) + number) % (ATLAS_COLUMNS * ATLAS_ROWS)
        face = assets.model("cube").side(number)
        mesh = face.copies(lattice.middles(shown), tiles=tiles, tints=colour)
        faces.append(
            mesh if stone is None else shaded(mesh, face, light_at_corners(lattice, shown, stone)[:, [number]])
        )
    return joined(faces)


def _shade_round(blocks: Floats) -> Mesh:
    """Make the shade on the mat round the blocks that stand on it."""
    low, high = blocks[blocks[:, 0, 1] == 0][:_MOST_SHADED].transpose(1, 0, 2)
    shade = assets.model("die").side(1)  # four rows of four, of which the inner ones are put under the block's corners
    places = shade.vertices[:, POSITION]
    is_outer = np.abs(places) > 0.4
    mesh = shade.copies(low, tints=(0, 0, 0, _SHADE))
    spread = np.where(places > 0, high[:, None], low[:, None]) + np.sign(places) * is_outer * _SHADE_WIDTH
    mesh.vertices[:, POSITION] = spread.reshape(-1, 3) * (1, 0, 1) + (0, 0.015, 0)
    mesh.vertices[np.tile(is_outer[:, ::2].any(axis=1), len(low)), TINT] = 0
    return mesh
