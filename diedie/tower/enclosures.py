"""Full dice can wall a goal off from the structure. This module finds those walls, and the dice that closed them."""

import heapq
from collections.abc import Callable, Iterable, Iterator

from diedie.tower.free_space import MOST_SEARCHED, FreeSpace
from diedie.tower.lattice import Cell
from diedie.tower.structure import Structure


def closing_dice(before: Structure, after: Structure, rim: set[Cell]) -> tuple[Cell, ...]:
    """List the dice that one turn filled on or beside that rim, or all that it filled if none lies there."""
    filled = [cell for cell in sorted(after.dice) if after.is_full(cell) and before.room.get(cell) != 0]
    on_rim = [cell for cell in filled if not rim.isdisjoint((cell, *after.level.lattice.neighbours(cell)))]
    return tuple(on_rim or filled)


def enclosures(structure: Structure) -> Iterator[tuple[Cell | None, set[Cell]]]:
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
