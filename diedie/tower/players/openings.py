"""What a cascade leaves to build on: how many cells are open, and how near the finish they lead."""

from typing import NamedTuple

import numpy as np

from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, admits, touching
from diedie.tower.lattice import Floats, as_array
from diedie.tower.players.route import route_of

_WATCHED = 32  # open cells nearest the finish that are looked at after each cascade
_UNWATCHED_WORTH = 0.5

# What changes an open cell's worth, as exponents, fitted to games that the expert played.
_EACH_EXTRA_DIE = -0.5  # that it touches: fewer deals fit
_EACH_RIVAL = -0.3  # an open cell beside it: using one tends to close the other
_EACH_AIR = 0.15  # a neighbour that touches nothing: somewhere for a cascade to go
_DEAD_END = 0.15  # the pull of the cell itself, when no air lies beyond it


class Openings(NamedTuple):
    distance: Floats  # to the finish: a soft minimum, so several good cells are nearer than one
    room: Floats  # open cells, each counted by its worth


def openings_after(cascades: Cascades) -> Openings:
    structure, patch = cascades.structure, cascades.patch
    route, count = route_of(structure), len(cascades.origins)
    cells = as_array(sorted(structure.open))
    distances = route.planned.distances(cells)
    order, nearest = np.argsort(distances, kind="stable"), distances.min()
    indices = patch.index(cells[order])
    watched = (indices != NOWHERE) & (np.arange(len(cells)) < _WATCHED)

    around = cascades.surroundings()
    around = np.where(np.isin(around, indices[~watched]), cascades.paths[0], around)
    spots = np.sort(np.vstack([around, np.repeat(indices[watched, None], count, axis=1)]), axis=0)
    loads = patch.loads(cascades.keys, spots)
    is_open = admits(loads, 6) & (np.diff(spots, axis=0, prepend=-1) != 0)
    owners, spots, dice = np.nonzero(is_open)[1], spots[is_open], touching(loads[is_open])

    beyond = spots + patch.steps[:, None]
    loads = patch.loads(cascades.keys[:, owners], beyond)
    air = admits(loads, 0)
    rivalry = _EACH_RIVAL * (admits(loads, 6) & ~air).sum(axis=0)
    worth = np.exp(rivalry + _EACH_EXTRA_DIE * (dice - 1) + _EACH_AIR * (air.sum(axis=0) - 2))

    looked_at = np.vstack([spots, beyond])
    is_known = np.bincount(looked_at.ravel(), minlength=1) > 0
    places, which = patch.cells(np.flatnonzero(is_known)), (is_known.cumsum() - 1)[looked_at]
    to_go = route.planned.distances(places)[which]
    if route.support:
        held = patch.index(route.support.cells)
        takes_hold = np.asarray(np.isin(cascades.paths, held[held != NOWHERE]).any(axis=0))
        to_go = np.where(takes_hold[owners], route.direct.distances(places)[which], to_go)
    pulls = np.exp(nearest - to_go)
    pull = (_DEAD_END * pulls[0] + (pulls[1:] * air).sum(axis=0) / np.e) * np.exp(rivalry)

    others = distances[order][~watched]
    total_pull = np.bincount(owners, pull, count) + _UNWATCHED_WORTH * np.exp(nearest - others).sum()
    room = np.bincount(owners, worth, count) + _UNWATCHED_WORTH * len(others)
    return Openings(nearest - np.log(total_pull + 1e-12), room.astype(np.float64))
