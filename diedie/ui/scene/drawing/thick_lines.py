"""Makes lines with thickness, since OpenGL's own are one pixel wide on many drivers."""

import numpy as np

from diedie.tower.lattice import Floats
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import Mesh


def thick_lines(ends: Floats, thickness: float) -> Mesh:
    """Make a square rod between each pair of points. `ends` is indexed by rod, end and axis."""
    along = ends[:, 1] - ends[:, 0]
    lengths = np.linalg.norm(along, axis=1, keepdims=True)
    along = along / np.maximum(lengths, 1e-9)
    across = np.cross(along, np.where(np.abs(along[:, 1:2]) > 0.9, (1.0, 0, 0), (0, 1.0, 0)))
    across /= np.maximum(np.linalg.norm(across, axis=1, keepdims=True), 1e-9)
    rotations = np.stack([along, across, np.cross(along, across)], axis=1)
    return assets.model("cube").copies(ends.mean(axis=1), lengths * (1, 0, 0) + thickness, rotations)


def box_outlines(blocks: Floats, thickness: float) -> Mesh:
    return thick_lines(edges_of(blocks), thickness)


def edges_of(blocks: Floats) -> Floats:
    """Return the ends of each block's twelve edges. `blocks` is indexed by block, low or high corner, and axis."""
    edges = [(corner, corner | axis) for corner in range(8) for axis in (1, 2, 4) if not corner & axis]
    is_high = (np.array(edges)[..., None] & (1, 2, 4)) > 0
    return np.where(is_high, blocks[:, None, None, 1], blocks[:, None, None, 0]).reshape(-1, 2, 3)
