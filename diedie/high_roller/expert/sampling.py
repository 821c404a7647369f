"""This plays a few cascades of many moves at once, which is far quicker than the exact forecast.

Each cascade has its own copy of a grid with a byte for each cell. The low bits count the dice that touch the cell, and
for a die they start so high that they reach 6 as it fills. So a cell is legal if its byte is within the die's limit.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from diedie.high_roller.expert.pay import TOP_FLOOR, number_of
from diedie.tower.dice import DieKind, Steering
from diedie.tower.forecast.patch import grid_steps
from diedie.tower.goal import PointsGoal
from diedie.tower.lattice import Flags, Floats, Ints, Lattice, as_array
from diedie.tower.scoring import MOST_REACH
from diedie.tower.structure import Structure

_LONGEST = 6  # dice in a cascade
_COUNT, _CLOSED, _DIE = 15, 16, 64
_FULL = _DIE + 6


class SampledTurns(NamedTuple):
    """The last axis of each array is the cascade. `dice` lists its own first, and then the older ones with room."""

    dice: Ints  # (die, cascade): numbers as in `pay_table`, with 0 for a die that was not laid
    places: Ints  # (die, cascade): the index of the die in the flattened `pay_table`
    missing: Ints  # (die, cascade): neighbours that it lacks, or -1 if it was not laid
    free: Ints  # (die, cascade): open cells beside it
    touched: Ints  # dice, by the played die as it was placed
    laid: Ints
    height: Ints
    mass: Floats
    centre: tuple[Floats, Floats, Floats]
    shatters: Flags


class CascadeSampler:
    """A sampler holds one structure as a grid, and samples cascades on it."""

    def __init__(self, structure: Structure) -> None:
        level, steps = structure.level, grid_steps(structure.level.lattice)
        assert isinstance(level.goal, PointsGoal)
        self._structure, self._goal = structure, level.goal
        dice = sorted(structure.dice.items())
        points = self._points(as_array([cell for cell, _ in dice]))
        border = (_LONGEST + 1) * steps.max(axis=0)
        self._low = (points.min(axis=0) - border) * (1, 0, 1)
        self._shape = points.max(axis=0) + border - self._low + 1
        self._strides = np.array([self._shape[1] * self._shape[2], self._shape[2], 1])
        self._steps = (steps @ self._strides)[:, None]

        spots, room = (points - self._low) @ self._strides, np.array([structure.room[cell] for cell, _ in dice])
        self._grid = grid = np.bincount((spots + self._steps).ravel(), minlength=self._shape.prod()).astype(np.uint8)
        grid[spots] = _FULL - room
        grid[spots[room == 0] + self._steps] |= _CLOSED
        grid[self._spots(structure.ground.cells)] |= _CLOSED
        grid.reshape(self._shape)[:, 0] |= _CLOSED
        self._glass = self._spots(level.glass_array) if level.glass else None

        self._old_spots = spots[room > 0]
        self._old_dice = np.array([number_of(die) for _, die in dice])[room > 0]
        self._old_places = self._places(self._old_dice, *self._middles(self._old_spots))
        self.cells = sorted(structure.open)
        self._open_spots = self._spots(as_array(self.cells))
        self.touching = grid[self._open_spots].astype(np.int64)

    def sample(self, kinds: Sequence[DieKind], which: Ints, cells: Ints, count: int) -> SampledTurns:
        """Play `count` cascades of each move, which is a place in `kinds` and one in `self.cells`."""
        structure, size = self._structure, len(self._grid)
        which, cells = which.repeat(count), cells.repeat(count)
        tables = np.array([_cascade_table(kind, structure.level.lattice) for kind in kinds])
        limits, weights, numbers, by_direction, by_touching = tables.transpose(1, 2, 0).take(which, axis=2)
        # Every move meets the same luck, which makes the comparison fairer. The game's seed has no part in it.
        luck = np.random.default_rng([structure.turns, structure.mass, count]).random((_LONGEST, 6, count))

        grids, starts = np.tile(self._grid, len(which)), np.arange(len(which)) * size
        going, at = np.arange(len(which)), starts + self._open_spots[cells]
        paths, is_laid = np.tile(at, (_LONGEST, 1)), np.zeros((_LONGEST, len(which)), dtype=np.bool_)
        for step in range(_LONGEST):
            paths[step, going], is_laid[step, going] = at, True
            around = self._lay(grids, at, limits[step].take(going))
            if step + 1 == _LONGEST:
                break
            touching = grids.take(around)
            scores = by_direction.take(going, axis=1) + by_touching[0].take(going) * touching
            scores = (scores + luck[step].take(going % count, axis=1)) * (touching <= limits[step + 1].take(going))
            goes_on = scores.any(axis=0)
            going, at = going[goes_on], (at + self._steps.take(scores.argmax(axis=0)))[goes_on]

        watched = np.vstack([paths, starts + self._old_spots[:, None]])
        missing = 6 - (grids.take(watched) & _COUNT).astype(np.int64)
        missing[:_LONGEST][~is_laid] = -1
        paths -= starts
        x, y, z = self._middles(paths)
        weights, numbers = weights * is_laid, numbers * is_laid
        mass = np.maximum(structure.mass + weights.sum(axis=0), 1.0)
        mx, my, mz = (
            (moment + (weights * each).sum(axis=0)) / mass
            for moment, each in zip(structure.moment, (x, y + 0.5, z), strict=True)
        )
        return SampledTurns(
            dice=np.vstack([numbers, self._old_dice[:, None].repeat(len(which), axis=1)]),
            places=np.vstack([self._places(numbers, x, y, z), self._old_places[:, None].repeat(len(which), axis=1)]),
            missing=missing,
            free=(grids.take(watched + self._steps[:, None]) <= 6).sum(axis=0, dtype=np.int8) * (missing > 0),
            touched=self.touching[cells],
            laid=is_laid.sum(axis=0),
            height=np.maximum(y.max(axis=0) + 1, structure.height),
            mass=mass,
            centre=(mx, my, mz),
            shatters=np.isin(paths, self._glass).any(axis=0) if self._glass is not None else ~is_laid[0],
        )

    def _lay(self, grids: NDArray[np.uint8], spots: Ints, limits: Ints) -> Ints:
        """Lay a die in each spot, close the cells round the dice that fill, and give the spots' neighbours."""
        around: Ints = spots + self._steps
        grids[spots] = own = grids.take(spots) + (_FULL - limits)
        grids[around] = beside = grids.take(around) + 1
        filled = np.concatenate([spots[own == _FULL], around[beside & (_DIE | _COUNT) == _FULL]])
        grids[filled + self._steps] |= _CLOSED
        return around

    def _points(self, cells: Ints) -> Ints:
        """Place cells on the grid, which counts x in half dice on the hex lattice."""
        if self._structure.level.lattice is Lattice.CUBE:
            return cells
        points: Ints = cells * (2, 1, 1) + cells[:, 1:2] % 2 * (1, 0, 0)
        return points

    def _spots(self, cells: Ints) -> Ints:
        points = self._points(cells) - self._low
        spots: Ints = points[((points >= 0) & (points < self._shape)).all(axis=1)] @ self._strides
        return spots

    def _middles(self, spots: Ints) -> tuple[Floats, Ints, Ints]:
        """Give the x of each spot's middle, its row and its z."""
        x, rest = np.divmod(spots, self._strides[0])
        y, z = np.divmod(rest, self._strides[1])
        return (x + self._low[0]) * (1 - self._structure.level.lattice.stagger), y, z + self._low[2]

    def _places(self, dice: Ints, x: Floats, y: Ints, z: Ints) -> Ints:
        floors = np.minimum(np.maximum(y - self._goal.first_floor + 1, 1), TOP_FLOOR)
        reaches = self._goal.reach(np.floor(x).astype(np.int64), z)
        places: Ints = (dice * (TOP_FLOOR + 1) + floors) * (MOST_REACH + 1) + reaches
        return places


@lru_cache(maxsize=256)
def _cascade_table(kind: DieKind, lattice: Lattice) -> Ints:
    """Give rows for the limits, weights and numbers of the dice laid, and for the two parts of a spawn's score."""
    steering, rises = kind.steering or Steering(), grid_steps(lattice)[:, 1]
    dice = [(die.colour.limit, die.weight, number_of(die)) for die in kind.dice]
    dice += [(-1, 0, 0)] * (_LONGEST - len(dice))
    by_direction = steering.score(rises, 0 * rises)
    return np.vstack([np.array(dice).T, by_direction - by_direction.min() + 1, [steering.touching] * 6])
