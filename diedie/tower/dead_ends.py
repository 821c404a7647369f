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
    space, neighbours = FreeSpace(structure), structure.level.lattice.neighbours

    def hollow_round(starts: Iterable[Cell], is_goal: Callable[[Cell], bool]) -> set[Cell] | None:
        """Find all the free cells joined to `starts`, or None if one of them is a goal or lies in the open air."""
        region, seen = space.region_with(), set(starts)
        # The highest first, since up is nearly always the way out.
        waiting = sorted((-cell[1], cell) for cell in seen)
        while waiting:
            _, cell = heapq.heappop(waiting)
            if is_goal(cell) or not region.holds(cell) or len(seen) > MOST_SEARCHED:
                return None
            for other in neighbours(cell):
                if other not in seen and space.is_free(other):
                    seen.add(other)
                    heapq.heappush(waiting, (-other[1], other))
        return seen

    for goal, is_goal, cells in space.goals:
        hollow = hollow_round(space.beside, is_goal)
        if hollow is None and cells is not None:
            hollow = hollow_round(filter(space.is_free, cells), space.beside.__contains__)
        if hollow is not None:
            yield goal, {other for cell in hollow for other in neighbours(cell)} or set(cells or ())
