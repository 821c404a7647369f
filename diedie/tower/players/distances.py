"""This measures how far each cell is from the finish."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from diedie.tower.ground import Ground
from diedie.tower.lattice import Box, Cell, Flags, Floats, Ints, as_array
from diedie.tower.level import NEVER, Level

_BORDER = 3
_MOST_CELLS = 60_000  # beyond this the way round stone is too slow to find, and the straight line serves
_SQUEEZE = 0.25  # the extra cost of each wall beside a step: one purple die plugs a narrow way
_GLASS_STEPS = 9.0  # that a step costs if every cascade from there would shatter


def straight_distances(level: Level, cells: Ints) -> Floats:
    """Measure the straight line from each cell to the finish, whatever is in the way."""
    lowest = level.goal_height - 1
    if not level.finish:
        return np.maximum(0.0, lowest - cells[:, 1])
    nearest = np.full(len(cells), np.inf)
    for (x, y, z), high in level.finish:
        inside = np.clip(cells, (x, min(max(y, lowest), high[1]), z), high)
        gaps = level.lattice.middles(cells) - level.lattice.middles(inside)
        nearest = np.minimum(nearest, np.linalg.norm(gaps, axis=1))
    return nearest


def nearest_cells(level: Level, cells: Sequence[Cell], sign: int = 1) -> list[Cell]:
    """List the cells that are nearest the finish in a straight line. A sign of -1 gives the furthest."""
    distances = sign * straight_distances(level, as_array(cells))
    nearest = distances.min() + 1e-9
    return [cell for cell, distance in zip(cells, distances, strict=True) if distance <= nearest]


class LevelGrid:
    """This lays the cells round a level's stone, start and finish in one line. One more entry stands for all others."""

    def __init__(self, level: Level, region: Box) -> None:
        self.level, (self.low, self.high) = level, as_array(region)
        self.cells = as_array(list(region.cells()))
        _, rows, depth = self.high - self.low + 1
        self._strides = np.array([rows * depth, depth, 1])
        sides = [as_array(level.lattice.neighbours((0, row, 0))) - (0, row, 0) for row in (0, 1)]
        beside = self.cells[:, None] + np.array(sides)[self.cells[:, 1] % 2]
        self._beside = self.index(beside)
        self.around: Ints = self._beside.T.copy()  # (direction, cell)
        self.solid = self.marked(Ground(level, NEVER - 1).cells)  # ice is only a delay
        self.glass = self.marked(level.glass_array)
        walls = self.solid[self.around] & (beside[..., 1] >= self.cells[:, 1, None]).T
        self.step_costs: Floats = np.append(1 + _SQUEEZE * walls.sum(axis=0), np.inf)
        if level.glass:
            self.step_costs += _GLASS_STEPS * self._exposure()

    def _exposure(self) -> Floats:
        """Estimate the chance that a cascade from each cell strays into glass."""
        chances, ways = self.glass.astype(np.float64), np.maximum(1, (~self.solid[self.around]).sum(axis=0) - 1)
        for _ in range(3):
            onward = np.append(chances[self.around].sum(axis=0) / ways, 0).clip(max=1)
            chances = np.where(self.glass, 1.0, onward * ~self.solid)
        return chances

    def index(self, cells: Ints) -> Ints:
        inside = ((cells >= self.low) & (cells <= self.high)).all(axis=-1)
        indices: Ints = np.where(inside, self.index_within(cells), len(self.cells))
        return indices

    def index_within(self, cells: Ints) -> Ints:
        """Find the places of cells that are known to lie in the region."""
        indices: Ints = (cells - self.low) @ self._strides
        return indices

    def marked(self, cells: Ints) -> Flags:
        flags = np.zeros(len(self.cells) + 1, dtype=np.bool_)
        flags[self.index(cells)] = True
        flags[-1] = False
        return flags

    def goals(self) -> Floats:
        """Give the steps left to the finish from the cells where no search is needed, and infinity elsewhere."""
        if self.level.finish:
            return np.where(self.marked(self.level.finish_array), 0.0, np.inf)
        last, rows = self.level.goal_height - 1, self.cells[:, 1]
        return np.append(np.where(rows >= min(last, self.high[1]), np.maximum(0.0, last - rows), np.inf), np.inf)

    def flood(self, goals: Floats, blocked: Flags) -> Floats:
        """Find the least steps from each cell to the finish by way of `goals`, or infinity where there is no way."""
        steps = np.where(blocked, -np.inf, goals)  # no offer can better a blocked cell's
        steps[-1] = -np.inf
        front = np.isfinite(steps).nonzero()[0]
        while len(front):
            before, offers = steps.copy(), steps.take(front) + self.step_costs.take(front)
            np.minimum.at(steps, self._beside.take(front, axis=0).ravel(), offers.repeat(len(self.around)))
            front = (steps < before).nonzero()[0]
        return np.abs(steps)


@dataclass(frozen=True)
class FinishDistances:
    """These distances are in steps, round whatever is in the way."""

    level: Level
    grid: LevelGrid | None  # None if the level is too large for one
    steps: Floats

    def distances(self, cells: Ints) -> Floats:
        if (grid := self.grid) is None:
            return straight_distances(self.level, cells)
        inside = np.minimum(np.maximum(cells, grid.low), grid.high)
        if self.level.finish:
            beyond = np.abs(cells - inside) @ (1, 1, 1)
        else:
            # Above the stone, every row climbed is a row less to go.
            beyond = -np.maximum(0, np.minimum(cells[:, 1], self.level.goal_height - 1) - grid.high[1])
        distances: Floats = self.steps[grid.index_within(inside)] + beyond
        return distances


@lru_cache(maxsize=16)
def finish_distances(level: Level) -> FinishDistances:
    """Measure the distances to the finish round the stone and the glass, with no regard to dice."""
    corners = [corner for box in level.solid_boxes + level.glass + level.finish for corner in box]
    marks = as_array(corners + [cell for cell, _ in level.dice])
    border = np.abs(as_array(level.lattice.neighbours((0, 0, 0)))).max(axis=0) * _BORDER
    (x, _, z), high = (marks.min(axis=0) - border).tolist(), (marks.max(axis=0) + border).tolist()
    region = Box((x, 1, z), tuple(high))
    if region.volume > _MOST_CELLS:
        return FinishDistances(level, None, np.zeros(0))
    grid = LevelGrid(level, region)
    steps = grid.flood(grid.goals(), grid.solid | grid.glass)
    is_reached = np.isfinite(steps)
    return FinishDistances(level, grid, np.where(is_reached, steps, steps[is_reached].max(initial=0) + 1))
