"""The solver has its own form of a structure, since it glues a die and takes it off again a million times.

Cells are numbered as they are met. Each has one counter, which every die beside it lowers by one: an empty cell's
starts at VACANT, so it counts the dice that the cell touches, and a die's is the room that it has left. A full die adds
SHUT to the counters round it. Ice starts at FROZEN, and drops to VACANT when it melts.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import ceil, inf

from diedie.tower.balance import TEETER, Corner
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import CALM, Level
from diedie.tower.puzzles.chains import ChainLink, lone_link
from diedie.tower.structure import Structure

VACANT, FROZEN, SHUT = 20, 30, 64
LEAST_VACANT = VACANT - 6
FINISH, TARGET = 1, 2  # the lowest bits of a set of goals; each gem has one of the others
GEMS = ~(FINISH | TARGET)

_SOLID = 40
_MOST_BOXES = 16  # with more, the finish is measured to the one box that holds them all


class SearchBoard:
    """This is a structure that is changed in place. A spot is the number of a cell."""

    def __init__(self, structure: Structure) -> None:
        self.cells: list[Cell] = []
        self.counters: list[int] = []
        self.steps: list[int] = []  # to the finish, at least
        self.goals: list[int] = []  # that a die there reaches
        self.in_glass: list[bool] = []
        self.ice: list[int] = []  # the spots that are ice at the start
        self.turns = structure.turns  # that have been played
        self.around: list[tuple[int, ...]] = []  # the furthest from the finish first; empty until it is needed
        self.glued: list[tuple[int, ChainLink]] = []  # each new die, with its spot
        self.points, self.target = 0, structure.level.goal.target or 0
        self._pays: list[int] = []  # of the die in each spot, if the level has a target
        self._gem_steps: dict[int, list[int]] = {}
        self._gems_in_reach: dict[tuple[int, int], int] = {}
        self._start, self._level, self._finish = structure, structure.level, _finish_boxes(structure.level)
        self._spots: dict[Cell, int] = {}
        self._x: list[float] = []
        self._z: list[float] = []
        self._gems = {gem: TARGET << place for place, gem in enumerate(structure.gems_left, start=1)}
        self._thaws: defaultdict[int, list[int]] = defaultdict(list)
        self._footings: dict[int, _Footings] = {}
        main_goal = TARGET if self.target else FINISH * (not structure.touches_finish)
        self.needs = 0 if structure.meets_goal else sum(self._gems.values()) + main_goal  # the goals still to reach
        for cell in sorted(structure.dice):
            self.glue(self.spot_of(cell), lone_link(structure.dice[cell]))
        self.glued.clear()
        self.points = structure.points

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
            self._pays.append(0)
            self._x.append(level.lattice.middle(cell)[0])
            self._z.append(cell[2])
        return spot

    def look_round(self, spot: int) -> tuple[int, ...]:
        beside = map(self.spot_of, self._level.lattice.neighbours(self.cells[spot]))
        self.around[spot] = around = tuple(sorted(beside, key=self.steps.__getitem__, reverse=True))
        return around

    def glue(self, spot: int, link: ChainLink) -> None:
        counters, around = self.counters, self.around[spot] or self.look_round(spot)
        self.glued.append((spot, link))
        if self.target:
            self._pays[spot] = self._level.goal.pay(link.die, self.cells[spot][1])
        counters[spot] += link.limit - VACANT
        for other in around:
            counters[other] -= 1
            if not counters[other] % SHUT:
                self.points += self._pays[other]
                for beside in self.around[other]:
                    counters[beside] += SHUT
        if not counters[spot] % SHUT:
            self.points += self._pays[spot]
            for other in around:
                counters[other] += SHUT

    def take_off(self) -> None:
        """Take off the die that was glued last."""
        spot, link = self.glued.pop()
        counters, around = self.counters, self.around[spot]
        if not counters[spot] % SHUT:
            self.points -= self._pays[spot]
            for other in around:
                counters[other] -= SHUT
        for other in around:
            if not counters[other] % SHUT:
                self.points -= self._pays[other]
                for beside in self.around[other]:
                    counters[beside] -= SHUT
            counters[other] += 1
        counters[spot] += VACANT - link.limit

    def end_turn(self) -> None:
        self.turns += 1
        for spot in self._thaws.get(self.turns, ()):
            self.counters[spot] += VACANT - FROZEN

    def reopen_turn(self) -> None:
        for spot in self._thaws.get(self.turns, ()):
            self.counters[spot] -= VACANT - FROZEN
        self.turns -= 1

    def gems_among(self, goals: int) -> list[tuple[int, int]]:
        """List each gem among these goals, as its place in `steps_to_gems` and its spot."""
        return [(place, self.spot_of(gem)) for place, (gem, goal) in enumerate(self._gems.items()) if goal & goals]

    def steps_to_gems(self, spot: int) -> list[int]:
        """Give a lower bound on the steps from the spot to each gem."""
        if (steps := self._gem_steps.get(spot)) is None:
            lattice, cell = self._level.lattice, self.cells[spot]
            steps = self._gem_steps[spot] = [_steps_to_box(lattice, Box(gem, gem), cell) for gem in self._gems]
        return steps

    def spawns(self, spot: int, link: ChainLink) -> list[int]:
        """List where the die just glued at `spot` may put the next of its cascade."""
        counters, least = self.counters, VACANT - (link.spawn.limit if link.spawn else 0)
        legal = [other for other in self.around[spot] if least <= counters[other] < VACANT]
        if link.steering is None or len(legal) < 2:
            return legal
        row = self.cells[spot][1]
        scores = [link.steering.score(self.cells[other][1] - row, VACANT - counters[other]) for other in legal]
        best = max(scores)
        return [other for other, score in zip(legal, scores, strict=True) if score == best]

    def may_miss(self, goals: int, spot: int, link: ChainLink) -> bool:
        """Tell whether it is plain, without gluing the die, that some cascade from it misses one of these goals.

        It is if a goal is too far from the spot, or from empty air beside it that the cascade may take.
        """
        steps, counters, length = self.steps, self.counters, link.length
        if goals & GEMS and goals & GEMS & ~self._gems_within(spot, length):
            return True
        if not goals & FINISH:
            return False
        if steps[spot] >= length:
            return True
        if link.steering is not None:
            return False
        for other in self.around[spot] or self.look_round(spot):
            if steps[other] < length - 1:
                break
            if counters[other] == VACANT:
                return True
        return False

    def margin(self, turn: int) -> float:
        """Give the margin that the verdict of that turn would find."""
        footings = self._footings_on(turn)
        x, z, mass = self._moment(footings)
        edges = footings.edges_with(self.cells[spot] for spot, _ in self.glued)
        return min(((a * x + b * z) / mass + c for a, b, c in edges), default=-inf)

    def is_steady(self) -> bool:
        """Tell whether the structure is steady at the end of the turn in progress."""
        # Dice that land on stone only ever raise a positive margin, so they are looked for last.
        return self.stays_steady(None) or self.margin(self.turns + 1) > TEETER

    def stays_steady(self, spawn: ChainLink | None) -> bool:
        """Tell whether it is sure to stay steady, wherever these spawns of the last die go. If not, it still may."""
        footings, last = self._footings_on(self.turns + 1), self.glued[-1][0]
        (x, z, mass), (pull_x, pull_z), y = self._moment(footings), footings.pull, self.cells[last][1] + 0.5
        # The worst that they can do is to run straight at an edge. All spawns of a cascade weigh the same.
        weight, run = (spawn.length * spawn.die.weight, (spawn.length + 1) / 2) if spawn else (0, 0)
        far_x, far_z = x + weight * (self._x[last] + pull_x * y), z + weight * (self._z[last] + pull_z * y)
        for a, b, c in footings.first_edges:
            worst = a * far_x + b * far_z - weight * run + (c - TEETER) * (mass + weight)
            if worst <= 0 or a * x + b * z + (c - TEETER) * mass <= 0:
                return False
        return bool(footings.first_edges)

    def structure(self) -> Structure:
        """Build the structure as it is at the end of the turn in progress."""
        structure = self._start
        for spot, link in self.glued:
            structure = structure.glued(self.cells[spot], link.die)
        return structure.after_turn(self.turns + 1)

    def _footings_on(self, turn: int) -> "_Footings":
        if (footings := self._footings.get(turn)) is None:
            footings = self._footings[turn] = _Footings(self._start.after_turn(turn))
        return footings

    def _gems_within(self, spot: int, dice: int) -> int:
        """Find the gems that a line of so many dice from the spot could reach, as a set of goals."""
        if (goals := self._gems_in_reach.get((spot, dice))) is None:
            steps = zip(self._gems.values(), self.steps_to_gems(spot), strict=True)
            goals = self._gems_in_reach[spot, dice] = sum(goal for goal, far in steps if far < dice)
        return goals

    def _moment(self, footings: "_Footings") -> tuple[float, float, int]:
        """Give the moments along x and along z, slid by the wind, and the mass."""
        (x, y, z), mass = self._start.moment, self._start.mass
        for spot, link in self.glued:
            weight = link.die.weight
            x += weight * self._x[spot]
            z += weight * self._z[spot]
            mass += weight
        if footings.pull != CALM:
            y += sum(link.die.weight * (self.cells[spot][1] + 0.5) for spot, link in self.glued)
            x, z = x + footings.pull[0] * y, z + footings.pull[1] * y
        return x, z, mass


class _Footings:
    """These are the footings that one turn's verdict may meet, as lists of edges."""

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
    return (Box.around(corner for box in level.finish for corner in box),)


def _least_steps(level: Level, boxes: tuple[Box, ...], cell: Cell) -> int:
    """Count the steps from the cell to the finish, as if nothing were in the way."""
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
