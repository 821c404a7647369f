"""A cascade pays points for the dice that it fills."""

from functools import lru_cache

import numpy as np

from diedie.tower.forecast.patch import Patch
from diedie.tower.forecast.tree import CascadeTree, Generation
from diedie.tower.lattice import Ints, as_array
from diedie.tower.structure import Structure


def points_paid(structure: Structure, tree: CascadeTree) -> Ints:
    """Find what each whole cascade of the tree pays, whether or not it stands."""
    patch, goal = tree.patch, structure.level.goal
    old_pays = _pays_of_dice(structure, patch)
    # The first row of this table is for the dice that were there already.
    new_pays = np.array(
        [[0] * len(patch.rows), *([goal.pay(die, row) for row in patch.rows] for die in tree.kind.dice)]
    )

    def gain(generation: Generation) -> Ints:
        branches, spots = tree.filled(generation)
        which = np.zeros(len(spots), dtype=np.uint8)
        for number, dice in enumerate(generation.paths, start=1):
            which += (dice.take(branches) == spots) * np.uint8(number)
        pays = old_pays.take(spots) + new_pays[which, patch.row_numbers.take(spots)]
        return np.bincount(branches, pays, len(generation.origins)).astype(np.int64)

    return tree.totals(map(gain, tree.generations))


@lru_cache(maxsize=1)
def _pays_of_dice(structure: Structure, patch: Patch) -> Ints:
    cells = [cell for cell, room in structure.room.items() if room]
    pays = np.zeros(patch.size, dtype=np.int64)
    pays[patch.index(as_array(cells))] = [structure.level.goal.pay(structure.dice[cell], cell[1]) for cell in cells]
    return pays
