"""The ground is what a structure stands on, and the wind that it stands in, once some turns have been played."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from diedie.tower.balance import Corner, Footing
from diedie.tower.lattice import Box, Cell, Floats, Ints
from diedie.tower.level import CALM, Level, Pull

Along = TypeVar("Along", float, Floats)  # one coordinate of a point, or of many


@dataclass(frozen=True)
class Ground:
    """This is the ground as the latest verdict found it. At the start it has all its ice, and the wind of turn 1."""

    level: Level
    turns: int = 0

    @property
    def pull(self) -> Pull:
        return self.level.pull_on(self.turns or 1) if self.level.winds else CALM

    @property
    def has_thawed(self) -> bool:
        return next(iter(self.level.thaws), inf) <= self.turns

    @property
    def next_thaw(self) -> int | None:
        return next((turn for turn in self.level.thaws if turn > self.turns), None)

    @property
    def next_gust(self) -> int | None:
        """The wind next changes on this turn, or never if it is None."""
        return next((turn for turn, pull in self.level.winds if turn > self.turns and pull != self.pull), None)

    def is_solid(self, cell: Cell) -> bool:
        return cell in self.level.solid_cells and self.level.ice_cells.get(cell, inf) > self.turns

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self.level.stone + tuple(box for box, melts in self.level.ice if melts > self.turns)

    @property
    def cells(self) -> Ints:
        level = self.level
        return level.solid_array[level.cell_melts > self.turns] if self.has_thawed else level.solid_array

    @property
    def blocks(self) -> Floats:
        level = self.level
        return level.solid_blocks[level.block_melts > self.turns] if self.has_thawed else level.solid_blocks

    def slid(self, point: tuple[Along, Along, Along]) -> tuple[Along, Along]:
        """Find where the point's plumb line meets the table. Balance is judged between such places."""
        (x, y, z), (along_x, along_z) = point, self.pull
        return x + along_x * y, z + along_z * y

    def resting_corners(self, cell: Cell) -> list[Corner]:
        """List the slid corners of the area where a die at `cell` would rest on stone, if it would."""
        lattice, row, corners = self.level.lattice, cell[1], []
        x, _, z = lattice.middle(cell)
        for below in lattice.neighbours(cell):
            if below[1] < row and self.is_solid(below):
                under = lattice.middle(below)[0]
                left, right = max(x, under) - 0.5, min(x, under) + 0.5
                corners += [(left, z - 0.5), (right, z - 0.5), (right, z + 0.5), (left, z + 0.5)]
        if not (corners and self.level.winds):
            return corners
        # Rounded, or two corners that slide to one place could leave a sliver of an edge, facing any way.
        return [(round(x, 12), round(z, 12)) for x, z in (self.slid((x, row, z)) for x, z in corners)]

    def footing_of(self, cells: Iterable[Cell]) -> Footing:
        return Footing().widened(corner for cell in cells for corner in self.resting_corners(cell))
