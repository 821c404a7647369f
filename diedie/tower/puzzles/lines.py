"""A sure win has many lines of play: a move, each cascade that may answer it, and so on to the finish."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diedie.tower.dice import DieKind, without
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.proof import quickest_key_by
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver
from diedie.tower.structure import Move, Structure


class Cascade(NamedTuple):
    kind: DieKind
    cells: tuple[Cell, ...]  # the placed die first


LineOfPlay = tuple[Cascade, ...]


def cascades_of(structure: Structure, move: Move) -> list[Cascade]:
    return [Cascade(move.kind, cells) for cells in Solver(structure).cascades(*move)]


def lines_from(
    structure: Structure, key: Move, supply: Sequence[DieKind], budget: int = MOST_POSITIONS
) -> Iterator[LineOfPlay]:
    """List every line that follows the key, where each later move is one that wins soonest."""
    return _lines(Solver(structure, budget), key, supply)


def _lines(solver: Solver, key: Move, supply: Sequence[DieKind]) -> Iterator[LineOfPlay]:
    rest = without(supply, key.kind)
    for cascade in (Cascade(key.kind, cells) for cells in solver.cascades(*key)):
        with solver.after(*cascade):
            if reply := quickest_key_by(solver, rest):
                yield from ((cascade, *line) for line in _lines(solver, reply, rest))
            else:
                yield (cascade,)


def up_to_goal(structure: Structure, cascade: Cascade) -> tuple[Cell, ...]:
    """List the cells of a cascade, up to the one with which it meets the goal."""
    for count, (cell, die) in enumerate(zip(cascade.cells, cascade.kind.dice, strict=False), start=1):
        structure = structure.glued(cell, die)
        if structure.meets_goal:
            return cascade.cells[:count]
    return cascade.cells
