"""Chooses the sound that a die makes, by what it has struck."""

import numpy as np

from diedie.tower.ground import Ground
from diedie.tower.lattice import Cell, Floats

_REACH = 0.9  # from a tumbling die's middle to its corners


def placed_knock(ground: Ground, cell: Cell) -> str:
    """Name the sound of a placed die. Every die touches another, so stone or ice beside it decides the sound."""
    solid = [other for other in ground.level.lattice.neighbours(cell) if ground.is_solid(other)]
    if not solid:
        return "click"
    return "ice" if min(solid, key=lambda other: other[1]) in ground.level.ice_cells else "stone"


def tumbling_knock(blocks: Floats, middle: Floats) -> str:
    if middle[1] < _REACH:
        return "wood"
    gaps = np.linalg.norm(middle - np.clip(middle, blocks[:, 0], blocks[:, 1]), axis=1)
    return "stone" if (gaps < _REACH).any() else "clatter"
