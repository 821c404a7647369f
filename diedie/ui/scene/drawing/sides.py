"""Finds which sides of a cube are hidden by its neighbours, and so need not be drawn."""

from collections.abc import Container, Set

from diedie.tower.lattice import Cell, Ints, Lattice, as_array

SIDES = ((1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1))  # in the order of Mesh.side


def uncovered_by_side(lattice: Lattice, cubes: Set[Cell]) -> list[Ints]:
    """Return, for each of the six sides, the cubes that have that side uncovered."""
    return [as_array([cell for cell in cubes if not is_covered(lattice, cubes, cell, side)]) for side in SIDES]


def is_covered(lattice: Lattice, cubes: Container[Cell], cell: Cell, side: Cell) -> bool:
    if side[1] and lattice is Lattice.HEX:
        return all(other in cubes for other in lattice.neighbours(cell) if other[1] - cell[1] == side[1])
    return (cell[0] + side[0], cell[1] + side[1], cell[2] + side[2]) in cubes
