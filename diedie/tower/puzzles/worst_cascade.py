"""The cascade that a puzzle answers a move with."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from diedie.tower.balance import TEETER
from diedie.tower.dice import Colour
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver, TooLarge
from diedie.tower.structure import Structure

_MOST_VERDICTS = 12


class _Glance(NamedTuple):
    """What can be seen of a cascade without a search."""

    cells: tuple[Cell, ...]
    margin: float
    dice_to_go: int


def worst_cascade(
    structure: Structure,
    colour: Colour,
    cell: Cell,
    rest: Sequence[Colour],
    stands: Callable[[Structure], bool],
    budget: int = MOST_POSITIONS,
) -> tuple[Cell, ...]:
    """One that leaves no sure win with the `rest` of the supply, or else the one that makes the win take most dice.

    The plainest refutation comes first: broken glass, a fall, then whichever leaves the finish furthest off.
    """
    solver = Solver(structure, budget)
    cascades = solver.cascades(colour, cell)
    if len(cascades) == 1:
        return cascades[0]
    if shattering := [cells for cells in cascades if not structure.level.glass_cells.isdisjoint(cells)]:
        return min(shattering, key=lambda cells: [cell in structure.level.glass_cells for cell in cells].index(True))
    reach = sum(each.limit for each in rest)
    glances = [_glance(solver, colour, cells, reach) for cells in cascades]
    shaky = sorted((each for each in glances if each.margin <= TEETER), key=lambda each: each.margin)
    for each in shaky[:_MOST_VERDICTS]:
        if not stands(structure.with_cascade(colour, each.cells)):
            return each.cells
    steady = [each.cells for each in sorted(glances, key=lambda each: -each.dice_to_go) if each.margin > TEETER]
    for cells in steady:
        try:
            with solver.after(colour, cells):
                if not solver.wins(rest):
                    return cells
        except TooLarge:
            return cells
    if shaky:
        # It has spoilt the sure win too, but it stands, so the player may yet get away with it.
        return max(shaky, key=lambda each: each.dice_to_go).cells
    worst, most_dice = steady[0], 0
    with suppress(TooLarge):
        for cells in steady:
            with solver.after(colour, cells):
                while most_dice < len(rest) and not solver.wins(rest, most_dice):
                    worst, most_dice = cells, most_dice + 1
    return worst


def _glance(solver: Solver, colour: Colour, cells: tuple[Cell, ...], reach: int) -> _Glance:
    with solver.after(colour, cells):
        return _Glance(cells, solver.board.margin(solver.board.turns), solver.dice_to_go(max(1, reach)))
