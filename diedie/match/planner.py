"""This module plans the order in which to take each face's dice, by trying plans on a fixed sample of futures.

If every match is taken, the rolls alone decide when the first, second and third 4 lock; the player only decides which 4
is first. So a plan gives each free cell a place in its face's queue, and is improved by swapping two places.
"""

from functools import cache
from hashlib import shake_128
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from diedie.match.board import CELLS, FACES, LINES
from diedie.match.chance import ROLLED_DICE
from diedie.match.game import Position
from diedie.match.scoring import LINE_POINTS, MULTI_LINE_POINTS

FUTURES = 192
STARTS = 3
MOST_SWAPS = 16  # from one start, which bounds the time that a turn takes

# A turn is one bit, this turn the lowest, so the latest of several is their maximum and a set of them is their union.
Turns = NDArray[np.uint16]
Plans = NDArray[np.intp]  # for each cell, the cell whose place in the queue it takes

_HORIZON = 15  # turns
_NEVER = 1 << _HORIZON
_LINE_CELLS = np.array([line.cells for line in LINES])


def planned_picks(position: Position) -> list[int]:
    queues = [cells for cells in position.board.free_by_face().values() if cells]
    locks = _lock_turns(position)
    swaps = _swaps(queues)
    results = [_improved(position, locks, swaps, _first_plan(queues, start)) for start in range(STARTS)]
    _, plan = max(results, key=lambda result: result[0])
    return [cell for cell in CELLS if locks[plan[cell], 0] == 1]


def _improved(position: Position, locks: Turns, swaps: Plans, plan: Plans) -> tuple[int, Plans]:
    for _ in range(MOST_SWAPS):
        plans = plan[swaps]
        points = _line_points(position, locks, plans)
        best = points.argmax()
        plan = plans[best]
        if best == 0:
            break
    return int(points[best]), plan


def _line_points(position: Position, locks: Turns, plans: Plans) -> NDArray[np.int64]:
    """Return what each plan's lines score over all the futures. Other points are the same for every plan."""
    still_open = [line not in position.board.lines for line in LINES]
    completed = locks[plans.T[_LINE_CELLS[still_open]]].max(axis=1) & (_NEVER - 1)  # line, plan, future
    with_a_line, with_several = np.zeros_like(completed[0]), np.zeros_like(completed[0])
    for turn in completed:
        with_several |= with_a_line & turn
        with_a_line |= turn
    points = np.array([LINE_POINTS[position.rules.kind][line.direction] for line in LINES])[still_open]
    together = _count(completed & with_several).sum(axis=0)
    return np.asarray(points @ _count(completed) + MULTI_LINE_POINTS * together)


def _count(turns: Turns) -> NDArray[np.int64]:
    """Count, along the last axis, the futures in which a turn is set."""
    return np.asarray((turns != 0).view(np.uint8).sum(axis=-1, dtype=np.uint16), dtype=np.int64)


def _lock_turns(position: Position) -> Turns:
    """Return the turn in which each cell locks in each future, if each face's cells are taken in the board's order.

    A cell that is already locked gets 0.
    """
    free = position.board.free_by_face()
    taken = _matches_by_turn(position, np.array([len(free[face]) for face in FACES]))
    locks = np.zeros((len(CELLS), FUTURES), np.uint16)
    for face, cells in free.items():
        for place, cell in enumerate(cells):
            waited = (taken[:, :, face - 1] <= place).sum(axis=0)
            locks[cell] = np.where(waited < len(taken), 1 << waited, _NEVER)
    return locks


def _matches_by_turn(position: Position, free: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return how many dice of each face are taken by the end of each turn, indexed by turn, future and face."""
    later = _HORIZON - 1 if position.turns_left is None else min(position.turns_left, _HORIZON - 1)
    taken = [np.tile(np.minimum(free, [position.roll.count(face) for face in FACES]), (FUTURES, 1))]
    for rolls in _sampled_rolls(position.rules.rolls)[:later]:
        so_far = taken[-1]
        for counts in rolls:
            thrown = ROLLED_DICE - (so_far - taken[-1]).sum(axis=1)
            so_far = np.minimum(free, so_far + counts[np.arange(FUTURES), thrown])
        taken.append(so_far)
    return np.array(taken)


@cache
def _sampled_rolls(rolls: int) -> NDArray[np.int8]:
    """Return how many dice show each face, indexed by turn, roll, future, number of dice thrown and face."""
    shape = (_HORIZON - 1, rolls, FUTURES, ROLLED_DICE)
    faces = _pseudo_random("futures", int(np.prod(shape))).reshape(shape) % len(FACES)
    counts = np.eye(len(FACES), dtype=np.int8)[faces].cumsum(axis=-2, dtype=np.int8)
    return np.insert(counts, 0, 0, axis=-2)


def _swaps(queues: list[list[int]]) -> Plans:
    """List every exchange of two cells that show the same face. No exchange comes first, so that it wins a tie."""
    pairs = [pair for cells in queues for pair in combinations(cells, 2)]
    swaps = np.tile(CELLS, (1 + len(pairs), 1))
    for swap, (one, other) in zip(swaps[1:], pairs, strict=True):
        swap[one], swap[other] = other, one
    return swaps


def _first_plan(queues: list[list[int]], start: int) -> Plans:
    order = _pseudo_random(f"start {start}", len(CELLS))
    plan = np.array(CELLS)
    for cells in queues:
        plan[sorted(cells, key=lambda cell: int(order[cell]))] = cells
    return plan


def _pseudo_random(key: str, count: int) -> NDArray[np.uint16]:
    """Return fixed pseudo-random numbers. They come from a hash, since numpy's may change between its versions."""
    return np.frombuffer(shake_128(key.encode()).digest(2 * count), "<u2")
