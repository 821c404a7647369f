"""Some cascades cut the finish or a gem off for good, and one search finds them all.

The search walks through the cells that are free before the move, and carries the set of the cascades that leave its
way free. It may walk through a cascade's own dice, since whatever touches those touches the structure.
"""

import heapq
from collections import defaultdict, deque
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_

import numpy as np

from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, Patch
from diedie.tower.free_space import MOST_SEARCHED, FreeSpace, UnmetGoal
from diedie.tower.lattice import Cell, Flags, Ints

CascadeSet = int  # one bit for each cascade; `a ^ (a & b)` takes one set from another, and is quicker than `a & ~b`

_free_space = lru_cache(maxsize=1)(FreeSpace)


def cutting_off(cascades: Cascades, among: Flags) -> Flags:
    """Mark those of `among` that leave the finish or a gem cut off. None of `among` may shatter."""
    marks: Flags = np.any([np.zeros_like(among), *shut_goals(cascades, among).values()], axis=0)
    return marks


def shut_goals(cascades: Cascades, among: Flags) -> dict[Cell | None, Flags]:
    """For each goal that any of `among` leave cut off, mark those that do. A goal is a gem, or None for the finish."""
    space, count = _free_space(cascades.structure), int(among.sum())
    if not (count and space.goals):
        return {}
    closings, every, shut = _Closings(cascades, np.flatnonzero(among)), (1 << count) - 1, {}
    outwards, inwards = _Search(space, closings, ()), _Search(space, closings, space.beside)
    # Where the structure has no way to the open air, that search has been to all the cells that it can reach.
    walled_in, reached = outwards.trapped(space.beside, every)
    for goal in space.goals:
        trapped = walled_in and walled_in & ~outwards.come_to(goal, reached)
        if goal.cells is not None:
            trapped |= inwards.trapped(goal.cells, every ^ walled_in)[0]
        if trapped:
            packed = np.frombuffer(trapped.to_bytes(count // 8 + 1, "little"), dtype=np.uint8)
            shut[goal.gem] = np.zeros_like(among)
            shut[goal.gem][among] = np.unpackbits(packed, count=count, bitorder="little")
    return shut


class _CascadesByCell:
    """This holds a set of cascades for each of some cells. It is made from pairs of a patch's index and a cascade."""

    def __init__(self, patch: Patch, spots: Ints, cascades: Ints, count: int) -> None:
        distinct = np.flatnonzero(patch.marked(spots))
        rows, width = np.zeros(patch.size, dtype=np.int64), count // 8 + 1
        rows[distinct] = np.arange(len(distinct)) * width
        self._bits = np.zeros((len(distinct), width), dtype=np.uint8)
        # No pair comes twice, so adding sets each bit, and is much quicker than `bitwise_or.at`.
        np.add.at(self._bits.ravel(), rows.take(spots) + (cascades >> 3), 1 << (cascades & 7).astype(np.uint8))
        self.rows = {cell: row for row, cell in enumerate(patch.cell_list(distinct))}
        self._sets: dict[Cell, CascadeSet] = {}

    def __getitem__(self, cell: Cell) -> CascadeSet:
        if cell not in self._sets:
            self._sets[cell] = int.from_bytes(self._bits[self.rows[cell]].data, "little") if cell in self.rows else 0
        return self._sets[cell]


class _Closings:
    """This tells which of some cascades close a cell, by leaving it empty beside a full die."""

    def __init__(self, cascades: Cascades, chosen: Ints) -> None:
        patch, paths, count = cascades.patch, cascades.paths.take(chosen, axis=1), len(chosen)
        laid = np.flatnonzero(paths != NOWHERE)
        fillers, spots = cascades.tree.filled_by_whole(cascades.numbers.take(chosen), paths)
        self._taken = _CascadesByCell(patch, paths.take(laid), laid % count, count)
        self._filled = _CascadesByCell(patch, spots, fillers, count)
        self._closed: dict[Cell, CascadeSet] = {}
        self.neighbours, self.may_fill = patch.lattice.neighbours, self._filled.rows.keys()

    def __getitem__(self, cell: Cell) -> CascadeSet:
        if cell not in self._closed:
            closed = 0
            for other in self.may_fill & self.neighbours(cell):
                closed |= self._filled[other]
            self._closed[cell] = closed and closed ^ (closed & self._taken[cell])
        return self._closed[cell]


@dataclass(eq=False)
class _Area:
    """An area is one cell that some cascades close, or joined cells that none does and that are walked only once."""

    leads_out: bool
    border: Collection[Cell]
    closed_by: CascadeSet = 0


class _Search:
    """This looks for ways to the open air or to one of `exits`, in all the structures that some cascades leave."""

    def __init__(self, space: FreeSpace, closings: _Closings, exits: Container[Cell]) -> None:
        self._is_free, self._closings, self._exits = space.is_free, closings, exits
        self._region = space.region_with(closings.may_fill)
        self._areas: dict[Cell, _Area] = {}

    def trapped(self, starts: Iterable[Cell], pending: CascadeSet) -> tuple[CascadeSet, dict[_Area, CascadeSet]]:
        """Find those of `pending` that leave no way out from any of `starts`, and the cascades that reach each area."""
        reached = defaultdict[_Area, CascadeSet](int)

        def ways_out(start: Cell) -> Iterator[CascadeSet]:
            """Walk from one cell, the highest cells first, and yield the cascades that leave each way out free."""
            waiting, arriving = [(0, start)], {start: pending}
            while waiting:
                _, cell = heapq.heappop(waiting)
                come = arriving.pop(cell) & pending
                if not (come and self._is_free(cell)):
                    continue
                area = self._areas.get(cell) or self._new_area(cell)
                if not (come := come ^ (come & (area.closed_by | reached[area]))):
                    continue
                reached[area] |= come
                if area.leads_out:
                    yield come
                    continue
                for other in area.border:
                    if other not in arriving:
                        heapq.heappush(waiting, (-other[1], other))
                    arriving[other] = arriving[other] | come if other in arriving else come

        # The walks take turns, since a way out from another start clears far more cascades than a second from this one.
        fresh, paused = map(ways_out, starts), deque[Iterator[CascadeSet]]()
        while pending and (walk := next(fresh, None) or (paused.popleft() if paused else None)):
            if cleared := next(walk, 0):
                pending ^= cleared
                paused.append(walk)
        return pending, reached

    def come_to(self, goal: UnmetGoal, reached: dict[_Area, CascadeSet]) -> CascadeSet:
        """Give the cascades that reached any cell of a goal."""
        cells = filter(goal.holds, self._areas) if goal.cells is None else self._areas.keys() & goal.cells
        return reduce(or_, (reached.get(area, 0) for area in {self._areas[cell] for cell in cells}), 0)

    def _new_area(self, start: Cell) -> _Area:
        """Walk the area round `start` until it leads out or ends."""
        closings, areas = self._closings, self._areas
        if closed_by := closings[start]:
            areas[start] = _Area(start in self._exits, closings.neighbours(start), closed_by)
            return areas[start]
        border = set[Cell]()
        area, waiting, seen, size = _Area(False, border), [(0, start)], {start}, 0
        while waiting and not area.leads_out:
            _, cell = heapq.heappop(waiting)
            if not self._is_free(cell):
                continue
            if closings[cell]:
                border.add(cell)
                continue
            size += 1
            # Only an area that leads out is left unfinished, and so only such a one can be met again.
            is_known = areas.setdefault(cell, area) is not area
            area.leads_out = is_known or cell in self._exits or not self._region.holds(cell) or size > MOST_SEARCHED
            for other in closings.neighbours(cell):
                if other not in seen:
                    seen.add(other)
                    heapq.heappush(waiting, (-other[1], other))
        return area
