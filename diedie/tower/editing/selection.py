"""Part of a level, picked up to be moved, copied or mirrored."""

from dataclasses import dataclass, replace
from functools import cached_property

from diedie.tower.editing.rearranging import bounds_of, mirrored, outside, overlaid, shifted, within
from diedie.tower.formats.level import MOST_HEIGHT
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level, Wind


@dataclass(frozen=True)
class Selection:
    """It floats over the rest, so whatever it passes over comes back."""

    rest: Level
    picked: Level

    @classmethod
    def of(cls, level: Level, box: Box) -> "Selection | None":
        """One cell takes the whole box of terrain that it lies in. A flat box of cubes takes all above and below."""
        if box.volume == 1 and box.low not in (*dict(level.dice), *level.gems):
            boxes = level.solid_boxes + level.glass + level.finish
            box = next((each for each in boxes if each.holds(box.low)), box)
        elif box.volume > 1 and box.low[1] == box.high[1] and level.lattice is Lattice.CUBE:
            box = Box((box.low[0], 0, box.low[2]), (box.high[0], MOST_HEIGHT, box.high[2]))
        picked = within(level, box)
        return cls(outside(level, box), picked) if bounds_of(picked) else None

    @cached_property
    def box(self) -> Box:
        box = bounds_of(self.picked)
        assert box
        return box

    @property
    def level(self) -> Level:
        """The goal height goes down with a finish, which would otherwise not count."""
        rows = [box.low[1] + 1 for box in self.picked.finish]
        return replace(overlaid(self.rest, self.picked), goal_height=max(1, min([self.rest.goal_height, *rows])))

    def moved(self, by: Cell) -> "Selection":
        """Never into the table."""
        return replace(self, picked=shifted(self.picked, (by[0], max(by[1], -self.box.low[1]), by[2])))

    def copied(self, way: Cell) -> "Selection":
        """The copy is picked, and lies just clear of the original in that direction."""
        x, y, z = (step * (high - low + 2) for step, low, high in zip(way, *self.box, strict=True))
        return Selection(self.level, self.picked).moved((x, y, z))

    def mirrored(self, axis: int) -> "Selection":
        return replace(self, picked=_flipped(self.picked, axis))


def mirror_image(level: Level, axis: int) -> Level:
    """Of the whole level, with its winds."""
    winds = tuple(Wind(turn, (0.0 - x, z) if axis == 0 else (x, 0.0 - z)) for turn, (x, z) in level.winds)
    return replace(_flipped(level, axis), winds=winds)


def _flipped(level: Level, axis: int) -> Level:
    """About its own middle, or as near to that as a wall's stagger allows."""
    if not (box := bounds_of(level)):
        return level
    flipped = mirrored(level, axis, box.low[axis] + box.high[axis])
    after = bounds_of(flipped) or box
    return shifted(flipped, (box.low[0] - after.low[0], 0, 0))
