"""This module finds the best picks exactly when few dice are free.

It also considers leaving a match for later, so that several lines complete together. A set of the free cells is written
as a number with one bit for each.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from diedie.match.board import FACES, LINES
from diedie.match.chance import ROLLED_DICE
from diedie.match.game import Position
from diedie.match.scoring import LINE_POINTS, full_board_bonus, multi_line_bonus

MOST_FREE = 9

# Roughly what the rest of a Continuous run brings, and how much more for each turn carried over.
_NEXT_BOARD = 3500
_CARRIED_TURN = 1500

Numbers = NDArray[np.int64]


def can_solve(position: Position) -> bool:
    return len(position.board.free) <= MOST_FREE and position.rules.rolls == 1 and position.turns_left is not None


def solved_picks(position: Position) -> list[int]:
    cells = sorted(position.board.free)
    before, picked = _moves(len(cells))
    after = before | picked
    members = np.arange(1 << len(cells))[:, None] >> np.arange(len(cells)) & 1
    needs = members @ np.equal.outer([position.board.faces[cell] for cell in cells], FACES)  # set, face
    points = (needs @ FACES)[picked] + _line_points(position, cells, before, after)
    fills = (after == len(members) - 1) & (picked != 0)
    kinds_of_roll = tuple(needs[-1] + 1)
    roll_needed = np.ravel_multi_index(tuple(needs.T), kinds_of_roll)[picked]
    chances = _chances(kinds_of_roll)

    worth = points + fills * _worth_of_filling(position, unused=0)
    for unused in range(1, (position.turns_left or 0) + 1):
        best = np.zeros((chances.size, len(members)), np.int64)
        np.maximum.at(best.ravel(), roll_needed * len(members) + before, worth)
        _spread_to_larger_rolls(best.reshape(*kinds_of_roll, -1))
        # Whole numbers, so that ties fall the same way on every machine.
        to_come = chances @ best // chances.sum()
        worth = points + fills * _worth_of_filling(position, unused) + to_come[after]

    is_covered_by_roll = (needs <= [position.roll.count(face) for face in FACES]).all(axis=1)
    (open_now,) = np.nonzero((before == 0) & is_covered_by_roll[picked])
    choice = max(open_now, key=lambda move: (worth[move], points[move]))
    return [cell for cell, is_picked in zip(cells, members[picked[choice]], strict=True) if is_picked]


def _line_points(position: Position, cells: list[int], before: Numbers, after: Numbers) -> Numbers:
    gaps = np.array([sum(1 << bit for bit, cell in enumerate(cells) if cell in line.cells) for line in LINES])
    complete = np.arange(1 << len(cells))[:, None] & gaps == gaps  # set, line
    points = complete @ np.array([LINE_POINTS[position.rules.kind][line.direction] for line in LINES])
    lines = complete.sum(axis=1)
    bonuses = np.array([multi_line_bonus(count) for count in range(len(LINES) + 1)])
    return np.asarray(points[after] - points[before] + bonuses[lines[after] - lines[before]])


def _worth_of_filling(position: Position, unused: int) -> int:
    return full_board_bonus(unused) + (_NEXT_BOARD + _CARRIED_TURN * unused if position.rules.goes_on else 0)


def _spread_to_larger_rolls(best: Numbers) -> None:
    """Raise each roll's best value, in place, to that of any roll with fewer of each face.

    A roll with more of a face allows every pick that one with fewer does.
    """
    for axis in range(len(FACES)):
        by_count = np.moveaxis(best, axis, 0)
        for count in range(1, len(by_count)):
            np.maximum(by_count[count], by_count[count - 1], out=by_count[count])


def _chances(kinds_of_roll: tuple[int, ...]) -> Numbers:
    """Count the rolls of each kind. Rolls are of one kind if they differ only in dice that no free cell could use."""
    counts, ways = _all_rolls()
    chances = np.zeros(np.prod(kinds_of_roll), np.int64)
    np.add.at(chances, np.ravel_multi_index(tuple(counts.T), kinds_of_roll, mode="clip"), ways)
    return chances


@cache
def _all_rolls() -> tuple[Numbers, Numbers]:
    """Return every roll as its count of each face, and the number of ways to throw each roll."""
    rolls = list(combinations_with_replacement(FACES, ROLLED_DICE))
    counts = [[roll.count(face) for face in FACES] for roll in rolls]
    return np.array(counts), np.array([factorial(ROLLED_DICE) // prod(map(factorial, each)) for each in counts])


@cache
def _moves(cells: int) -> tuple[Numbers, Numbers]:
    """Pair every set of cells that may be locked with every set that may be picked from the rest."""
    before = picked = np.zeros(1, np.int64)
    for cell in range(cells):
        before = np.concatenate([before, before | 1 << cell, before])
        picked = np.concatenate([picked, picked, picked | 1 << cell])
    return before, picked
