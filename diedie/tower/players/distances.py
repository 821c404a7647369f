"""How far each cell is from the finish."""

import heapq
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from diedie.tower.lattice import Box, Cell, Floats, Ints, as_array
from diedie.tower.level import Level

_BORDER = 3
_MOST_CELLS = 60_000  # beyond this the way round stone is too slow to find, and the straight line serves
_SQUEEZE = 0.25  # the extra cost of each wall beside a step: one purple die plugs a narrow way


def straight_distances(level: Level, cells: Ints) -> Floats:
    """As the crow flies."""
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
    """As the crow flies, with all ties. A sign of -1 gives the furthest."""
    distances = sign * straight_distances(level, as_array(cells))
    nearest = distances.min() + 1e-9
    return [cell for cell, distance in zip(cells, distances, strict=True) if distance <= nearest]


class FinishDistances:
    """Distances in steps, round the stone."""

    def __init__(self, level: Level) -> None:
        self._level = level
        corners = [corner for box in level.solid_boxes + level.finish for corner in box]
        marks = as_array(corners + [cell for cell, _ in level.dice])
        border = np.abs(as_array(level.lattice.neighbours((0, 0, 0)))).max(axis=0) * _BORDER
        self._low, self._high = marks.min(axis=0) - border, marks.max(axis=0) + border
        self._low[1] = 1
        region = Box(tuple(self._low.tolist()), tuple(self._high.tolist()))
        self._steps = self._flood(region) if region.volume <= _MOST_CELLS else None

    def distances(self, cells: Ints) -> Floats:
        if self._steps is None:
            return straight_distances(self._level, cells)
        inside = np.clip(cells, self._low, self._high)
        beyond = np.abs(cells - inside)
        if not self._level.finish:
            # Above the stone, every row climbed is a row less to go.
            above = np.maximum(0, np.minimum(cells[:, 1], self._level.goal_height - 1) - self._high[1])
            beyond = -above[:, None]
        distances: Floats = self._steps[tuple((inside - self._low).T)] + beyond.sum(axis=1)
        return distances

    def _flood(self, region: Box) -> Floats:
        level = self._level
        free = set(region.cells()) - level.solid_cells
        if level.finish:
            waiting = [(0.0, cell) for cell in level.finish_cells]
        else:
            row = min(level.goal_height - 1, region.high[1])
            waiting = [(max(0.0, level.goal_height - 1 - cell[1]), cell) for cell in free if cell[1] >= row]
        heapq.heapify(waiting)
        found: dict[Cell, float] = {}
        while waiting:
            distance, cell = heapq.heappop(waiting)
            if cell not in found:
                found[cell] = distance
                around = level.lattice.neighbours(cell)
                walls = sum(other in level.solid_cells for other in around if other[1] >= cell[1])
                for other in around:
                    if other in free and other not in found:
                        heapq.heappush(waiting, (distance + 1 + _SQUEEZE * walls, other))
        steps = np.full(tuple(self._high - self._low + 1), max(found.values(), default=0.0) + 1)
        steps[tuple((as_array(list(found)) - self._low).T)] = list(found.values())
        return steps


@lru_cache(maxsize=4)
def finish_distances(level: Level) -> FinishDistances:
    return FinishDistances(level)
