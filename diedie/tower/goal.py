"""A level asks either for a die at the finish and on every gem, or for a number of points."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Protocol

import numpy as np

from diedie.tower.dice import RAINBOW, Die
from diedie.tower.lattice import Box, Cell
from diedie.tower.scoring import MOST_REACH, Amount, DieFacts, Scoring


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

    def pay_at(self, die: Die, cell: Cell) -> int:
        return 0

    def is_met(self, built: Built) -> bool:
        return built.touches_finish and all(gem in built.dice for gem in self.gems)


@dataclass(frozen=True)
class PointsGoal:
    """Dice pay as they fill, more for each floor, until the total reaches the target."""

    target: int
    start: Box  # round the starting dice
    scoring: Scoring

    has_finish = False

    def is_finish(self, cell: Cell) -> bool:
        return False

    @property
    def first_floor(self) -> int:
        """The first floor is the row of the lowest starting die."""
        return self.start.low[1]

    def floor(self, row: int) -> int:
        return max(1, row - self.first_floor + 1)

    def floor_factor(self, row: int) -> float:
        """Give what a row multiplies pay by, under those scoring rules that act alike on every die in it."""
        floor, floors, factor = self.floor(row), 0, 1.0
        any_die = [DieFacts(Die(colour), floor, reach) for colour in RAINBOW for reach in range(MOST_REACH + 1)]
        for rule in self.scoring.die_rules:
            times = min(int(rule.counts(facts)) for facts in any_die)
            floors, factor = floors + rule.floors * times, factor * (1 + rule.percent * times / 100)
        return (floor + floors) * factor

    def reach(self, x: Amount, z: Amount) -> Amount:
        """Count the cells by which a column lies out beyond the starting dice."""
        (x0, _, z0), (x1, _, z1) = self.start
        beyond = np.maximum(np.maximum(x0 - x, x - x1), np.maximum(z0 - z, z - z1))
        return np.minimum(np.maximum(beyond, 0), MOST_REACH)

    def facts_of(self, die: Die, cell: Cell) -> DieFacts:
        return DieFacts(die, self.floor(cell[1]), self._reach_of(cell[0], cell[2]))

    def pay(self, die: Die, row: int, reach: int = 0) -> int:
        """Give the points for filling that die in that row. Play, the forecast and the solver all ask this."""
        return self._boosted_pay(die, row, reach) if self.scoring.die_rules else die.pay * self.floor(row)

    def pay_at(self, die: Die, cell: Cell) -> int:
        return self.pay(die, cell[1], self._reach_of(cell[0], cell[2]))

    @cached_property
    def _reach_of(self) -> Callable[[int, int], int]:
        return cache(lambda x, z: int(self.reach(x, z)))

    @cached_property
    def _boosted_pay(self) -> Callable[[Die, int, int], int]:
        def boosted(die: Die, row: int, reach: int) -> int:
            *_, last = self.scoring.die_boosts(DieFacts(die, self.floor(row), reach))
            return int(last.after)

        return cache(boosted)

    def is_met(self, built: Built) -> bool:
        return built.points >= self.target


Goal = FinishGoal | PointsGoal
