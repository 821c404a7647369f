"""Some cascades close a gem off for good."""

from functools import lru_cache

import numpy as np

from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, full_sides
from diedie.tower.lattice import Cell, Flags, as_array
from diedie.tower.structure import Structure

_LONGEST_LANE = 12


def closes_a_gem(cascades: Cascades) -> Flags:
    """Mark the cascades that close a gem's own cell, or a cell of the one lane that leads to it."""
    patch, count = cascades.patch, len(cascades.origins)
    closes = np.zeros(count, dtype=np.bool_)
    for gem in cascades.structure.gems_left:
        is_joined = np.zeros(count, dtype=np.bool_)
        for cell in lane_to(gem, cascades.structure):
            is_joined |= cascades.fill(cell)
            (spot,) = patch.index(as_array([cell]))
            if spot != NOWHERE:
                closes |= ~is_joined & full_sides(patch.counters(cascades.keys, np.full(count, spot))).any(axis=0)
    return closes


@lru_cache(maxsize=64)
def lane_to(gem: Cell, structure: Structure) -> list[Cell]:
    """List the cells from the gem outwards, for as long as there is only one way on."""
    lane = [gem]
    while not structure.dice_around(lane[-1]) and len(lane) < _LONGEST_LANE:
        onward = set(filter(structure.is_free, structure.level.lattice.neighbours(lane[-1]))).difference(lane)
        if len(onward) != 1:
            break
        lane += onward
    return lane
