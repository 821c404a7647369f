"""A level asks either for a die at the finish and on every gem, or for a number of points."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Protocol

from diedie.tower.dice import Die
from diedie.tower.lattice import Cell


class Built(Protocol):
    """A goal looks at these facts of a structure."""

    @property
    def dice(self) -> Container[Cell]: ...

    @property
    def touches_finish(self) -> bool: ...

    @property
    def points(self) -> int: ...


@dataclass(frozen=True)
class FinishGoal:
    """A die must reach `height`, inside one of `cells` where the level has finish boxes, and every gem be taken."""

    height: int
    cells: frozenset[Cell] | None
    gems: tuple[Cell, ...]

    target = None
    has_finish = True

    def is_finish(self, cell: Cell) -> bool:
        return cell[1] + 1 >= self.height if self.cells is None else cell in self.cells

    def pay(self, die: Die, row: int) -> int:
        return 0

    def is_met(self, built: Built) -> bool:
        return built.touches_finish and all(gem in built.dice for gem in self.gems)


@dataclass(frozen=True)
class PointsGoal:
    """Dice pay as they fill, more for each floor, until the total reaches the target."""

    target: int
    first_floor: int  # the row of the lowest starting die

    has_finish = False

    def is_finish(self, cell: Cell) -> bool:
        return False

    def floor(self, row: int) -> int:
        return max(1, row - self.first_floor + 1)

    def pay(self, die: Die, row: int) -> int:
        """Give the points for filling that die in that row. Play, the forecast and the solver all ask this."""
        return die.pay * self.floor(row)

    def is_met(self, built: Built) -> bool:
        return built.points >= self.target


Goal = FinishGoal | PointsGoal
