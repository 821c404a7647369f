"""This measures what a cascade leaves to build on: how many cells are open, and how near each goal they lead."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, admits, touching
from diedie.tower.lattice import Floats, Ints, Lattice, as_array
from diedie.tower.level import Level
from diedie.tower.players.route import route_of
from diedie.tower.structure import Structure

_WATCHED = 32  # open cells nearest each goal that are looked at after each cascade
_UNWATCHED_WORTH = 0.5

# What changes an open cell's worth, as exponents, fitted to games that the expert played.
_EACH_EXTRA_DIE = -0.5  # that it touches: fewer deals fit
_EACH_RIVAL = -0.3  # an open cell beside it: using one tends to close the other
_EACH_AIR = 0.15  # a neighbour that touches nothing: somewhere for a cascade to go
_DEAD_END = 0.15  # the pull of the cell itself, when no air lies beyond it


# The chance that a cascade strays into one cell of glass beside its first die, and how fast that falls with distance.
_STRAYING = {Lattice.CUBE: (0.2, -3.0), Lattice.HEX: (0.3, -2.5)}
_SHUNNING = 12.0  # steps that would be given up to avoid a sure shatter
_MOST_GLASS = 200  # cells, the nearest


class Way(NamedTuple):
    distance: Floats  # a soft minimum over the open cells, so several good ones are nearer than one
    nearest: Floats  # the plain minimum
    exposure: Floats  # about the chance to shatter from those that are best


class Openings:
    """These are the open cells after each cascade. Of those open before it, only the nearest to the goals count."""

    def __init__(self, cascades: Cascades, goals: Sequence[Level]) -> None:
        structure, patch, count = cascades.structure, cascades.patch, len(cascades.origins)
        self._cascades = cascades
        cells, order = _open_cells(structure, tuple(goals))
        indices = patch.index(cells[order])
        watched = (indices != NOWHERE) & (np.arange(len(cells)) < _WATCHED * len(goals))
        self._unwatched = order[~watched]

        around = cascades.surroundings()
        around = np.where(patch.marked(indices[~watched]).take(around), cascades.paths[0], around)
        spots = np.sort(np.vstack([around, np.repeat(indices[watched, None], count, axis=1)]), axis=0)
        counters = patch.counters(cascades.keys, spots)
        is_open = admits(counters, 6) & (np.diff(spots, axis=0, prepend=-1) != 0) & ~patch.in_glass.take(spots)
        self._owners, spots, dice = np.nonzero(is_open)[1], spots[is_open], touching(counters[is_open])

        beyond = spots + patch.steps[:, None]
        counters = patch.counters(cascades.keys[:, self._owners], beyond)
        self._air = air = admits(counters, 0) & ~patch.in_glass.take(beyond)
        self._rivalry = _EACH_RIVAL * (admits(counters, 6) & ~air).sum(axis=0)
        worth = np.exp(self._rivalry + _EACH_EXTRA_DIE * (dice - 1) + _EACH_AIR * (air.sum(axis=0) - 2))

        looked_at = np.vstack([spots, beyond])
        is_known = patch.marked(looked_at)
        known, numbers = np.flatnonzero(is_known), np.empty(patch.size, dtype=np.int64)
        numbers[known] = np.arange(len(known))
        self._places, self._which = patch.cells(known), numbers.take(looked_at)
        self._safety = np.exp(-_SHUNNING * self._exposures()) if structure.level.glass else None
        # Open cells, each counted by its worth.
        room = np.bincount(self._owners, worth, count) + _UNWATCHED_WORTH * len(self._unwatched)
        self.room: Floats = room.astype(np.float64)

    def way_to(self, goal: Level) -> Way:
        cascades, which, count = self._cascades, self._which, len(self.room)
        route = route_of(cascades.structure, goal)
        distances, to_go = _open_distances(cascades.structure, goal), route.planned.distances(self._places)
        if route.support:
            takes_hold = cascades.fill_any(route.support.cells)
            which = which + len(to_go) * takes_hold[self._owners]
            to_go = np.append(to_go, route.direct.distances(self._places))
        nearest = distances.min()
        pulls = np.exp(nearest - to_go).take(which)
        pull = (_DEAD_END * pulls[0] + (pulls[1:] * self._air).sum(axis=0) / np.e) * np.exp(self._rivalry)
        others = _UNWATCHED_WORTH * np.exp(nearest - distances[self._unwatched]).sum()

        def distance_by(pull: Floats) -> Floats:
            distance: Floats = nearest - np.log(np.bincount(self._owners, pull, count) + others + 1e-12)
            return distance

        distance, least = distance_by(pull), np.full(count, distances[self._unwatched].min(initial=np.inf))
        np.minimum.at(least, self._owners, to_go.take(which[0]))
        if self._safety is None:
            return Way(distance, least, np.zeros(count))
        return Way(distance, least, (distance_by(pull * self._safety) - distance) / _SHUNNING)

    def _exposures(self) -> Floats:
        """Measure how exposed each open cell is to the glass that its cascade has not closed."""
        patch, lattice = self._cascades.patch, self._cascades.structure.level.lattice
        glass, places = np.flatnonzero(patch.in_glass), lattice.middles(self._places)
        middles = lattice.middles(patch.cells(glass))
        nearest = np.argsort(np.linalg.norm(middles - places.sum(axis=0) / max(1, len(places)), axis=1))[:_MOST_GLASS]
        is_exposed = admits(
            patch.counters(self._cascades.keys, np.repeat(glass[nearest, None], len(self._cascades.origins), axis=1)), 6
        )
        beside, fading = _STRAYING[lattice]
        strays = beside * np.linalg.norm(places[:, None] - middles[nearest], axis=2).clip(min=1) ** fading
        exposures: Floats = (strays @ is_exposed)[self._which[0], self._owners].clip(max=1)
        return exposures


def _sorted_open(structure: Structure) -> Ints:
    return as_array(sorted(structure.ahead.open or structure.open))


@lru_cache(maxsize=2)
def _open_cells(structure: Structure, goals: tuple[Level, ...]) -> tuple[Ints, Ints]:
    """List the open cells, and the order that puts those nearest a goal first."""
    cells = _sorted_open(structure)
    return cells, np.argsort(steps_behind(structure, goals, cells), kind="stable")


@lru_cache(maxsize=16)
def _open_distances(structure: Structure, goal: Level) -> Floats:
    return route_of(structure, goal).planned.distances(_sorted_open(structure))


def steps_behind(structure: Structure, goals: Sequence[Level], cells: Ints) -> Floats:
    """Measure how far each of these cells is behind the best of them, towards whichever goal suits it."""
    distances = np.array([route_of(structure, goal).planned.distances(cells) for goal in goals])
    behind: Floats = (distances - distances.min(axis=1, keepdims=True)).min(axis=0) if goals[1:] else distances[0]
    return behind
