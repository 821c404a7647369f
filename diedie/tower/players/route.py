"""A route leads to the finish through cells that are still free, and by a pier or a brace if that pays."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.ground import Ground
from diedie.tower.lattice import Flags, Floats, as_array
from diedie.tower.level import Level
from diedie.tower.players.distances import FinishDistances, LevelGrid, finish_distances
from diedie.tower.players.supports import Support, overhang_at, overhang_of, supports_of
from diedie.tower.structure import Structure

_LONGEST_DETOUR = 20.0  # steps: a cell with no free way counts as this much further than it looks
_WORTH_A_WAIT = 5  # turns: ice that lasts longer is gone round
_MOMENT_A_STEP = 8.0  # the counterweight that can be built in the time of one step


class FinishRoute(NamedTuple):
    direct: FinishDistances
    planned: FinishDistances  # by way of the support
    support: Support | None
    detour: float  # steps that the dice, and the cells that they close, add to the way
    overhang_moment: float  # about the moment that the rest of the way will hang beyond the footing
    narrowness: float  # steps of the way that are hemmed in, each counted by how tightly


def route_of(structure: Structure, goal: Level | None = None) -> FinishRoute:
    """Find the route to the finish, or to another of the structure's goals."""
    return _route(structure, goal or structure.level)


@lru_cache(maxsize=16)
def _route(structure: Structure, level: Level) -> FinishRoute:
    plain = finish_distances(level)
    if (grid := plain.grid) is None or not structure.open:
        return FinishRoute(plain, plain, None, 0.0, overhang_of(level, structure.footing) ** 2, 0.0)
    blocked, front = _blocked(structure, grid), as_array(list(structure.open))

    def flooded(goals: Floats) -> FinishDistances:
        return replace(plain, steps=np.minimum(grid.flood(goals, blocked), plain.steps + 2 * _LONGEST_DETOUR))

    direct = flooded(grid.goals())
    distances = direct.distances(front)
    detour = min(_LONGEST_DETOUR, distances.min() - plain.distances(front).min())
    narrowness = _narrowness(grid, blocked, direct.steps, int(grid.index(front[distances == distances.min()]).min()))

    dice, footing, unused = grid.marked(as_array(list(structure.dice))), structure.footing, []
    for support in supports_of(level):
        if not dice[grid.index(support.cells)].any():
            unused.append(support)
        elif not support.is_pier:
            footing = footing.widened(support.corners)
    slack = footing.margin(*structure.plumb_point) * structure.mass
    routes = [FinishRoute(direct, direct, None, detour, overhang_of(level, footing) ** 2, narrowness)]
    for support in unused:
        if (overhang_moment := _overhang_moment(level, footing, support)) < routes[0].overhang_moment > slack:
            planned = flooded(np.where(grid.marked(support.cells), direct.steps, np.inf))
            routes.append(FinishRoute(direct, planned, support, detour, overhang_moment, narrowness))
    return min(
        routes,
        key=lambda route: route.planned.distances(front).min() + max(0, route.overhang_moment - slack) / _MOMENT_A_STEP,
    )


def _overhang_moment(level: Level, footing: Footing, support: Support) -> float:
    """Estimate the overhang's moment with this support, which cuts it in two. A moment is a length squared."""
    first_span = overhang_at(level.lattice.middles(support.cells), footing) if support.is_pier else 0.0
    return first_span**2 + overhang_of(level, footing.widened(support.corners)) ** 2


def _blocked(structure: Structure, grid: LevelGrid) -> Flags:
    cells, _, room = structure.columns()
    blocked = grid.marked(cells)
    blocked[grid.around[:, grid.marked(cells[room <= 0])[:-1]]] = True
    # The outermost cells stand for all those beyond them, where there is always a way.
    flat = grid.low == grid.high
    is_inner = ((grid.cells < grid.high) & (grid.cells > grid.low - (0, 1, 0)) | flat).all(axis=1)
    blocked[:-1] &= is_inner
    blocked[-1] = False
    return (
        blocked | grid.solid | grid.glass | grid.marked(Ground(structure.level, structure.turns + _WORTH_A_WAIT).cells)
    )


def _narrowness(grid: LevelGrid, blocked: Flags, steps: Floats, spot: int) -> float:
    total = 0.0
    while spot < len(grid.cells):
        around = grid.around[:, spot]
        total += max(0, int(blocked[around].sum()) - 2) ** 2 / 4
        onward = int(around[steps[around].argmin()])
        if steps[onward] >= steps[spot]:
            break
        spot = onward
    return total
