"""Each goal that a structure has still to reach is made a level with that for its only finish, and so has distances."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from diedie.tower.lattice import Box, as_array
from diedie.tower.level import Level
from diedie.tower.players.distances import straight_distances
from diedie.tower.structure import Structure

_MOST_GEMS = 5  # that are planned for at once


def goals_of(structure: Structure) -> list[Level]:
    """List the nearest few of the gems that are left, and then the finish unless a die is there already."""
    level, left = structure.level, structure.gems_left
    if len(left) > _MOST_GEMS:
        dice = as_array(list(structure.dice))
        left = sorted(left, key=lambda gem: np.abs(dice - gem).sum(axis=1).min())[:_MOST_GEMS]
    gems = [towards(level, Box(gem, gem)) for gem in left]
    return gems if gems and structure.touches_finish else [*gems, level]


def next_goal(structure: Structure) -> Level:
    """Choose the nearest gem in a straight line or, with none left, the finish. With no finish, the way is up."""
    if not structure.level.goal.has_finish:
        return replace(structure.level, target=None, goal_height=structure.height + 2)
    if not (gems := [towards(structure.level, Box(gem, gem)) for gem in structure.gems_left]):
        return structure.level
    cells = as_array(list(structure.open) or list(structure.dice))
    return min(gems, key=lambda gem: straight_distances(gem, cells).min())


@lru_cache(maxsize=64)
def towards(level: Level, box: Box) -> Level:
    return replace(level, finish=(box,), goal_height=1)
