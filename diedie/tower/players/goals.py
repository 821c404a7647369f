"""What a structure has still to reach. Each goal is a level with that for its only finish, and so has distances."""

from dataclasses import replace
from functools import lru_cache

from diedie.tower.lattice import Box, as_array
from diedie.tower.level import Level
from diedie.tower.players.distances import straight_distances
from diedie.tower.structure import Structure


def goals_of(structure: Structure) -> list[Level]:
    """The gems that are left, and then the finish unless a die is there already."""
    level = structure.level
    gems = [towards(level, Box(gem, gem)) for gem in structure.gems_left]
    return gems if gems and structure.touches_finish else [*gems, level]


def next_goal(structure: Structure) -> Level:
    """The nearest gem as the crow flies or, with none left, the finish."""
    if not (gems := goals_of(structure)[: len(structure.gems_left)]):
        return structure.level
    cells = as_array(list(structure.open) or list(structure.dice))
    return min(gems, key=lambda gem: straight_distances(gem, cells).min())


@lru_cache(maxsize=64)
def towards(level: Level, box: Box) -> Level:
    return replace(level, finish=(box,), goal_height=1)
