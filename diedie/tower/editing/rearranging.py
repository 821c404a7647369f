"""These functions cut down, move and mirror all that a level lays out in its cells."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from diedie.tower.dice import Die
from diedie.tower.editing.boxes import cells_in, including, overlap, without, without_cells
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Ice, Level
from diedie.tower.terrain import LASTING_TERRAIN, Terrain

Reshaping = Callable[[Box], Iterable[Box]]
Dice = tuple[tuple[Cell, Die], ...]


def reshaped(level: Level, reshape: Reshaping) -> Level:
    """Replace each box by those that `reshape` gives for it. A die or a gem counts as a box of one cell."""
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
    """Return the smallest box round all that the level lays out, or None if it is empty."""
    boxes = level.solid_boxes + level.glass + level.finish
    corners = [*(corner for box in boxes for corner in box), *(cell for cell, _ in level.dice), *level.gems]
    return Box.around(corners) if corners else None


def within(level: Level, region: Box) -> Level:
    return reshaped(level, lambda box: filter(None, [overlap(box, region)]))


def outside(level: Level, region: Box) -> Level:
    return reshaped(level, lambda box: without([box], region))


def shifted(level: Level, by: Cell) -> Level:
    """Move everything. To keep its shape, a wall goes half a die right on an odd step up, and left on one down."""
    return reshaped(level, lambda box: _shifted_box(box, by, level.lattice))


def _shifted_box(box: Box, by: Cell, lattice: Lattice) -> Iterator[Box]:
    is_staggered = lattice is Lattice.HEX and by[1] % 2 == 1
    for part in _rows(box) if is_staggered else [box]:
        along = by[0] + is_staggered * (part.low[1] % 2 - (by[1] < 0))
        yield Box(*((x + along, y + by[1], z + by[2]) for x, y, z in part))


def mirrored(level: Level, axis: int, doubled: int) -> Level:
    """Reflect everything in the upright plane on which that axis, 0 for x or 2 for z, is half of `doubled`."""

    def flipped(box: Box) -> Iterator[Box]:
        for part in _rows(box) if level.lattice is Lattice.HEX else [box]:
            across = doubled - (level.lattice is Lattice.HEX) * (part.low[1] % 2)
            yield Box.between(*((across - x, y, z) if axis == 0 else (x, y, across - z) for x, y, z in part))

    return reshaped(level, flipped)


def overlaid(level: Level, top: Level) -> Level:
    """Add all that `top` lays out. Its stone, ice and glass take the place of any die, stone, ice or glass there."""
    stone, ice, glass = (cells_in(top.boxes_of(kind)) for kind in (Terrain.STONE, Terrain.ICE, Terrain.GLASS))
    filled = stone | ice | glass
    # Boxes of the same kind stay whole, so that the new ones can join them.
    holes = {Terrain.STONE: ice | glass, Terrain.GLASS: stone | ice, Terrain.FINISH: set()}
    terrain = {kind: including(_cut(level.boxes_of(kind), holes[kind]), top.boxes_of(kind)) for kind in LASTING_TERRAIN}
    dice = tuple((cell, die) for cell, die in level.dice if cell not in filled)
    return replace(
        level.with_boxes(terrain),
        ice=_overlaid_ice([Ice(new, melts) for box, melts in level.ice for new in without_cells(box, filled)], top.ice),
        dice=overlaid_dice(dice, top.dice),
        gems=tuple(dict.fromkeys(level.gems + top.gems)),
    )


def overlaid_dice(dice: Dice, top: Dice) -> Dice:
    """A die that is replaced keeps its number. The others all stay, even two that a faulty file puts in one cell."""
    taken, new = dict(dice), dict(top)
    return (*((cell, new.get(cell, die)) for cell, die in dice), *(each for each in top if each[0] not in taken))


def _cut(boxes: tuple[Box, ...], holes: set[Cell]) -> tuple[Box, ...]:
    return tuple(piece for box in boxes for piece in without_cells(box, holes))


def _overlaid_ice(ice: list[Ice], top: tuple[Ice, ...]) -> tuple[Ice, ...]:
    """Ice joins only ice that melts on the same turn."""
    old, new = _boxes_by_turn(ice), _boxes_by_turn(top)
    joined = (Ice(box, melts) for melts, boxes in new.items() for box in including(tuple(old[melts]), boxes))
    return (*(each for each in ice if each.melts not in new), *joined)


def _boxes_by_turn(ice: Iterable[Ice]) -> defaultdict[int, list[Box]]:
    boxes = defaultdict(list)
    for box, melts in ice:
        boxes[melts].append(box)
    return boxes


def _rows(box: Box) -> list[Box]:
    (x0, y0, z0), (x1, y1, z1) = box
    return [Box((x0, y, z0), (x1, y, z1)) for y in range(y0, y1 + 1)]
