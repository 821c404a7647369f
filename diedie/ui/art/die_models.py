"""A special die's model is a plain die's, with its trait's casing and window laid on each side."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from diedie.tower.dice import Trait
from diedie.ui.art.faces import casing_tiles, dice_mesh
from diedie.ui.art.outlines import Outline, anticlockwise
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NORMAL, POSITION, TINT, UV, Mesh, joined

# Of each layer above the die's side. If they were closer, the software renderer would mix them up.
LAYER_HEIGHTS = 0.008, 0.02, 0.026


class DieModel(NamedTuple):
    mesh: Mesh
    is_casing: NDArray[np.bool_]  # for each vertex; the others show the die's face

    def side(self, number: int) -> "DieModel":
        return DieModel(self.mesh.side(number), np.split(self.is_casing, 6)[number])

    def copies(
        self, places: ArrayLike, tiles: ArrayLike, sizes: ArrayLike | None = None, rotations: ArrayLike | None = None
    ) -> Mesh:
        """Return one mesh with a die at each place, which shows its tile of the dice's texture."""
        dice = dice_mesh(self.mesh, places, tiles, sizes, rotations)
        if self.is_casing.any():
            casings = dice_mesh(self.mesh, places, casing_tiles(tiles))
            chosen = np.resize(self.is_casing, len(dice.vertices))
            dice.vertices[chosen, UV] = casings.vertices[chosen, UV]
        return dice


@cache
def die_model(name: str, trait: Trait | None) -> DieModel:
    """Return the cube of that name in models/, with the trait's casing if there is one."""
    cube = assets.model(name)
    if trait is None:
        return DieModel(cube, np.zeros(len(cube.vertices), dtype=bool))
    look, parts = TRAIT_LOOKS[trait], []
    for side in range(6):
        parts.append((cube.side(side).tinted(look.material.body), True))
        for height, (outlines, colour) in zip(LAYER_HEIGHTS, look.layers, strict=True):
            for outline in outlines:
                shape = _on_side(side, outline, height, 0 if colour else look.pips_at)
                parts.append((shape.tinted(colour) if colour else shape, colour is not None))
    is_casing = np.concatenate([np.full(len(mesh.vertices), is_casing) for mesh, is_casing in parts])
    return DieModel(joined(mesh for mesh, _ in parts), is_casing)


def _on_side(side: int, outline: Outline, height: float, texture_middle: complex) -> Mesh:
    """Fill an outline just above one side of a cube, the same way up as that side's texture."""
    corners = assets.model("cube").side(side).vertices
    out, (across, up) = corners[0, NORMAL], corners[1:3, POSITION] - corners[0, POSITION]
    points = np.array(anticlockwise(outline))[:, None]
    vertices = np.zeros((len(points), 12), dtype=np.float32)
    vertices[:, POSITION] = points.real * across + points.imag * up + (0.5 + height) * out
    vertices[:, UV] = np.hstack([(points - texture_middle).real, (points - texture_middle).imag]) + 0.5
    vertices[:, NORMAL], vertices[:, TINT] = out, 1
    fan = [(0, corner, corner + 1) for corner in range(1, len(points) - 1)]
    return Mesh(vertices, np.array(fan, dtype=np.uint32))
