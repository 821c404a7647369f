"""What cascades do to the room that is left: the cells that they open and close, and the dice that they fill."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from diedie.tower.dice import Colour
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.patch import NOWHERE, admits, full_sides
from diedie.tower.lattice import Cell, Flags, Floats, Ints
from diedie.tower.structure import Structure


class RoomChanges(NamedTuple):
    """Each array is (2, change): a cascade, and an index in the patch. No pair comes twice."""

    opened: Ints
    closed: Ints  # of the cells that were open, those taken included
    filled: Ints  # dice, old and new


def open_cells(structure: Structure, colour: Colour, cells: Sequence[Cell] | None = None) -> dict[Cell, float]:
    """For these legal cells or all: the exact mean number of open cells afterwards, whether or not the tower stands."""
    batches = all_cascades(structure, colour, structure.legal_cells(colour) if cells is None else cells)
    means = (zip(batch.cells, mean_open(batch, room_changes(batch)).tolist(), strict=True) for batch in batches)
    return dict(sorted(chain.from_iterable(means)))


def mean_open(cascades: Cascades, changes: RoomChanges) -> Floats:
    opened, closed = (np.bincount(each[0], minlength=len(cascades.origins)) for each in changes[:2])
    return len(cascades.structure.ahead.open) + cascades.chance_of((opened - closed).astype(np.float64))


def room_changes(cascades: Cascades) -> RoomChanges:
    patch, keys = cascades.patch, cascades.keys
    dice = np.where(cascades.paths != NOWHERE, cascades.paths, cascades.paths[0])
    # A cell changes only if a new die takes it or touches it, or if it lies beside an old die that has filled.
    near = np.sort(np.vstack([dice[:1], cascades.surroundings()]), axis=0)
    is_first = np.diff(near, axis=0, prepend=-1) != 0
    was_open, is_open = patch.was_open.take(near) & is_first, admits(patch.loads(keys, near), 6) & is_first
    sides, steps, owners = np.nonzero(full_sides(patch.loads(keys, dice)))
    filled = _distinct(owners, dice[steps, owners] + patch.steps[sides])
    beside = filled[1] + patch.steps[:, None]
    further = _pairs(patch.was_open.take(beside), beside)
    further[0] = filled[0][further[0]]
    closed = _distinct(*np.hstack([_pairs(was_open & ~is_open, near), further]))
    return RoomChanges(_pairs(is_open & ~was_open, near), closed, filled)


def _pairs(chosen: Flags, spots: Ints) -> Ints:
    """The column and the value of each chosen spot."""
    return np.array([np.nonzero(chosen)[1], spots[chosen]])


def _distinct(cascades: Ints, spots: Ints) -> Ints:
    codes = np.sort(cascades << 32 | spots)
    codes = codes[np.diff(codes, prepend=-1) != 0]
    return np.array([codes >> 32, codes & 0xFFFF_FFFF])
