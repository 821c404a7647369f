"""Estimates a puzzle's rating from computer solvers that search as a person might: likely moves first, a few at a time.

A solver's effort is the number of dice that it has to picture before it is sure of the key.
"""

from dataclasses import dataclass, field
from itertools import chain, count
from math import log2
from random import Random
from statistics import fmean

from diedie.tower.balance import TEETER
from diedie.tower.dice import DieKind, without
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.puzzles.search_board import GEMS, VACANT
from diedie.tower.puzzles.solver import Solver
from diedie.tower.structure import Move, Structure

SOLVERS = 8
LOWEST_RATING, POINTS_A_DOUBLING = 200, 200  # the rating of an effort of one die, and what twice the effort adds

_WHIM = 0.8  # the spread of each solver's own likings, in steps from the goal
_BALANCE_EFFORT = 4  # dice: a tower that tips takes longer to see than a cascade that strays
_DEPTH_EFFORT = 1.5  # times the effort, for each turn that must be held in the head
_CUBE_EFFORT = 1.3  # times the effort, since depth is harder to read than a wall


@dataclass
class _Position:
    """This is what the solvers have seen of one position. They share it, to save working it out again."""

    is_won: bool
    is_broken: bool
    tips: bool
    distances: dict[Move, float] | None = None  # of each move worth a look, from the goal
    replies: dict[Move, dict[tuple[Cell, ...], "_Position | None"]] = field(default_factory=dict)


class _Thinker:
    """This is one solver. It looks at more moves in each pass, and remembers what it has already pictured."""

    def __init__(self, solver: Solver, random: Random) -> None:
        self._solver, self._random = solver, random
        self._orders: dict[int, list[Move]] = {}
        self._pictured: set[int] = set()
        self._has_seen_a_tip = False
        self.effort = 0.0

    def solve(self, root: _Position, supply: tuple[DieKind, ...]) -> float:
        next(width for width in count(2) if self._wins(root, supply, width * width // 2, 0))
        return self.effort

    def _wins(self, position: _Position, supply: tuple[DieKind, ...], width: int, depth: int) -> bool:
        moves = self._likely_moves(position, supply)[:width]
        return any(self._keeps_win(position, move, without(supply, move.kind), width, depth) for move in moves)

    def _keeps_win(self, position: _Position, move: Move, rest: tuple[DieKind, ...], width: int, depth: int) -> bool:
        if move not in position.replies:
            position.replies[move] = dict.fromkeys(self._solver.cascades(*move))
        replies = position.replies[move]
        for number, (cells, known) in enumerate(replies.items()):
            with self._solver.after(move.kind, cells):
                after = replies[cells] = known or _position_of(self._solver)
                # Only the first of a winning move's endings needs a close look.
                self._picture(after, 0.2 if after.is_won and number else len(cells), depth)
                if after.is_broken or after.tips:
                    return False
                if not (after.is_won or self._wins(after, rest, width // 2 + 1, depth + 1)):
                    return False
        return True

    def _picture(self, position: _Position, dice: float, depth: int) -> None:
        if id(position) not in self._pictured:
            self._pictured.add(id(position))
            self._has_seen_a_tip |= position.tips
            self.effort += (dice + _BALANCE_EFFORT * position.tips) * _DEPTH_EFFORT**depth

    def _likely_moves(self, position: _Position, supply: tuple[DieKind, ...]) -> list[Move]:
        if position.distances is None:
            position.distances = _distances(self._solver, supply)
        if id(position) not in self._orders:
            likings = {move: far + self._random.gauss(0, _WHIM) for move, far in position.distances.items()}
            self._orders[id(position)] = sorted(likings, key=likings.__getitem__)
        order = self._orders[id(position)]
        if self._has_seen_a_tip and supply[1:] and not self._solver.board.target:
            # A person who sees the tower tip thinks of the far side at once.
            return list(dict.fromkeys(chain.from_iterable(zip(order, reversed(order), strict=True))))
        return order


def _position_of(solver: Solver) -> _Position:
    board = solver.board
    is_broken = any(board.in_glass[spot] for spot, _ in board.glued)
    return _Position(solver.meets_goal, is_broken, board.margin(board.turns) <= TEETER)


def _distances(solver: Solver, supply: tuple[DieKind, ...]) -> dict[Move, float]:
    """Say how far each move looks from the goal. Those that plainly cannot win with the last die are left out."""
    reach = sum(len(kind.dice) for kind in supply)
    if not supply or solver.dice_to_go(reach) > reach:
        return {}
    moves = solver.legal_moves(supply)
    distances = {move: _distance(solver, move.cell) for move in moves}
    is_last = len(supply) == 1 and not solver.board.target
    return {move: far for move, far in distances.items() if not is_last or far < reach}


def _distance(solver: Solver, cell: Cell) -> float:
    """Count the steps to the finish or the nearest gem. For points, a cell beside more dice looks nearer."""
    board = solver.board
    spot = board.spot_of(cell)
    if board.target:
        return board.counters[spot] - VACANT
    gems = board.steps_to_gems(spot)
    taken = {spot for spot, _ in board.glued}
    return min([board.steps[spot], *(gems[place] for place, at in board.gems_among(GEMS) if at not in taken)])


def rating_of(level: Level) -> int:
    """Rate a puzzle that has a sure win. The solvers are seeded, so it is the same each time."""
    solver, root = Solver(Structure.at_start(level)), _Position(is_won=False, is_broken=False, tips=False)
    efforts = [_Thinker(solver, Random(seed)).solve(root, level.puzzle) for seed in range(SOLVERS)]
    depth = _CUBE_EFFORT if level.lattice is Lattice.CUBE else 1
    return round(LOWEST_RATING + POINTS_A_DOUBLING * fmean(log2(depth * effort) for effort in efforts))
