"""This plays a few cascades of many moves at once, which is far quicker than the exact forecast.

Each cascade has its own copy of a grid with a byte for each cell. The low bits count the dice that touch the cell, and
for a die they start so high that they reach 6 as it fills. So a cell is legal if its byte is within the die's limit.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from diedie.tower.dice import DieKind, Steering
from diedie.tower.forecast.patch import grid_steps
from diedie.tower.goal import PointsGoal
from diedie.tower.lattice import Cell, Flags, Floats, Ints, Lattice, as_array
from diedie.tower.players.pay_table import TOP_FLOOR, number_of
from diedie.tower.scoring import MOST_REACH
from diedie.tower.structure import Structure

_LONGEST = 6  # dice in a cascade
_COUNT, _CLOSED, _DIE = 15, 16, 64
_FULL = _DIE + 6
_MOST_CELLS, _FARTHEST = 240, 14  # round the focus, which bounds the memory that a large structure takes
_NARROW = 0.3  # a margin above this is not worth measuring again on a wider footing


class SampledTurns(NamedTuple):
    """The last axis of each array is the cascade. `dice` lists its own first, and then the older ones with room."""

    kinds: Ints  # places in the sampler's `kinds`, in rising order
    dice: Ints  # (die, cascade): numbers as in `pay_table`, with 0 for a die that was not laid
    places: Ints  # (die, cascade): the index of the die in the flattened `pay_table`
    missing: Ints  # (die, cascade): neighbours that it lacks, or -1 if it was not laid
    free: Ints  # (die, cascade): open cells beside it
    touched: Ints  # dice, by the played die as it was placed
    laid: Ints
    height: Ints
    mass: Floats
    centre: tuple[Floats, Floats, Floats]
    landing: Ints  # the spot of its first die that rests on stone, or 0
    shatters: Flags


class CascadeSampler:
    """A sampler holds a structure as a grid, and plays cascades of these dice from its `cells`."""

    def __init__(self, structure: Structure, kinds: Sequence[DieKind], focus: Cell | None = None) -> None:
        level, steps = structure.level, grid_steps(structure.level.lattice)
        assert isinstance(level.goal, PointsGoal)
        self._structure, self._goal, self.kinds = structure, level.goal, kinds
        self._tables = np.array([_cascade_table(kind, level.lattice) for kind in kinds]).transpose(1, 2, 0)
        self.cells = _cells_round(structure.legal_cells(max(kinds, key=lambda kind: kind.limit)), focus)

        dice = sorted(structure.dice.items())
        points, origins = self._points(as_array([cell for cell, _ in dice])), self._points(as_array(self.cells))
        step = steps.max(axis=0)
        low = np.maximum(origins.min(axis=0), points.min(axis=0)) - (_LONGEST + 1) * step
        high = np.minimum(origins.max(axis=0), points.max(axis=0)) + (_LONGEST + 1) * step
        is_near = ((low + step <= points) & (points <= high - step)).all(axis=1)
        dice, low[1] = list(compress(dice, is_near)), max(0, low[1])
        self._low, self._shape = low, high - low + 1
        self._strides = np.array([self._shape[1] * self._shape[2], self._shape[2], 1])
        self._steps = (steps @ self._strides)[:, None]

        spots, room = (points[is_near] - low) @ self._strides, np.array([structure.room[cell] for cell, _ in dice])
        self._grid = grid = np.bincount((spots + self._steps).ravel(), minlength=self._shape.prod()).astype(np.uint8)
        grid[spots] = _FULL - room
        grid[spots[room == 0] + self._steps] |= _CLOSED
        grid[solid := self._spots(structure.ground.cells)] |= _CLOSED
        grid.reshape(self._shape)[:, 0] |= _CLOSED
        self._rests = np.zeros(len(grid), dtype=np.bool_)
        self._rests.put(solid + self._steps[steps[:, 1] > 0], True, mode="clip")
        self._glass = self._spots(level.glass_array) if level.glass else None

        self._old_spots = spots[room > 0]
        self._old_dice = np.array([number_of(die) for _, die in dice])[room > 0]
        self._old_places = self._places(self._old_dice, *self._middles(self._old_spots))
        self._open_spots = (origins - low) @ self._strides
        self._touching = grid[self._open_spots].astype(np.int64)
        which, cells = np.nonzero(self._touching <= np.array([kind.limit for kind in kinds])[:, None])
        self.moves = which, cells  # every legal one, as `sample` takes them

    def sample(self, which: Ints, cells: Ints, count: int) -> SampledTurns:
        """Play `count` cascades of each move, which is a place in `kinds` and one in `cells`."""
        # Every move meets the same luck, which makes the comparison fairer. The game's seed has no part in it.
        luck = np.random.default_rng([self._structure.turns, self._structure.mass, count]).random((_LONGEST, 6, count))
        return self._played(which.repeat(count), cells.repeat(count), luck)

    def replay(self, kind: DieKind, path: Sequence[Cell]) -> SampledTurns:
        """Play the one cascade that laid those cells."""
        luck = np.zeros((_LONGEST, 6, 1))
        luck[: len(path) - 1] = 0.5 * (np.diff(self._spots(as_array(path)))[:, None, None] == self._steps)
        return self._played(np.array([self.kinds.index(kind)]), np.array([self.cells.index(path[0])]), luck)

    def margins(self, turns: SampledTurns, judged: Structure) -> Floats:
        """Find the margins on the ground of `judged`. Only a cascade's first die on stone widens the footing."""
        x, z = judged.ground.slid(turns.centre)
        margins, landings = judged.footing.margins(x, z), turns.landing
        for spot in set(landings[(landings > 0) & (margins < _NARROW)].tolist()):
            sharing = landings == spot
            wider = judged.footing.widened(judged.ground.resting_corners(self._cell(spot)))
            margins[sharing] = wider.margins(x[sharing], z[sharing])
        return margins

    def _played(self, which: Ints, cells: Ints, luck: Floats) -> SampledTurns:
        """Play a cascade of each move. Among a spawn's equal cells, it takes the direction with most `luck`."""
        structure, size, count = self._structure, len(self._grid), luck.shape[2]
        limits, weights, numbers, by_direction, by_touching = self._tables.take(which, axis=2)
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
        rests = self._rests.take(paths)
        return SampledTurns(
            kinds=which,
            dice=np.vstack([numbers, self._old_dice[:, None].repeat(len(which), axis=1)]),
            places=np.vstack([self._places(numbers, x, y, z), self._old_places[:, None].repeat(len(which), axis=1)]),
            missing=missing,
            free=(grids.take(watched + self._steps[:, None]) <= 6).sum(axis=0, dtype=np.int8) * (missing > 0),
            touched=self._touching[cells],
            laid=is_laid.sum(axis=0),
            height=np.maximum(y.max(axis=0) + 1, structure.height),
            mass=mass,
            centre=(mx, my, mz),
            landing=paths[rests.argmax(axis=0), np.arange(len(which))] * rests.any(axis=0),
            shatters=np.asarray(np.isin(paths, self._glass).any(axis=0)) if self._glass is not None else ~is_laid[0],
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

    def _cell(self, spot: int) -> Cell:
        x, y, z = (np.unravel_index(spot, self._shape) + self._low).tolist()
        return (x if self._structure.level.lattice is Lattice.CUBE else x // 2), y, z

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


def _cells_round(cells: list[Cell], focus: Cell | None) -> list[Cell]:
    """Keep the cells that are near the focus, or near the highest of them. In most levels that is all."""
    places = as_array(cells)
    distances = np.abs(places - (focus or places[places[:, 1].argmax()])).max(axis=1)
    nearest = np.sort(np.argsort(distances, kind="stable")[:_MOST_CELLS])
    return [cells[place] for place in nearest[distances[nearest] <= _FARTHEST].tolist()]


@lru_cache(maxsize=256)
def _cascade_table(kind: DieKind, lattice: Lattice) -> Ints:
    """Give rows for the limits, weights and numbers of the dice laid, and for the two parts of a spawn's score."""
    steering, rises = kind.steering or Steering(), grid_steps(lattice)[:, 1]
    dice = [(die.colour.limit, die.weight, number_of(die)) for die in kind.dice]
    dice += [(-1, 0, 0)] * (_LONGEST - len(dice))
    by_direction = steering.score(rises, 0 * rises)
    return np.vstack([np.array(dice).T, by_direction - by_direction.min() + 1, [steering.touching] * 6])
