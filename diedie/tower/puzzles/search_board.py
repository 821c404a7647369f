"""A structure for the solver, which glues a die and takes it off again a million times.

Cells are numbered as they are met. Each has one counter, which every die beside it lowers by one: an empty cell's
starts at VACANT, so it counts the dice that the cell touches, and a die's is the room that it has left. A full die adds
SHUT to the counters round it. Ice starts at FROZEN, and drops to VACANT when it melts.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import ceil, inf

from diedie.tower.balance import TEETER, Corner
from diedie.tower.dice import RAINBOW, Die
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import CALM, Level
from diedie.tower.structure import Structure

VACANT, FROZEN, SHUT = 20, 30, 64
LEAST_VACANT = VACANT - 6
FINISH = 1  # the lowest bit of a set of goals; each gem has one of the others

_SOLID = 40
_MOST_BOXES = 16  # with more, the finish is measured to the one box that holds them all


class SearchBoard:
    """Spots are the cells' numbers. A die is known by its limit, which is also the length of its cascade."""

    def __init__(self, structure: Structure) -> None:
        self.cells: list[Cell] = []
        self.counters: list[int] = []
        self.steps: list[int] = []  # to the finish, at least
        self.goals: list[int] = []  # that a die there reaches
        self.in_glass: list[bool] = []
        self.ice: list[int] = []  # the spots that are ice at the start
        self.turns = structure.turns  # that have been played
        self.around: list[tuple[int, ...]] = []  # the furthest from the finish first; empty until it is needed
        self.glued: list[tuple[int, int]] = []  # each new die's spot and limit
        self._start, self._level, self._finish = structure, structure.level, _finish_boxes(structure.level)
        self._spots: dict[Cell, int] = {}
        self._x: list[float] = []
        self._z: list[float] = []
        self._gems = {gem: FINISH << place for place, gem in enumerate(structure.gems_left, start=1)}
        self._thaws: defaultdict[int, list[int]] = defaultdict(list)
        self._footings: dict[int, _Footings] = {}
        self.needs = sum(self._gems.values()) + FINISH * (not structure.touches_finish)  # the goals still to reach
        for cell in sorted(structure.dice):
            self.glue(self.spot_of(cell), structure.dice[cell].colour.limit)
        self.glued.clear()

    def spot_of(self, cell: Cell) -> int:
        if (spot := self._spots.get(cell)) is None:
            level, spot = self._level, len(self.cells)
            self._spots[cell] = spot
            self.cells.append(cell)
            melts = level.ice_cells.get(cell, 0) if cell[1] >= 1 else 0
            is_stone = cell[1] < 1 or cell in level.stone_cells
            self.counters.append(_SOLID if is_stone else FROZEN if melts > self.turns else VACANT)
            if melts > self._start.turns:
                self.ice.append(spot)
                self._thaws[melts].append(spot)
            self.steps.append(_least_steps(level, self._finish, cell))
            self.goals.append(FINISH * level.is_finish(cell) + self._gems.get(cell, 0))
            self.in_glass.append(cell in level.glass_cells)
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

    def end_turn(self) -> None:
        self.turns += 1
        for spot in self._thaws.get(self.turns, ()):
            self.counters[spot] += VACANT - FROZEN

    def reopen_turn(self) -> None:
        for spot in self._thaws.get(self.turns, ()):
            self.counters[spot] -= VACANT - FROZEN
        self.turns -= 1

    def gems_among(self, goals: int) -> list[int]:
        return [self.spot_of(gem) for gem, goal in self._gems.items() if goal & goals]

    def steps_between(self, spot: int, other: int) -> int:
        """At least."""
        return _steps_to_box(self._level.lattice, Box(self.cells[other], self.cells[other]), self.cells[spot])

    def spawns(self, spot: int, limit: int) -> list[int]:
        """Where the die just glued at `spot` may put the next of its cascade."""
        counters, least = self.counters, VACANT - limit
        return [other for other in self.around[spot] if least < counters[other] < VACANT]

    def may_miss(self, goals: int, spot: int, limit: int) -> bool:
        """Whether that is plain without gluing the die: a goal is too far off, or is so from empty air beside it."""
        steps, counters = self.steps, self.counters
        if goals != FINISH and any(self.steps_between(spot, gem) >= limit for gem in self.gems_among(goals)):
            return True
        if not goals & FINISH:
            return False
        if steps[spot] >= limit:
            return True
        for other in self.around[spot] or self.look_round(spot):
            if steps[other] < limit - 1:
                break
            if counters[other] == VACANT:
                return True
        return False

    def margin(self, turn: int) -> float:
        """In the verdict of that turn."""
        footings = self._footings_on(turn)
        x, z, mass = self._moment(footings)
        edges = footings.edges_with(self.cells[spot] for spot, _ in self.glued)
        return min(((a * x + b * z) / mass + c for a, b, c in edges), default=-inf)

    def is_steady(self) -> bool:
        """At the end of the turn in progress."""
        # Dice that land on stone only ever raise a positive margin, so they are looked for last.
        return self.stays_steady(0) or self.margin(self.turns + 1) > TEETER

    def stays_steady(self, spawns: int) -> bool:
        """Whether it is sure to, however that many more dice follow from the last. If not, it still may."""
        footings, last = self._footings_on(self.turns + 1), self.glued[-1][0]
        (x, z, mass), (pull_x, pull_z), y = self._moment(footings), footings.pull, self.cells[last][1] + 0.5
        # The worst that they can do is to run straight at an edge.
        far_x, far_z = x + spawns * (self._x[last] + pull_x * y), z + spawns * (self._z[last] + pull_z * y)
        for a, b, c in footings.first_edges:
            worst = a * far_x + b * far_z - spawns * (spawns + 1) / 2 + (c - TEETER) * (mass + spawns)
            if worst <= 0 or a * x + b * z + (c - TEETER) * mass <= 0:
                return False
        return bool(footings.first_edges)

    def structure(self) -> Structure:
        """At the end of the turn in progress."""
        structure = self._start
        for spot, limit in self.glued:
            structure = structure.glued(self.cells[spot], Die(RAINBOW[-limit]))
        return structure.after_turn(self.turns + 1)

    def _footings_on(self, turn: int) -> "_Footings":
        if (footings := self._footings.get(turn)) is None:
            footings = self._footings[turn] = _Footings(self._start.after_turn(turn))
        return footings

    def _moment(self, footings: "_Footings") -> tuple[float, float, int]:
        """Along x and along z, slid by the wind, and the mass."""
        x, y, z = self._start.moment
        for spot, _ in self.glued:
            x += self._x[spot]
            z += self._z[spot]
        if footings.pull != CALM:
            y += sum(self.cells[spot][1] + 0.5 for spot, _ in self.glued)
            x, z = x + footings.pull[0] * y, z + footings.pull[1] * y
        return x, z, self._start.mass + len(self.glued)


class _Footings:
    """The footings that one turn's verdict may meet, as lists of edges."""

    def __init__(self, start: Structure) -> None:
        self.pull, self._footing = start.ground.pull, start.footing
        self.first_edges: list[list[float]] = start.footing.edges.tolist()
        self._corners = cache(start.ground.resting_corners)
        self._edges: dict[frozenset[Corner], list[list[float]]] = {}

    def edges_with(self, cells: Iterable[Cell]) -> list[list[float]]:
        corners = frozenset(corner for cell in cells for corner in self._corners(cell))
        if corners not in self._edges:
            self._edges[corners] = self._footing.widened(corners).edges.tolist()
        return self._edges[corners]


def _finish_boxes(level: Level) -> tuple[Box, ...]:
    if len(level.finish) <= _MOST_BOXES:
        return level.finish
    x, y, z = zip(*(corner for box in level.finish for corner in box), strict=True)
    return (Box((min(x), min(y), min(z)), (max(x), max(y), max(z))),)


def _least_steps(level: Level, boxes: tuple[Box, ...], cell: Cell) -> int:
    """As if nothing were in the way."""
    steps = (_steps_to_box(level.lattice, box, cell) for box in boxes)
    return max(level.goal_height - 1 - cell[1], min(steps, default=0))


def _steps_to_box(lattice: Lattice, box: Box, cell: Cell) -> int:
    (x, y, z), ((x0, y0, z0), (x1, y1, z1)) = cell, box
    rows = max(0, y0 - y, y - y1)
    if lattice is Lattice.CUBE:
        return rows + max(0, x0 - x, x - x1) + max(0, z0 - z, z - z1)
    # Each row climbed also goes half a die across.
    left, right = (x0 + y0 % 2 / 2, x1 + y0 % 2 / 2) if y0 == y1 else (x0, x1 + 0.5)
    return rows + max(0, ceil(max(left - x - y % 2 / 2, x + y % 2 / 2 - right) - rows / 2))
