"""This module finds the dice on a tower that are best worth filling."""

from functools import lru_cache

from diedie.tower.lattice import Cell
from diedie.tower.structure import Structure

_EACH_LACKING = 0.6  # the share of its pay that a die is ranked by, for each neighbour that it lacks


def pay_of(structure: Structure, cell: Cell) -> int:
    return structure.level.goal.pay_at(structure.dice[cell], cell)


def can_fill(structure: Structure, cell: Cell) -> bool:
    """Say whether the die lacks neighbours, and has as many free cells beside it as it lacks."""
    return 0 < structure.room[cell] <= sum(map(structure.is_free, structure.level.lattice.neighbours(cell)))


@lru_cache(maxsize=1)
def most_valuable_die(structure: Structure) -> Cell | None:
    """Weigh what each die would pay against the neighbours that it lacks, among those that can still fill."""
    worth = {cell: pay_of(structure, cell) * _EACH_LACKING**room for cell, room in structure.room.items() if room > 0}
    ranked = sorted(worth, key=lambda cell: (-worth[cell], cell))
    return next((cell for cell in ranked if worth[cell] and can_fill(structure, cell)), None)
