"""This estimates the chance of winning from the walls that cascades leave on the hex lattice.

A wall seals itself far more easily than a tower does, and in ways too intricate for a formula, so a network judges it.
"""

from functools import lru_cache

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE
from diedie.tower.lattice import Box, Floats, as_array
from diedie.tower.level import Level
from diedie.tower.players.distances import finish_distances
from diedie.tower.players.network import fitted_network
from diedie.tower.players.wall_features import features_of
from diedie.tower.players.walls import WallRegion, Walls

_REACH = 8  # a cascade's last die lies five steps out, the cell that it opens six, and their surroundings eight
_SIGHT = 24  # open cells further than this from the front are left out
_WAYPOINT = 10  # steps: about the longest way to the finish that the network was fitted to

_region = lru_cache(maxsize=8)(WallRegion)


def wall_chances(cascades: Cascades, footing: Footing, goal: Level, turns_left: float) -> Floats:
    """Estimate the chance to win after each cascade, if it stands short of the goal with that many turns left."""
    structure = cascades.structure
    cells = as_array(sorted(structure.open))
    distances = finish_distances(goal).distances(cells)
    in_sight = cells[np.abs(cells - cells[distances.argmin()]).max(axis=1) <= _SIGHT]
    (left, bottom, _), (right, top, _) = in_sight.min(axis=0).tolist(), in_sight.max(axis=0).tolist()
    box = Box((left - _REACH, max(1, bottom - _REACH), 0), (right + _REACH, top + _REACH, 0))
    region = _region(goal, box, structure.turns + 1)

    paths = cascades.paths
    walls = Walls.of(structure, region, footing).copies(np.zeros(paths.shape[1], dtype=np.int64))
    for die, indices in zip(cascades.kind.dice, paths, strict=True):
        dice = cascades.patch.cells(indices)
        laid = np.flatnonzero((indices != NOWHERE) & region.holds(dice))
        walls.glue(laid, region.index(dice[laid]), die.colour.limit, die.weight)

    # A finish too far off to judge is aimed at by way of a nearer one.
    to_go = max(distances.min(), _WAYPOINT)
    seen = features_of(walls, turns_left * _WAYPOINT / to_go, head_start=to_go - _WAYPOINT)
    return fitted_network().judge(seen).chances
