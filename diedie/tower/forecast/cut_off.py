"""Some cascades cut the finish or a gem off for good, and one search finds them all.

The search walks through the cells that are free before the move, and carries the set of the cascades that leave its
way free. It may walk through a cascade's own dice, since whatever touches those touches the structure.
"""

import heapq
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, Patch
from diedie.tower.free_space import MOST_SEARCHED, FreeSpace
from diedie.tower.lattice import Cell, Flags, Ints

CascadeSet = int  # one bit for each cascade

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
    search, every, shut = _Search(space, cascades, np.flatnonzero(among)), (1 << count) - 1, {}
    walled_in = search.trapped(space.beside, lambda _: False, every)
    for gem, is_goal, cells in space.goals:
        trapped = search.trapped(space.beside, is_goal, walled_in)
        if cells is not None:
            trapped |= search.trapped(cells, space.beside.__contains__, every & ~trapped)
        if trapped:
            packed = np.frombuffer(trapped.to_bytes(count // 8 + 1, "little"), dtype=np.uint8)
            shut[gem] = np.zeros_like(among)
            shut[gem][among] = np.unpackbits(packed, count=count, bitorder="little")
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

    def __getitem__(self, cell: Cell) -> CascadeSet:
        return int.from_bytes(self._bits[self.rows[cell]].data, "little") if cell in self.rows else 0


@dataclass
class _Area:
    """An area is some joined cells that no cascade closes. It is walked once, however many ways lead into it."""

    leads_out: bool = False
    border: set[Cell] = field(default_factory=set)  # the cells round it that some cascades close
    entered: CascadeSet = 0


class _Search:
    """This searches the structures that some cascades leave, all at once."""

    def __init__(self, space: FreeSpace, cascades: Cascades, chosen: Ints) -> None:
        patch, paths, count = cascades.patch, cascades.paths.take(chosen, axis=1), len(chosen)
        laid = np.flatnonzero(paths != NOWHERE)
        fillers, spots = cascades.tree.filled_by_whole(cascades.numbers.take(chosen), paths)
        self._taken = _CascadesByCell(patch, paths.take(laid), laid % count, count)
        self._filled = _CascadesByCell(patch, spots, fillers, count)
        self._closed: dict[Cell, CascadeSet] = {}
        self._is_free, self._neighbours = space.is_free, patch.lattice.neighbours
        self._region = space.region_with(self._filled.rows)

    def trapped(self, starts: Collection[Cell], is_goal: Callable[[Cell], bool], pending: CascadeSet) -> CascadeSet:
        """Find those of `pending` that leave no way from `starts`, highest first, to a goal or to the open air."""
        reached, areas = dict[Cell, CascadeSet](), dict[Cell, _Area]()
        waiting, arriving = list[tuple[int, Cell]](), dict[Cell, CascadeSet]()
        for start in starts:
            waiting.append((-start[1], start))
            arriving[start] = pending
            while waiting and pending:
                _, cell = heapq.heappop(waiting)
                come = arriving.pop(cell) & pending
                if not (come and self._is_free(cell)):
                    continue
                if closed := self._closing(cell):
                    come &= ~(closed | reached.get(cell, 0))
                    reached[cell] = reached.get(cell, 0) | come
                    leads_out, onward = is_goal(cell), self._neighbours(cell)
                else:
                    area = areas.get(cell) or self._area(cell, is_goal, areas)
                    come &= ~area.entered
                    area.entered |= come
                    leads_out, onward = area.leads_out, tuple(area.border)
                if leads_out:
                    pending &= ~come
                elif come:
                    for other in onward:
                        if other not in arriving:
                            heapq.heappush(waiting, (-other[1], other))
                        arriving[other] = arriving.get(other, 0) | come
            if not pending:
                break
        return pending

    def _closing(self, cell: Cell) -> CascadeSet:
        """Give the cascades that leave this cell empty beside a full die."""
        if cell not in self._closed:
            closed = 0
            for other in self._filled.rows.keys() & self._neighbours(cell):
                closed |= self._filled[other]
            self._closed[cell] = closed and closed & ~self._taken[cell]
        return self._closed[cell]

    def _area(self, start: Cell, is_goal: Callable[[Cell], bool], areas: dict[Cell, _Area]) -> _Area:
        """Walk the area round `start` until it leads out or ends, and note each of its cells in `areas`."""
        area, waiting = _Area(), [(-start[1], start)]
        seen, size = {start}, 0
        while waiting:
            _, cell = heapq.heappop(waiting)
            if not self._is_free(cell):
                continue
            if self._closing(cell):
                area.border.add(cell)
                continue
            size += 1
            # An area that was met before and not walked to its end leads out.
            if cell in areas or is_goal(cell) or not self._region.holds(cell) or size > MOST_SEARCHED:
                area.leads_out, area.border = True, set()
                areas.setdefault(start, area)
                break
            areas[cell] = area
            for other in self._neighbours(cell):
                if other not in seen:
                    seen.add(other)
                    heapq.heappush(waiting, (-other[1], other))
        return area
