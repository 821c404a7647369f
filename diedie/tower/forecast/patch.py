"""A patch packs the cells round part of a structure, so that thousands of cascades are checked at once.

Each cell has one 64-bit word of counters. There are eight, one to a byte, each set to reach its top bit
just as a rule breaks:

    0 to 5   how full the neighbour in that direction is
    6        how many dice the cell touches
    7        whether the cell is taken

A new die adds to the counters within two steps of it, by an amount that depends only on where it lies
relative to them. So the rules for a cell after any cascade are one lookup for each die, a sum and a mask.
"""

from collections.abc import Iterable
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from diedie.tower.ground import Ground
from diedie.tower.lattice import Cell, Flags, Floats, Ints, Lattice, as_array
from diedie.tower.structure import Columns, Structure

Counters = NDArray[np.uint64]

NOWHERE = 0  # the index of no cell: pads short cascades, and stands for cells too far off to be changed
NO_DIE = -(2**40)  # a key that changes no counter
FILL_PATTERNS = 128  # the values that `filled_by` can give

_TOP_BITS = np.uint64(0x8080_8080_8080_8080)
_EMPTY = np.uint64(0x0000_7A7A_7A7A_7A7A)  # 0x7A + 6 sets the top bit
_ONE_A_SIDE = np.uint64(0x0000_0101_0101_0101)
_GATHER = np.uint64(0x0102_0408_1020_4080)  # a product with this has the low bit of every byte in its top byte
_TOUCH_SHIFT = np.uint64(48)
_TOUCH = np.uint64(1 << 48)
_TAKEN = np.uint64(0x80 << 56)
_FULLNESS_SLOTS = 8  # a die's fullness is 6 less its room: 0 to 6


class Patch:
    """A patch has counters for every cell that a cascade of `length` dice from one of `origins` can reach or change."""

    def __init__(self, structure: Structure, columns: Columns, origins: Ints, length: int) -> None:
        level = structure.level
        self.lattice = level.lattice
        steps = grid_steps(level.lattice)
        step = np.abs(steps).max(axis=0)
        points = _grid_points(level.lattice, origins)
        # The last die lies length - 1 steps out, closes cells two further, and those have neighbours.
        self._low = points.min(axis=0) - (length + 3) * step
        self._shape = points.max(axis=0) + (length + 3) * step - self._low + 1
        self._strides = np.array([self._shape[1] * self._shape[2], self._shape[2], 1])
        self._step = step
        self._slid: dict[tuple[int, float], Floats] = {}
        self.size = int(self._shape.prod())
        self.steps, self.rises = self.offsets(steps), steps[:, 1]
        self.rows = range(self._low[1], self._low[1] + self._shape[1])

        self._counters: Counters = np.full(self.size, _EMPTY)
        inside, dice = self._inside(columns.cells, border=1)
        fullness = (6 - columns.room[inside]).astype(np.uint64)
        for direction, offset in enumerate(self.steps):
            self._counters[dice - offset] += (fullness << np.uint64(8 * direction)) + _TOUCH
        stone = self._inside(Ground(level, structure.turns + 1).cells, border=1)[1]
        self._counters[np.concatenate([dice, stone])] |= _TAKEN
        self._counters.reshape(self._shape)[:, : max(0, 1 - self._low[1])] |= _TAKEN
        self._counters[NOWHERE] = _EMPTY
        # Ice that melts this turn stops the cascade, but is gone for all that is asked afterwards.
        self.melting = self._inside(as_array(level.thaws.get(structure.turns + 1, ())), border=1)[1]
        self.is_melting = self.marked(self.melting)
        self.in_glass = self.marked(self._inside(level.glass_array, border=1)[1])

        self.on_solid = self.marked(stone[:, None] + self.steps[steps[:, 1] > 0])
        self.at_finish: Flags = np.zeros(self.size, dtype=np.bool_)
        if level.finish:
            self.at_finish[self._inside(level.finish_array, border=1)[1]] = True
        elif level.goal.has_finish:
            self.at_finish.reshape(self._shape)[:, max(0, level.goal_height - 1 - self._low[1]) :] = True
        self.at_finish[NOWHERE] = False

        offsets, fullnesses, effects = _effects(level.lattice)
        places = self.offsets(offsets) * _FULLNESS_SLOTS + fullnesses
        self._middle = int(np.abs(places).max()) + 1
        self._effects: Counters = np.zeros(2 * self._middle + 1, dtype=np.uint64)
        self._effects[places + self._middle] = effects

    @cached_property
    def was_open(self) -> Flags:
        """These flags mark the cells that are open with no cascade, but after this turn's melting."""
        return admits(self._counters, 6) & (touching(self._counters) > 0)

    @cached_property
    def row_numbers(self) -> Ints:
        """This gives each cell the place of its row in `rows`."""
        return np.tile(np.arange(len(self.rows)).repeat(self._shape[2]), self._shape[0])

    @cached_property
    def plan(self) -> tuple[Ints, Ints]:
        """These are the x and the z of the cells, shaped so as to broadcast over (x, row, z)."""
        x, _, z = np.ogrid[tuple(map(slice, self._low, self._low + self._shape))]
        return x // self._step[0], z

    def offsets(self, points: Ints) -> Ints:
        """Find how much an index changes for each of these steps on the grid."""
        offsets: Ints = points @ self._strides
        return offsets

    def marked(self, indices: Ints) -> Flags:
        flags = np.zeros(self.size, dtype=np.bool_)
        flags[indices] = True
        return flags

    def index(self, cells: Ints) -> Ints:
        """Find where each cell lies in the patch, or NOWHERE if no cascade can change it."""
        inside, found = self._inside(cells, border=2)
        indices = np.full(len(cells), NOWHERE)
        indices[inside] = found
        return indices

    def cells(self, indices: Ints) -> Ints:
        cells: Ints = np.stack(np.unravel_index(indices, tuple(self._shape)), axis=-1) + self._low
        cells[..., 0] //= self._step[0]
        return cells

    def cell_list(self, indices: Ints) -> list[Cell]:
        return [(x, y, z) for x, y, z in self.cells(indices[indices != NOWHERE]).tolist()]

    def sum_along(self, axis: int, paths: Ints, weights: Floats, pull: float = 0.0) -> Floats:
        """Add up the weighted x or z of the dice of each cascade, each slid by that pull of the wind."""
        if (axis, pull) not in self._slid:
            self._slid[axis, pull] = self._slid_along(axis, pull)
        sums: Floats = np.einsum("i,ij->j", weights, self._slid[axis, pull].take(paths))
        return sums

    def _slid_along(self, axis: int, pull: float) -> Floats:
        line = (np.arange(self._shape[axis]) + self._low[axis]) / max(1, self._step[axis])
        slides = pull * (np.arange(self._shape[1]) + self._low[1] + 0.5)
        grid = np.empty(tuple(self._shape))
        grid[...] = line.reshape([-1 if each == axis else 1 for each in range(3)]) + slides[:, None]
        grid.flat[NOWHERE] = 0
        return grid

    def key(self, indices: Ints, limit: int) -> Ints:
        """Pack a new die's place and fullness into one number, which is all that `counters` needs to know of it."""
        keys: Ints = indices * _FULLNESS_SLOTS + touching(self._counters.take(indices)) + (6 - limit + self._middle)
        return keys

    def counters(self, keys: Iterable[Ints], indices: Ints) -> Counters:
        """Find the counters of `indices` (cell, cascade) once the dice of `keys` (die, cascade) are glued."""
        counters = self._counters.take(indices)
        scaled = indices * _FULLNESS_SLOTS
        for key in keys:
            # Beyond either end of the table lies its zero: far dice change nothing.
            counters += self._effects.take(key - scaled, mode="clip")
        return counters

    def _inside(self, cells: Ints, border: int) -> tuple[Flags, Ints]:
        points = _grid_points(self.lattice, cells) - self._low
        inside = ((points >= border * self._step) & (points < self._shape - border * self._step)).all(axis=1)
        return inside, points[inside] @ self._strides


def admits(counters: Counters, limit: int) -> Flags:
    """Tell whether a die with this limit may go in cells that touch the structure and have these counters."""
    legal: Flags = (counters + np.uint64(0x7F - limit) * _TOUCH) & _TOP_BITS == 0
    return legal


def filled_by(counters: Counters, limit: int) -> NDArray[np.uint8]:
    """Mark the dice that fill when a die with this limit is laid: a bit for each direction, then one for itself."""
    marks = (counters + (_ONE_A_SIDE + np.uint64(0x80 - limit) * _TOUCH)) & _TOP_BITS
    return ((marks >> np.uint64(7)) * _GATHER >> np.uint64(56)).astype(np.uint8)


def touching(counters: Counters) -> Ints:
    return ((counters >> _TOUCH_SHIFT) & np.uint64(0x7F)).astype(np.int64)


def _grid_points(lattice: Lattice, cells: Ints) -> Ints:
    """Place cells on the patch's grid. Hex cells count x in half dice, so a direction is the same step in every row."""
    if lattice is Lattice.CUBE:
        return cells
    points = cells.copy()
    points[:, 0] = 2 * cells[:, 0] + cells[:, 1] % 2
    return points


@cache
def grid_steps(lattice: Lattice) -> Ints:
    """List the step to each of a cell's six neighbours, on the grid that a patch lays out."""
    return _grid_points(lattice, as_array(lattice.neighbours((0, 0, 0))))


@cache
def _effects(lattice: Lattice) -> tuple[Ints, Ints, Counters]:
    """Tabulate what a die adds to a cell's counters, for each offset from the cell and each fullness of the die."""
    steps = grid_steps(lattice)
    effects: dict[tuple[int, ...], int] = {}

    def add(offset: Ints, fullness: int, amount: int) -> None:
        place = (*offset.tolist(), fullness)
        effects[place] = effects.get(place, 0) + amount

    for fullness in range(7):
        add(steps[0] * 0, fullness, int(_TAKEN))
        for direction, step in enumerate(steps):
            add(step, fullness, int(_TOUCH) + (fullness << 8 * direction))
            for onward in steps:
                add(step + onward, fullness, 1 << 8 * direction)
    places = np.array(list(effects))
    return places[:, :3], places[:, 3], np.array(list(effects.values()), dtype=np.uint64)
