"""A game can run short of room, or be cut off from its finish. Neither of these ends it."""

import heapq
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from diedie.tower.free_space import MOST_SEARCHED, FreeSpace
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game
from diedie.tower.structure import Structure

SHORT_OF_ROOM = 9  # open cells or fewer


class CutOff(NamedTuple):
    turn: int  # after which it first held; 0 if it did from the start
    culprits: tuple[Cell, ...]  # the dice that filled on that turn, and so closed the last way
    is_of_a_gem: bool = False  # and not of the finish


def is_short_of_room(structure: Structure) -> bool:
    return len(structure.open) <= SHORT_OF_ROOM


def is_cut_off(structure: Structure) -> bool:
    """Tell whether no path of free cells leads from the structure to the finish, or to some gem that is left."""
    return any(_enclosures(structure))


def goals_cut_off(structure: Structure) -> list[Cell | None]:
    """List the goals to which no path of free cells leads. A goal is a gem's cell, or None for the finish."""
    return [goal for goal, _ in _enclosures(structure)]


def first_cut_off(games: Sequence[Game]) -> CutOff | None:
    """Find the turn that cut a game off, if one did. `games` are its states, from its start."""
    if not is_cut_off(games[-1].structure):
        return None
    turn = bisect_left(games, True, key=lambda game: is_cut_off(game.structure))
    after = games[turn].structure
    is_of_a_gem = None not in goals_cut_off(after)
    if turn == 0:
        return CutOff(0, (), is_of_a_gem)
    before = games[turn - 1].structure
    filled = [cell for cell in sorted(after.dice) if after.is_full(cell) and before.room.get(cell) != 0]
    (_, rim), neighbours = next(_enclosures(after)), after.level.lattice.neighbours
    on_rim = [cell for cell in filled if not rim.isdisjoint((cell, *neighbours(cell)))]
    return CutOff(turn, tuple(on_rim or filled), is_of_a_gem)


def _enclosures(structure: Structure) -> Iterator[tuple[Cell | None, set[Cell]]]:
    """Yield each goal that is cut off, with the cells that wall in either it or the structure."""
    space = FreeSpace(structure)
    if not (unseen := {goal.gem: goal for goal in space.goals}):
        return

    def sees_last_goal(cell: Cell) -> bool:
        unseen.pop(cell, None)
        if None in unseen and unseen[None].holds(cell):
            del unseen[None]
        return not unseen

    hollow, is_closed = _flood(space, space.beside, sees_last_goal)
    if is_closed:
        yield from dict.fromkeys(unseen, _rim(space, hollow)).items()
        return
    # The structure reaches the open air, so each goal that it has not met must reach that too.
    joined = set(space.beside)
    for gem, _, cells in unseen.values():
        if cells is not None:
            hollow, is_closed = _flood(space, filter(space.is_free, cells), joined.__contains__)
            if is_closed:
                yield gem, _rim(space, hollow) or set(cells)
            elif gem:  # the cells of a finish may lie apart, and need not all have a way out
                joined |= hollow


def _rim(space: FreeSpace, hollow: set[Cell]) -> set[Cell]:
    return {other for cell in hollow for other in space.neighbours(cell)}


def _flood(space: FreeSpace, starts: Iterable[Cell], is_goal: Callable[[Cell], bool]) -> tuple[set[Cell], bool]:
    """Find free cells that are joined to `starts`, and tell whether they ran out short of a goal and the open air."""
    region, seen = space.region_with(), set(starts)
    # The highest first, since up is nearly always the way out.
    waiting = sorted((-cell[1], cell) for cell in seen)
    while waiting:
        _, cell = heapq.heappop(waiting)
        if is_goal(cell) or not region.holds(cell) or len(seen) > MOST_SEARCHED:
            return seen, False
        for other in space.neighbours(cell):
            if other not in seen and space.is_free(other):
                seen.add(other)
                heapq.heappush(waiting, (-other[1], other))
    return seen, True
