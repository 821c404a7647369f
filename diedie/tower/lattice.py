"""Cells are stacked in one of two lattices, and levels lay them out in boxes.

A cell's middle lies at (x, y + 0.5, z), with odd rows of the hex lattice half a die further along x.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import product
from math import dist, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int, int]
Point = tuple[float, float, float]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Lattice(StrEnum):
    CUBE = "cube"
    HEX = "hex"

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """List a cell's six neighbours. Seeds pick spawns by place in this order, so stored records depend on it."""
        x, y, z = cell
        if self is Lattice.CUBE:
            return (x - 1, y, z), (x + 1, y, z), (x, y - 1, z), (x, y + 1, z), (x, y, z - 1), (x, y, z + 1)
        left = x - 1 + y % 2
        return (
            (x - 1, y, z),
            (x + 1, y, z),
            (left, y - 1, z),
            (left + 1, y - 1, z),
            (left, y + 1, z),
            (left + 1, y + 1, z),
        )

    @property
    def stagger(self) -> float:
        """Odd rows sit this far towards +x."""
        return 0.5 if self is Lattice.HEX else 0.0

    def middle(self, cell: Cell) -> Point:
        x, y, z = cell
        return x + self.stagger * (y % 2), y + 0.5, z

    def nearest(self, cells: Iterable[Cell], point: Point) -> Cell | None:
        return min(cells, key=lambda cell: dist(self.middle(cell), point), default=None)

    def middles(self, cells: Ints) -> Floats:
        points: Floats = cells + np.array([0.0, 0.5, 0.0])
        points[..., 0] += self.stagger * (cells[..., 1] % 2)
        return points


class Box(NamedTuple):
    """A box is all the cells from one corner to the other, both included."""

    low: Cell
    high: Cell

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Box":
        return cls.around((one, other))

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> "Box":
        """Make the smallest box that holds these cells, of which there must be one at least."""
        x, y, z = zip(*cells, strict=True)
        return cls((min(x), min(y), min(z)), (max(x), max(y), max(z)))

    @property
    def volume(self) -> int:
        return prod(high - low + 1 for low, high in zip(self.low, self.high, strict=True))

    def holds(self, cell: Cell) -> bool:
        return all(low <= at <= high for low, at, high in zip(self.low, cell, self.high, strict=True))

    def cells(self) -> Iterator[Cell]:
        xs, ys, zs = (range(low, high + 1) for low, high in zip(self.low, self.high, strict=True))
        return product(xs, ys, zs)

    def blocks(self, lattice: Lattice) -> Iterator[tuple[Point, Point]]:
        """Yield the space that the box fills, as pairs of opposite corners. On the hex lattice each row has a pair."""
        (x0, y0, z0), (x1, y1, z1) = self
        rows = [(y, y) for y in range(y0, y1 + 1)] if lattice is Lattice.HEX else [(y0, y1)]
        for bottom, top in rows:
            shift = lattice.stagger * (bottom % 2)
            yield (x0 + shift - 0.5, bottom, z0 - 0.5), (x1 + shift + 0.5, top + 1, z1 + 0.5)


def as_array(cells: Sequence[Cell]) -> Ints:
    return np.array(cells, dtype=np.int64).reshape(-1, 3)
