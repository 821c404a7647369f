"""A game can run short of room, or be cut off from its finish. Neither of these ends it."""

import heapq
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from diedie.tower.lattice import Box, Cell, as_array
from diedie.tower.rules import Game
from diedie.tower.structure import Structure

SHORT_OF_ROOM = 9  # open cells or fewer

_MOST_SEARCHED = 100_000  # cells: a larger hollow is taken to have a way out


class CutOff(NamedTuple):
    turn: int  # after which it first held; 0 if it did from the start
    culprits: tuple[Cell, ...]  # the dice that filled on that turn, and so closed the last way
    is_of_a_gem: bool = False  # and not of the finish


def is_short_of_room(structure: Structure) -> bool:
    return len(structure.open) <= SHORT_OF_ROOM


def is_cut_off(structure: Structure) -> bool:
    """Tell whether no path of free cells leads from the structure to the finish, or to some gem that is left."""
    return _enclosure(structure) is not None


def first_cut_off(games: Sequence[Game]) -> CutOff | None:
    """Find the turn that cut a game off, if one did. `games` are its states, from its start."""
    if not is_cut_off(games[-1].structure):
        return None
    turn = bisect_left(games, True, key=lambda game: is_cut_off(game.structure))
    after = games[turn].structure
    is_of_a_gem = bool(after.gems_left) and not is_cut_off(replace(after, level=replace(after.level, gems=())))
    if turn == 0:
        return CutOff(0, (), is_of_a_gem)
    before = games[turn - 1].structure
    filled = [cell for cell in sorted(after.dice) if after.is_full(cell) and before.room.get(cell) != 0]
    rim, neighbours = _enclosure(after) or set(), after.level.lattice.neighbours
    on_rim = [cell for cell in filled if not rim.isdisjoint((cell, *neighbours(cell)))]
    return CutOff(turn, tuple(on_rim or filled), is_of_a_gem)


def _enclosure(structure: Structure) -> set[Cell] | None:
    """Find the cells that wall in the structure, the finish or a gem, or None if the way between them is open."""
    level = structure.level
    beside = {cell for cell in structure.open if cell not in level.glass_cells}
    beside.update(filter(structure.is_free, structure.ice_beside))
    goals: list[tuple[Callable[[Cell], bool], Collection[Cell] | None]] = []
    if level.goal.has_finish and not structure.touches_finish:
        goals.append((level.is_finish, level.finish_cells if level.finish else None))
    goals += [(gem.__eq__, [gem]) for gem in structure.gems_left]
    for is_goal, cells in goals:
        hollow = _hollow(structure, beside, is_goal)
        if hollow is None and cells is not None:
            hollow = _hollow(structure, filter(structure.is_free, cells), beside.__contains__)
        if hollow is not None:
            return {other for cell in hollow for other in level.lattice.neighbours(cell)} or set(cells or ())
    return None


def _hollow(structure: Structure, starts: Iterable[Cell], is_goal: Callable[[Cell], bool]) -> set[Cell] | None:
    """Find all the free cells joined to `starts`.

    Return None if one is a goal, or lies in the open air beyond all dice and stone.
    """
    level = structure.level
    corners = as_array([*structure.dice.keys(), *(corner for box in level.stone + level.glass for corner in box)])
    (x0, _, z0), (x1, y1, z1) = (corners.min(axis=0) - 1).tolist(), (corners.max(axis=0) + 1).tolist()
    region, seen = Box((x0, 1, z0), (x1, y1, z1)), set(starts)
    # The highest first, since up is nearly always the way out.
    waiting = sorted((-cell[1], cell) for cell in seen)
    while waiting:
        _, cell = heapq.heappop(waiting)
        if is_goal(cell) or not region.holds(cell) or len(seen) > _MOST_SEARCHED:
            return None
        for other in level.lattice.neighbours(cell):
            if other not in seen and structure.is_free(other):
                seen.add(other)
                heapq.heappush(waiting, (-other[1], other))
    return seen
