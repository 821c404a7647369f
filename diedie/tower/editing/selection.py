"""A selection is part of a level, picked up to be moved, copied or mirrored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from diedie.tower.editing.rearranging import bounds_of, emptied, mirrored, outside, overlaid, shifted, within
from diedie.tower.formats.level import MOST_HEIGHT
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level, Wind
from diedie.tower.terrain import Terrain


@dataclass(frozen=True)
class Selection:
    """The picked part of a level floats over the rest, so whatever it passes over comes back."""

    rest: Level
    picked: Level

    @classmethod
    def of(cls, level: Level, box: Box) -> "Selection | None":
        """Select what lies in the box. On the cube lattice, a box of one row takes all above and below it too."""
        if box.volume == 1:
            return cls._of_one_thing(level, box.low)
        if box.low[1] == box.high[1] and level.lattice is Lattice.CUBE:
            box = Box((box.low[0], 0, box.low[2]), (box.high[0], MOST_HEIGHT, box.high[2]))
        picked = within(level, box)
        return cls(outside(level, box), picked) if bounds_of(picked) else None

    @classmethod
    def _of_one_thing(cls, level: Level, cell: Cell) -> "Selection | None":
        """Select the die, the gem or the whole box of terrain at that cell, and nothing that shares its space."""
        fields: dict[str, Callable[[Any], bool]] = {
            "dice": lambda die: die[0] == cell,
            "gems": lambda gem: gem == cell,
            Terrain.STONE: lambda box: box.holds(cell),
            Terrain.ICE: lambda ice: ice.box.holds(cell),
            Terrain.GLASS: lambda box: box.holds(cell),
            Terrain.FINISH: lambda box: box.holds(cell),
        }
        for field, is_there in fields.items():
            things = getattr(level, field)
            for place, thing in enumerate(things):
                if is_there(thing):
                    rest: dict[str, Any] = {field: things[:place] + things[place + 1 :]}
                    picked: dict[str, Any] = {field: (thing,)}
                    return cls(replace(level, **rest), replace(emptied(level), **picked))
        return None

    @cached_property
    def box(self) -> Box:
        box = bounds_of(self.picked)
        assert box
        return box

    @property
    def level(self) -> Level:
        return overlaid(self.rest, self.picked)

    def moved(self, by: Cell) -> "Selection":
        """Move the picked part, but no lower than the table."""
        return replace(self, picked=shifted(self.picked, (by[0], max(by[1], -self.box.low[1]), by[2])))

    def copied(self, way: Cell) -> "Selection":
        """The copy is picked, and lies just clear of the original in that direction."""
        x, y, z = (step * (high - low + 2) for step, low, high in zip(way, *self.box, strict=True))
        return Selection(self.level, self.picked).moved((x, y, z))

    def mirrored(self, axis: int) -> "Selection":
        return replace(self, picked=_flipped(self.picked, axis))


def mirror_image(level: Level, axis: int) -> Level:
    """Mirror the whole level, with its winds."""
    winds = tuple(Wind(turn, (0.0 - x, z) if axis == 0 else (x, 0.0 - z)) for turn, (x, z) in level.winds)
    return replace(_flipped(level, axis), winds=winds)


def _flipped(level: Level, axis: int) -> Level:
    """Mirror the level about its own middle, or as near to that as a wall's stagger allows."""
    if not (box := bounds_of(level)):
        return level
    flipped = mirrored(level, axis, box.low[axis] + box.high[axis])
    after = bounds_of(flipped) or box
    return shifted(flipped, (box.low[0] - after.low[0], 0, 0))
