"""Which sides of a cube are hidden by its neighbours, and so need not be drawn."""

from collections.abc import Container

from diedie.tower.lattice import Cell, Lattice

SIDES = ((1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1))  # in the order of Mesh.side


def is_covered(lattice: Lattice, cubes: Container[Cell], cell: Cell, side: Cell) -> bool:
    if side[1] and lattice is Lattice.HEX:
        return all(other in cubes for other in lattice.neighbours(cell) if other[1] - cell[1] == side[1])
    return (cell[0] + side[0], cell[1] + side[1], cell[2] + side[2]) in cubes
