"""What the solver finds of a whole puzzle."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from diedie.tower.dice import RAINBOW, Colour, without
from diedie.tower.level import Level
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver
from diedie.tower.structure import Move, Structure
from diedie.words import counted

_MOST_NAMED = 3


class Proof(NamedTuple):
    moves: int  # legal first moves
    keys: tuple[Move, ...]  # those of them that keep a sure win
    spare: tuple[Colour, ...]  # dice of the supply without any one of which there is still a sure win
    positions: int  # that the solver tried

    @property
    def is_sure(self) -> bool:
        return bool(self.keys)

    def summary(self) -> str:
        moves = counted(self.moves, "first move")
        if not self.keys:
            return f"there is no sure win after any of its {moves}"
        named = [f"{colour} at {list(cell)}" for colour, cell in self.keys[:_MOST_NAMED]]
        named += ["and more"] * (len(self.keys) > _MOST_NAMED)
        spare = f"; it can be won without {' or without '.join(self.spare)}" if self.spare else ""
        return f"a sure win, with {counted(len(self.keys), 'key')} among {moves}: {', '.join(named)}{spare}"


def prove(level: Level, budget: int = MOST_POSITIONS, stands: Callable[[Structure], bool] | None = None) -> Proof:
    """Raises TooLarge past the budget. With `stands`, a teeter or a brace that it allows is as good as steady."""
    start, supply = Structure.at_start(level), level.puzzle
    solver, moves = Solver(start, budget, stands), moves_of(start, supply)
    keys = tuple(keys_among(solver, moves, supply))
    spare = tuple(each for each in RAINBOW if keys and each in supply and solver.wins(without(supply, each)))
    return Proof(len(moves), keys, spare, solver.positions)


def moves_of(structure: Structure, supply: Sequence[Colour]) -> list[Move]:
    return [Move(colour, cell) for colour in RAINBOW if colour in supply for cell in structure.legal_cells(colour)]


def keys_among(
    solver: Solver, moves: Sequence[Move], supply: Sequence[Colour], within: int | None = None
) -> Iterator[Move]:
    """The moves that keep a sure win, with no more than that many dice in all."""
    onward = None if within is None else within - 1
    return (move for move in moves if solver.keeps_win(*move, without(supply, move.colour), onward))


def quickest_key(structure: Structure, supply: Sequence[Colour]) -> Move | None:
    """One that wins with the fewest dice. None if there is no sure win."""
    solver = Solver(structure)
    dice = solver.fewest_dice(supply)
    return next(keys_among(solver, moves_of(structure, supply), supply, dice)) if dice else None
