"""A board is a square of thirty-six dice, with fourteen lines through it."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

SIDE = 6
CELLS = range(SIDE * SIDE)  # row by row
FACES = range(1, 7)

Faces = tuple[int, ...]


class Direction(StrEnum):
    ROW = "row"
    COLUMN = "column"
    DIAGONAL = "diagonal"


class Line(Struct, frozen=True):
    direction: Direction
    cells: tuple[int, ...]  # from one end to the other


LINES = (
    *(Line(Direction.ROW, tuple(CELLS[first : first + SIDE])) for first in CELLS[::SIDE]),
    *(Line(Direction.COLUMN, tuple(CELLS[first::SIDE])) for first in CELLS[:SIDE]),
    Line(Direction.DIAGONAL, tuple(CELLS[:: SIDE + 1])),
    Line(Direction.DIAGONAL, tuple(CELLS[SIDE - 1 : -1 : SIDE - 1])),
)


class Board(Struct, frozen=True):
    faces: Faces
    free: frozenset[int] = frozenset(CELLS)  # the cells not yet locked
    lines: tuple[Line, ...] = ()  # the completed ones

    @property
    def is_full(self) -> bool:
        return not self.free

    def free_by_face(self) -> dict[int, list[int]]:
        cells: dict[int, list[int]] = {face: [] for face in FACES}
        for cell in sorted(self.free):
            cells[self.faces[cell]].append(cell)
        return cells

    def locking(self, cells: Iterable[int]) -> "Board":
        free = self.free.difference(cells)
        return Board(self.faces, free, tuple([line for line in LINES if free.isdisjoint(line.cells)]))
