"""Works out the shade where cubes meet, at the corners of their faces."""

from functools import cache

import numpy as np

from diedie.tower.lattice import Floats, Ints, Lattice
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NORMAL, POSITION, TINT, UV, Mesh

_LIGHT = np.array([1.0, 0.8, 0.64, 0.54, 0.46], dtype=np.float32)  # by how many cells at a corner are filled
_SPAN = 1 << 20  # more cells than any level has along an axis


def light_at_corners(lattice: Lattice, cubes: Ints, solid: Ints) -> Floats:
    """Return the brightness of the cubes' corners, indexed by cube, side and corner. The table counts as solid."""
    if not len(cubes):
        return np.ones((0, 6, 4))
    filled, light = np.sort(_keys(solid)), np.empty((len(cubes), 24))
    for parity in (0, 1):
        chosen = cubes[:, 1] % 2 == parity
        steps, probes = _steps(lattice, parity)
        keys = _keys(cubes[chosen])[:, None] + _keys(steps)
        is_filled = np.append(filled, _SPAN**3)[np.searchsorted(filled, keys)] == keys
        is_filled |= cubes[chosen, 1:2] + steps[:, 1] < 0
        light[chosen] = _LIGHT[is_filled[:, probes].sum(axis=2)]
    return light.reshape(-1, 6, 4)


def shaded(copies: Mesh, model: Mesh, light: Floats) -> Mesh:
    """Darkens copies of a model whose sides are those of `light`, and blends the corners' light across each."""
    u, v = model.vertices[:, UV].reshape(light.shape[1], -1, 2).transpose(2, 0, 1)
    shares = np.stack([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v], axis=-1)
    copies.vertices[:, TINT][:, :3] *= np.einsum("csk,svk->csv", light, shares).reshape(-1, 1)
    return copies


@cache
def _steps(lattice: Lattice, row: int) -> tuple[Ints, Ints]:
    """Return the offsets from a cell in this row to those round it, and which four meet in front of each corner."""
    cube = assets.model("cube").vertices
    corners, normals = cube[:, POSITION], cube[:, NORMAL]
    outwards = np.sign(corners) - normals
    sideways = np.cross(normals, outwards)
    quarters = np.stack([outwards, -outwards, sideways, -sideways], axis=1)
    x, y, z = (lattice.middle((0, row, 0)) + (corners + normals / 4)[:, None] + quarters / 4).reshape(-1, 3).T
    cells = np.stack([np.round(x - lattice.stagger * (np.floor(y) % 2)), np.floor(y) - row, np.round(z)], axis=1)
    steps, probes = np.unique(cells.astype(np.int64), axis=0, return_inverse=True)
    return steps, probes.reshape(24, 4)


def _keys(cells: Ints) -> Ints:
    """Pack each cell into one number, so that cells can be sorted and searched."""
    keys: Ints = (cells[:, 0] * _SPAN + cells[:, 1]) * _SPAN + cells[:, 2]
    return keys
