"""Cutting down, moving and mirroring all that a level lays out in its cells."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from diedie.tower.editing.boxes import including, overlap, without
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Ice, Level
from diedie.tower.terrain import LASTING_TERRAIN, Terrain

Reshaping = Callable[[Box], Iterable[Box]]


def reshaped(level: Level, reshape: Reshaping) -> Level:
    """With each box replaced by those that `reshape` gives for it. A die or a gem is a box of one cell."""
    terrain = {kind: tuple(new for box in level.boxes_of(kind) for new in reshape(box)) for kind in LASTING_TERRAIN}
    return replace(
        level.with_boxes(terrain),
        ice=tuple(Ice(new, melts) for box, melts in level.ice for new in reshape(box)),
        dice=tuple((new.low, die) for cell, die in level.dice for new in reshape(Box(cell, cell))),
        gems=tuple(new.low for cell in level.gems for new in reshape(Box(cell, cell))),
    )


def emptied(level: Level) -> Level:
    return reshaped(level, lambda _: ())


def bounds_of(level: Level) -> Box | None:
    """None if it lays out nothing."""
    boxes = level.solid_boxes + level.glass + level.finish
    corners = [*(corner for box in boxes for corner in box), *(cell for cell, _ in level.dice), *level.gems]
    if not corners:
        return None
    x, y, z = zip(*corners, strict=True)
    return Box((min(x), min(y), min(z)), (max(x), max(y), max(z)))


def within(level: Level, region: Box) -> Level:
    return reshaped(level, lambda box: filter(None, [overlap(box, region)]))


def outside(level: Level, region: Box) -> Level:
    return reshaped(level, lambda box: without([box], region))


def shifted(level: Level, by: Cell) -> Level:
    """On a wall, an odd number of rows up is also half a die to the right, and down to the left, to keep the shape."""
    return reshaped(level, lambda box: _shifted_box(box, by, level.lattice))


def _shifted_box(box: Box, by: Cell, lattice: Lattice) -> Iterator[Box]:
    is_staggered = lattice is Lattice.HEX and by[1] % 2 == 1
    for part in _rows(box) if is_staggered else [box]:
        along = by[0] + is_staggered * (part.low[1] % 2 - (by[1] < 0))
        yield Box(*((x + along, y + by[1], z + by[2]) for x, y, z in part))


def mirrored(level: Level, axis: int, doubled: int) -> Level:
    """In the upright plane on which that axis, 0 for x or 2 for z, is half of `doubled`."""

    def flipped(box: Box) -> Iterator[Box]:
        for part in _rows(box) if level.lattice is Lattice.HEX else [box]:
            across = doubled - (level.lattice is Lattice.HEX) * (part.low[1] % 2)
            yield Box.between(*((across - x, y, z) if axis == 0 else (x, y, across - z) for x, y, z in part))

    return reshaped(level, flipped)


def overlaid(level: Level, top: Level) -> Level:
    """With all that `top` lays out. Its stone, ice and glass take the place of any die, stone, ice or glass there."""
    finish, gems = level.finish, level.gems
    for kind in Terrain.STONE, Terrain.ICE, Terrain.GLASS:
        for box in top.boxes_of(kind):
            # Boxes of its own kind stay whole, so that it can join them.
            level = outside(level, box).with_boxes({kind: level.boxes_of(kind)} if kind in LASTING_TERRAIN else {})
    dice = tuple((dict(level.dice) | dict(top.dice)).items())
    level = replace(level, finish=finish, gems=tuple(dict.fromkeys(gems + top.gems)), dice=dice)
    for kind in LASTING_TERRAIN:
        for box in top.boxes_of(kind):
            level = level.with_boxes({kind: including(level.boxes_of(kind), box)})
    for box, melts in top.ice:
        alike = including(tuple(each.box for each in level.ice if each.melts == melts), box)
        others = (each for each in level.ice if each.melts != melts)
        level = replace(level, ice=(*others, *(Ice(each, melts) for each in alike)))
    return level


def _rows(box: Box) -> list[Box]:
    (x0, y0, z0), (x1, y1, z1) = box
    return [Box((x0, y, z0), (x1, y, z1)) for y in range(y0, y1 + 1)]
