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
        goes_on = not any(map(structure.level.is_finish, cascade.cells))
        if goes_on and (reply := quickest_key(after := structure.with_cascade(*cascade), rest)):
            yield from ((cascade, *line) for line in lines_from(after, reply, rest))
        else:
            yield (cascade,)
