"""Measures how alike two puzzles are, in their positions and in their answers, however each is turned or mirrored."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from diedie.tower.lattice import Cell, Lattice, Point
from diedie.tower.level import Level
from diedie.tower.puzzles.lines import LineOfPlay

LEAST_DIFFERENCE = 6  # cells, between any two puzzles

Picture = frozenset[tuple[Point, str]]  # what lies at each offset from one cell


def difference(one: Level, other: Level) -> float:
    """Count the cells near the play in which two puzzles differ, with their finishes laid together."""
    return difference_between(pictures_of(one), pictures_of(other)) if one.lattice is other.lattice else float("inf")


def difference_between(pictures: tuple[Picture, ...], others: tuple[Picture, ...]) -> int:
    return min(len({place for place, _ in picture ^ others[0]}) for picture in pictures)


@lru_cache(maxsize=64)
def pictures_of(level: Level) -> tuple[Picture, ...]:
    """Name what is within two steps of the dice or the finish, in each turn and mirror image of the puzzle.

    Offsets are from the finish, or from the first die where there is a target.
    """
    dice = {cell: die.colour.value for cell, die in level.dice}
    near = {*dice, *level.finish_cells}
    for _ in range(2):
        near.update(*map(level.lattice.neighbours, list(near)))
    pieces = (level.solid_cells, "stone"), (level.ice_cells, "ice"), (level.glass_cells, "glass"), (level.gems, "gem")
    things = {cell: name for cells, name in pieces for cell in near.intersection(cells)} | dice
    return tuple(_turned(level.lattice, things.items(), min(level.finish_cells, default=level.dice[0][0])))


def answer_of(level: Level, lines: Iterable[LineOfPlay]) -> frozenset[Picture]:
    """Give the dice that are placed in a puzzle's lines, as a value that is equal for puzzles with the same answer."""
    placed = [(each.cells[0], f"{turn} {each.kind}") for line in lines for turn, each in enumerate(line)]
    finish = [(cell, "finish") for cell in level.finish_cells]
    return frozenset(_turned(level.lattice, placed + finish, placed[0][0]))


def _turned(lattice: Lattice, things: Iterable[tuple[Cell, str]], origin: Cell) -> Iterator[Picture]:
    x0, y0, z0 = lattice.middle(origin)
    offsets = [(x - x0, y - y0, z - z0, what) for cell, what in things for x, y, z in [lattice.middle(cell)]]
    ways = product((1, -1), (1, -1), (False, True)) if lattice is Lattice.CUBE else ((1, 1, False), (-1, 1, False))
    for across, along, swap in ways:
        yield frozenset(
            ((z * along, y, x * across) if swap else (x * across, y, z * along), what) for x, y, z, what in offsets
        )
