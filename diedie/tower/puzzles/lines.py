"""The lines of a sure win: a move, each cascade that may answer it, and so on to the finish."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diedie.tower.dice import Colour, without
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import Solver
from diedie.tower.structure import Move, Structure


class Cascade(NamedTuple):
    colour: Colour
    cells: tuple[Cell, ...]  # the placed die first


LineOfPlay = tuple[Cascade, ...]


def cascades_of(structure: Structure, move: Move) -> list[Cascade]:
    return [Cascade(move.colour, cells) for cells in Solver(structure).cascades(*move)]


def lines_from(structure: Structure, key: Move, supply: Sequence[Colour]) -> Iterator[LineOfPlay]:
    """After the key, each move is one that wins soonest."""
    rest = without(supply, key.colour)
    for cascade in cascades_of(structure, key):
        after = structure.with_cascade(*cascade)
        if not after.at_finish and (reply := quickest_key(after, rest)):
            yield from ((cascade, *line) for line in lines_from(after, reply, rest))
        else:
            yield (cascade,)


def up_to_finish(structure: Structure, cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """A cascade's cells, up to the one with which it has the finish and every gem."""
    gems, has_finish = set(structure.gems_left), structure.touches_finish
    for count, cell in enumerate(cells, start=1):
        gems, has_finish = gems - {cell}, has_finish or structure.level.is_finish(cell)
        if has_finish and not gems:
            return tuple(cells[:count])
    return tuple(cells)
