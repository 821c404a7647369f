"""This module finds the cell under the pointer by walking its ray through the lattice, without colliders."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from math import dist, floor, inf
from typing import NamedTuple

from diedie.tower.lattice import Cell, Lattice, Point
from diedie.tower.structure import Structure


class Aim(NamedTuple):
    die: Cell | None  # the one pointed at
    cell: Cell | None  # where the dealt die would go


NO_AIM = Aim(None, None)
MARK_RADIUS = 0.23  # of a mark that floats in the middle of a cell


@dataclass(frozen=True)
class Slice:
    """A slice holds the cells on one side of an upright plane. They are hidden to show what lies behind them."""

    axis: int  # 0 for x, 2 for z
    side: int  # 1 for the high side, -1 for the low
    first: int  # the cells' coordinate, times `side`, from which they are taken

    def __contains__(self, cell: Cell) -> bool:
        return cell[self.axis] * self.side >= self.first

    @classmethod
    def of(cls, structure: Structure, towards: Point, share: float) -> "Slice":
        """Return a slice that holds about `share` of the dice, taken from the side that faces `towards`."""
        axis = 0 if abs(towards[0]) > abs(towards[2]) else 2
        side = 1 if towards[axis] > 0 else -1
        depths = sorted((cell[axis] * side for cell in structure.dice), reverse=True)
        return cls(axis, side, min(depths[int(share * len(depths))] + 1, max(depths[0], depths[-1] + 1)))


class Ray(NamedTuple):
    start: Point
    way: Point

    def at(self, distance: float) -> Point:
        (x, y, z), (dx, dy, dz) = self
        return x + dx * distance, y + dy * distance, z + dz * distance

    def distance_to(self, point: Point) -> float:
        along = sum((to - start) * way for to, start, way in zip(point, *self, strict=True))
        return dist(point, self.at(along / sum(way**2 for way in self.way)))


def aim(
    structure: Structure,
    ray: Ray,
    bounds: tuple[Point, Point],
    solid: Container[Cell],
    marked: Container[Cell] = (),
    cut: Slice | None = None,
) -> Aim:
    """Return the die that the ray hits, and the cell where a new die would go.

    `bounds` must hold the stone, the dice and the cells round them. `solid` is the stone that blocks the ray. A
    `marked` cell is also picked when the ray passes through the mark in its middle, even behind stone. A mark that
    shows through dice is picked unless the face in front leads to a marked cell of its own.
    """
    lattice = structure.level.lattice

    def is_on_mark(cell: Cell) -> bool:
        return cell in marked and ray.distance_to(lattice.middle(cell)) < MARK_RADIUS and not (cut and cell in cut)

    before, is_behind_stone, cells = None, False, walk(lattice, ray, bounds)
    for distance, cell in cells:
        if cell[1] < 0:
            break  # at the table
        if is_on_mark(cell):
            return Aim(None, cell)
        if cell in structure.dice and not (cut and cell in cut):
            if is_behind_stone:
                break
            if lattice is Lattice.HEX and before is not None and before[2] != 0:
                before = _nearest_neighbour(structure, cell, ray.at(distance))
            behind = None if before in marked else next((each for _, each in cells if is_on_mark(each)), None)
            return Aim(None, behind) if behind else Aim(cell, before)
        before, is_behind_stone = cell, is_behind_stone or cell in solid
    if is_behind_stone:
        return NO_AIM
    if lattice is Lattice.HEX and ray.way[2]:
        # A wall is seen mostly from the front, where its gaps are easier to point at than its edges.
        gap = cell_at(lattice, ray.at(-ray.start[2] / ray.way[2]))
        if structure.dice_around(gap) and gap not in structure.dice and not structure.ground.is_solid(gap):
            return Aim(None, gap)
    elif before and before[1] == 0 and structure.dice_around(before) and not structure.ground.is_solid(before):
        return Aim(None, before)  # the table under a die, so that the player learns why no prop can go there
    return NO_AIM


def _nearest_neighbour(structure: Structure, die: Cell, point: Point) -> Cell | None:
    lattice = structure.level.lattice
    empty = [cell for cell in lattice.neighbours(die) if cell not in structure.dice]
    return lattice.nearest((cell for cell in empty if not structure.ground.is_solid(cell)), point)


def cell_at(lattice: Lattice, point: Point) -> Cell:
    y = floor(point[1])
    return floor(point[0] + 0.5 - lattice.stagger * (y % 2)), y, floor(point[2] + 0.5)


def walk(lattice: Lattice, ray: Ray, bounds: tuple[Point, Point]) -> Iterator[tuple[float, Cell]]:
    """Yield each cell that the ray enters within `bounds`, with the distance at which it enters."""
    entered, far = 0.0, inf
    for start, way, low, high in zip(*ray, *bounds, strict=True):
        if way:
            one, other = sorted([(low - start) / way, (high - start) / way])
            entered, far = max(entered, one), min(far, other)
    # The planes that faces lie on: how far apart they are along each axis, and where one of them is.
    pitches, offsets = (lattice.stagger or 1.0, 1.0, 1.0), (0.5, 0.0, 0.5)
    crossings = [
        ((floor((start + way * entered - offset) / pitch) + (way > 0)) * pitch + offset - start) / way if way else inf
        for start, way, pitch, offset in zip(*ray, pitches, offsets, strict=True)
    ]
    while entered <= far:
        left = min(crossings)
        if left > entered + 1e-9:
            yield entered, cell_at(lattice, ray.at((entered + left) / 2))
        axis = crossings.index(left)
        crossings[axis] += pitches[axis] / abs(ray.way[axis])
        entered = left
