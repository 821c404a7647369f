"""The level's stone, which fades wherever it hides the tower."""

from dataclasses import dataclass

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from diedie.tower.lattice import Cell, Floats, Lattice, as_array
from diedie.tower.level import Level
from diedie.ui import assets
from diedie.ui.faces import COLUMNS, ROWS
from diedie.ui.mesh import POSITION, TINT, Mesh, joined, new_part
from diedie.ui.scene.sides import SIDES, is_covered
from diedie.ui.theme import Paint

_MOST_PIECES = 16  # each is a draw call
_FADED = 0.2
_HIDING = 0.15  # the share of the tower that a piece may hide before it fades


@dataclass
class _Piece:
    part: NodePath
    cells: set[Cell]
    blocks: Floats
    may_fade: bool
    hides: bool = False
    opacity: float = 1.0


class Stone:
    """Its members are the cells that cannot be seen through."""

    def __init__(self, parent: NodePath, level: Level, colour: Paint) -> None:
        self._pieces = []
        taken: set[Cell] = set()
        lowest_die = min(cell[1] for cell, _ in level.dice)
        size = -(-len(level.stone) // _MOST_PIECES)
        for first in range(0, len(level.stone), size):
            boxes = level.stone[first : first + size]
            cells = {cell for box in boxes for cell in box.cells()} - taken
            taken |= cells
            part = new_part(parent, "stone", masonry(cells, level.lattice, colour))
            part.set_texture(assets.texture("stone"))
            blocks = np.array([block for box in boxes for block in box.blocks(level.lattice)])
            self._pieces.append(_Piece(part, cells, blocks, may_fade=blocks[:, 1, 1].max() > lowest_die))

    def __contains__(self, cell: object) -> bool:
        return any(cell in piece.cells for piece in self._pieces if not piece.hides)

    def look_past(self, eye: Floats, dice: Floats) -> None:
        """Decide what fades, given the middles of some of the tower's dice."""
        sights = dice - eye
        sights[sights == 0] = 1e-9
        for piece in self._pieces:
            if piece.may_fade:
                crossings = (piece.blocks[:, :, None] - eye) / sights
                enters, leaves = crossings.min(axis=1).max(axis=2), crossings.max(axis=1).min(axis=2)
                hidden = ((enters < leaves) & (enters < 1) & (leaves > 0)).any(axis=0)
                piece.hides = bool(hidden.mean() >= _HIDING)

    def update(self, seconds: float) -> None:
        for piece in self._pieces:
            goal = _FADED if piece.hides else 1.0
            if piece.opacity != goal:
                piece.opacity += min(max(goal - piece.opacity, -4 * seconds), 4 * seconds)
                is_solid = piece.opacity > 0.999
                piece.part.set_alpha_scale(piece.opacity)
                piece.part.set_transparency(TransparencyAttrib.M_none if is_solid else TransparencyAttrib.M_alpha)
                if is_solid:
                    piece.part.clear_bin()
                else:
                    # After the ghost and the marks, so that they show through it.
                    piece.part.set_bin("fixed", 5)


def masonry(cells: set[Cell], lattice: Lattice, colour: Paint) -> Mesh:
    faces = []
    for number, side in enumerate(SIDES):
        shown = as_array([cell for cell in cells if not is_covered(lattice, cells, cell, side)])
        tiles = (shown @ (7, 13, 19) + number) % (COLUMNS * ROWS)
        faces.append(assets.model("cube").side(number).copies(lattice.middles(shown), tiles=tiles, tints=colour))
    mesh = joined(faces)
    # Less light reaches the foot of a wall.
    mesh.vertices[mesh.vertices[:, POSITION][:, 1] < 0.01, TINT] *= (0.72, 0.7, 0.7, 1)
    return mesh
