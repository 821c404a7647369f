"""A structure for the solver, which glues a die and takes it off again a million times.

Cells are numbered as they are met. Each has one counter, which every die beside it lowers by one: an empty cell's
starts at VACANT, so it counts the dice that the cell touches, and a die's is the room that it has left. A full die adds
SHUT to the counters round it.
"""

from math import ceil

from diedie.tower.balance import TEETER, Corner, resting_corners
from diedie.tower.dice import RAINBOW, Die
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.structure import Structure

VACANT, SHUT = 20, 64
LEAST_VACANT = VACANT - 6

_SOLID = 40
_MOST_BOXES = 16  # with more, the finish is measured to the one box that holds them all


class SearchBoard:
    """Spots are the cells' numbers. A die is known by its limit, which is also the length of its cascade."""

    def __init__(self, structure: Structure) -> None:
        self.cells: list[Cell] = []
        self.counters: list[int] = []
        self.steps: list[int] = []  # to the finish, at least
        self.at_finish: list[bool] = []
        self.around: list[tuple[int, ...]] = []  # the furthest from the finish first; empty until it is needed
        self.glued: list[tuple[int, int]] = []  # each new die's spot and limit
        self._start, self._level, self._finish = structure, structure.level, _finish_boxes(structure.level)
        self._spots: dict[Cell, int] = {}
        self._x: list[float] = []
        self._z: list[float] = []
        self._resting: dict[int, list[Corner]] = {}
        self._first_edges: list[list[float]] = structure.footing.edges.tolist()
        self._edges: dict[frozenset[Corner], list[list[float]]] = {}
        for cell in sorted(structure.dice):
            self.glue(self.spot_of(cell), structure.dice[cell].colour.limit)
        self.glued.clear()

    def spot_of(self, cell: Cell) -> int:
        if (spot := self._spots.get(cell)) is None:
            level, spot = self._level, len(self.cells)
            self._spots[cell] = spot
            self.cells.append(cell)
            self.counters.append(_SOLID if cell[1] < 1 or cell in level.solid_cells else VACANT)
            self.steps.append(_least_steps(level, self._finish, cell))
            self.at_finish.append(level.is_finish(cell))
            self.around.append(())
            self._x.append(level.lattice.middle(cell)[0])
            self._z.append(cell[2])
        return spot

    def look_round(self, spot: int) -> tuple[int, ...]:
        beside = map(self.spot_of, self._level.lattice.neighbours(self.cells[spot]))
        self.around[spot] = around = tuple(sorted(beside, key=self.steps.__getitem__, reverse=True))
        return around

    def glue(self, spot: int, limit: int) -> None:
        counters, around = self.counters, self.around[spot] or self.look_round(spot)
        self.glued.append((spot, limit))
        counters[spot] += limit - VACANT
        for other in around:
            counters[other] -= 1
            if not counters[other] % SHUT:
                for beside in self.around[other]:
                    counters[beside] += SHUT
        if not counters[spot] % SHUT:
            for other in around:
                counters[other] += SHUT

    def take_off(self) -> None:
        """The die that was glued last."""
        spot, limit = self.glued.pop()
        counters, around = self.counters, self.around[spot]
        if not counters[spot] % SHUT:
            for other in around:
                counters[other] -= SHUT
        for other in around:
            if not counters[other] % SHUT:
                for beside in self.around[other]:
                    counters[beside] -= SHUT
            counters[other] += 1
        counters[spot] += VACANT - limit

    def spawns(self, spot: int, limit: int) -> list[int]:
        """Where the die just glued at `spot` may put the next of its cascade."""
        counters, least = self.counters, VACANT - limit
        return [other for other in self.around[spot] if least < counters[other] < VACANT]

    def may_miss_finish(self, spot: int, limit: int) -> bool:
        """Whether that is plain without gluing the die: it is too far off, or can spawn into empty air that is."""
        steps, counters = self.steps, self.counters
        if steps[spot] >= limit:
            return True
        for other in self.around[spot] or self.look_round(spot):
            if steps[other] < limit - 1:
                break
            if counters[other] == VACANT:
                return True
        return False

    def margin(self) -> float:
        corners = frozenset(corner for spot, _ in self.glued for corner in self._resting_corners(spot))
        if corners not in self._edges:
            self._edges[corners] = self._start.footing.widened(corners).edges.tolist()
        x, z, mass = self._moment()
        return min((a * x + b * z) / mass + c for a, b, c in self._edges[corners])

    def is_steady(self) -> bool:
        # Dice that land on stone only ever raise a positive margin, so they are looked for last.
        return self.stays_steady(0) or self.margin() > TEETER

    def stays_steady(self, spawns: int) -> bool:
        """Whether it is sure to, however that many more dice follow from the last. If not, it still may."""
        (x, z, mass), last = self._moment(), self.glued[-1][0]
        # The worst that they can do is to run straight at an edge.
        far_x, far_z = x + spawns * self._x[last], z + spawns * self._z[last]
        for a, b, c in self._first_edges:
            worst = a * far_x + b * far_z - spawns * (spawns + 1) / 2 + (c - TEETER) * (mass + spawns)
            if worst <= 0 or a * x + b * z + (c - TEETER) * mass <= 0:
                return False
        return True

    def structure(self) -> Structure:
        structure = self._start
        for spot, limit in self.glued:
            structure = structure.glued(self.cells[spot], Die(RAINBOW[-limit]))
        return structure

    def _moment(self) -> tuple[float, float, int]:
        """Along x and along z, and the mass."""
        x, _, z = self._start.moment
        for spot, _limit in self.glued:
            x += self._x[spot]
            z += self._z[spot]
        return x, z, self._start.mass + len(self.glued)

    def _resting_corners(self, spot: int) -> list[Corner]:
        if spot not in self._resting:
            self._resting[spot] = resting_corners(self._level, self.cells[spot])
        return self._resting[spot]


def _finish_boxes(level: Level) -> tuple[Box, ...]:
    if len(level.finish) <= _MOST_BOXES:
        return level.finish
    x, y, z = zip(*(corner for box in level.finish for corner in box), strict=True)
    return (Box((min(x), min(y), min(z)), (max(x), max(y), max(z))),)


def _least_steps(level: Level, boxes: tuple[Box, ...], cell: Cell) -> int:
    """As if nothing were in the way."""
    x, y, z = cell
    steps = []
    for (x0, y0, z0), (x1, y1, z1) in boxes:
        rows = max(0, y0 - y, y - y1)
        if level.lattice is Lattice.CUBE:
            steps.append(rows + max(0, x0 - x, x - x1) + max(0, z0 - z, z - z1))
        else:
            # Each row climbed also goes half a die across.
            left, right = (x0 + y0 % 2 / 2, x1 + y0 % 2 / 2) if y0 == y1 else (x0, x1 + 0.5)
            steps.append(rows + max(0, ceil(max(left - x - y % 2 / 2, x + y % 2 / 2 - right) - rows / 2)))
    return max(level.goal_height - 1 - y, min(steps, default=0))
