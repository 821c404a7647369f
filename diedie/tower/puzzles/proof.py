"""The solver proves a whole puzzle by trying every first move."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from diedie.tower.dice import DieKind, largest_first, without
from diedie.tower.level import Level
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver
from diedie.tower.structure import Move, Structure


class Proof(NamedTuple):
    """A proof says which first moves of a puzzle keep a sure win."""

    moves: int  # legal first moves
    keys: tuple[Move, ...]  # those of them that keep a sure win
    spare: tuple[DieKind, ...]  # dice of the supply without any one of which there is still a sure win
    positions: int  # that the solver tried

    @property
    def is_sure(self) -> bool:
        return bool(self.keys)


def prove(level: Level, budget: int = MOST_POSITIONS, stands: Callable[[Structure], bool] | None = None) -> Proof:
    """Find a puzzle's keys, or raise TooLarge. With `stands`, a teeter or a brace that it allows counts as steady."""
    start, supply = Structure.at_start(level), level.supply.entries
    solver, moves = Solver(start, budget, stands), start.legal_moves(supply)
    keys = tuple(keys_among(solver, moves, supply))
    spare = tuple(each for each in largest_first(set(supply)) if keys and solver.wins(without(supply, each)))
    return Proof(len(moves), keys, spare, solver.positions)


def keys_among(
    solver: Solver, moves: Sequence[Move], supply: Sequence[DieKind], within: int | None = None
) -> Iterator[Move]:
    """Yield the moves that keep a sure win, with no more than `within` dice in all."""
    onward = None if within is None else within - 1
    return (move for move in moves if solver.keeps_win(*move, without(supply, move.kind), onward))


def quickest_key(structure: Structure, supply: Sequence[DieKind]) -> Move | None:
    """Find a move that wins with the fewest dice, or None if there is no sure win."""
    return quickest_key_by(Solver(structure), supply)


def quickest_key_by(solver: Solver, supply: Sequence[DieKind]) -> Move | None:
    dice = solver.fewest_dice(supply)
    return next(keys_among(solver, solver.legal_moves(supply), supply, dice)) if dice else None
