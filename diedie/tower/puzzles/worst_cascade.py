"""A puzzle answers each move with the cascade that is worst for the player."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from diedie.tower.balance import TEETER
from diedie.tower.dice import DieKind
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver, TooLarge
from diedie.tower.structure import Move, Structure

_MOST_VERDICTS = 12


class _CascadeFacts(NamedTuple):
    """This much can be seen of a cascade without a search."""

    cells: tuple[Cell, ...]
    margin: float
    shortfall: int  # the dice that it takes to reach the finish, or the points that are missing


def worst_cascade(
    structure: Structure,
    move: Move,
    rest: Sequence[DieKind],
    stands: Callable[[Structure], bool],
    budget: int = MOST_POSITIONS,
) -> tuple[Cell, ...]:
    """Find a cascade that leaves no sure win with the `rest` of the dice, or else the one that delays the win most.

    The plainest refutation comes first: broken glass, a fall, then whichever leaves the goal furthest off.
    """
    solver, kind = Solver(structure, budget), move.kind
    cascades = solver.cascades(*move)
    if len(cascades) == 1:
        return cascades[0]
    if shattering := [cells for cells in cascades if not structure.level.glass_cells.isdisjoint(cells)]:
        return min(shattering, key=lambda cells: [cell in structure.level.glass_cells for cell in cells].index(True))
    reach = sum(len(each.dice) for each in rest)
    summaries = [_facts_of(solver, kind, cells, reach) for cells in cascades]
    shaky = sorted((each for each in summaries if each.margin <= TEETER), key=lambda each: each.margin)
    for each in shaky[:_MOST_VERDICTS]:
        if not stands(structure.with_cascade(kind, each.cells)):
            return each.cells
    steady = [each.cells for each in sorted(summaries, key=lambda each: -each.shortfall) if each.margin > TEETER]
    for cells in steady:
        try:
            with solver.after(kind, cells):
                if not solver.wins(rest):
                    return cells
        except TooLarge:
            return cells
    if shaky:
        # It has spoilt the sure win too, but it stands, so the player may yet get away with it.
        return max(shaky, key=lambda each: each.shortfall).cells
    worst, most_dice = steady[0], 0
    with suppress(TooLarge):
        for cells in steady:
            with solver.after(kind, cells):
                while most_dice < len(rest) and not solver.wins(rest, most_dice):
                    worst, most_dice = cells, most_dice + 1
    return worst


def _facts_of(solver: Solver, kind: DieKind, cells: tuple[Cell, ...], reach: int) -> _CascadeFacts:
    with solver.after(kind, cells):
        board = solver.board
        shortfall = board.target - board.points if board.target else solver.dice_to_go(max(1, reach))
        return _CascadeFacts(cells, board.margin(board.turns), shortfall)
