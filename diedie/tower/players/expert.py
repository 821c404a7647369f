"""The expert: weighs the exact odds of a move against the structures that it may leave.

Each structure is given a rough chance of going on to win. On the cube lattice that comes from three things:
how near its open cells are to the finish, how much more lopsided weight it could take, and how many cells
it has open. On the hex lattice it comes from wall_chance.py.
"""

from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER, Footing
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.lattice import Cell, Floats, Ints, Lattice, as_array
from diedie.tower.physics.bracing import braced_footing
from diedie.tower.players.distances import finish_distances
from diedie.tower.players.openings import openings_after
from diedie.tower.players.wall_chance import wall_chances
from diedie.tower.rules import Position

_NEAREST, _STEADIEST = 16, 12  # cells looked at first
_WHOLE_WALL = 96  # on the hex lattice, all are looked at if there are no more than this
_SAMPLES = 24  # cascades of each cell whose structures are weighed
_TEETER_STANDS = 0.4  # about the share of teetering structures that Bullet lets stand
_HASTE = 0.02  # the chance of a fall that one step towards the finish is worth
_WALL_HASTE = 0.005  # the same on the hex lattice, where it only keeps a safe wall from dawdling
_SLACK = 9.0  # margin times mass: about what one unlucky red cascade uses up
_PACE = 0.7  # steps gained in a turn


class Prospect(NamedTuple):
    """What a cell promises. The last three are means over the structures that stand."""

    worth: float
    cell: Cell
    fall: float
    finish: float
    distance: float
    slack: float
    room: float


def best_cell(position: Position) -> Cell:
    return prospects(position)[0].cell


def prospects(position: Position) -> list[Prospect]:
    """The cells worth a thought, best first."""
    structure = position.structure
    legal = structure.legal_cells(position.dealt)
    shortlist = _shortlist(position, legal)
    footing = structure.footing
    found = _weigh(position, shortlist, footing)
    if any(prospect.fall > 0.02 for prospect in found) and (braced := braced_footing(structure)) != footing:
        footing = braced
        found = _weigh(position, shortlist, footing)
    if max(found).fall > 0.005 and len(shortlist) < len(legal):
        found += _weigh(position, sorted(set(legal) - set(shortlist)), footing)
    return sorted(found, reverse=True)


def _shortlist(position: Position, legal: list[Cell]) -> list[Cell]:
    # On a wall the best place for a small die is often the furthest from the finish.
    enough = _WHOLE_WALL if position.structure.level.lattice is Lattice.HEX else _NEAREST + _STEADIEST
    if len(legal) <= enough:
        return legal
    structure, cells = position.structure, as_array(legal)
    length = len(position.dealt.chain)
    centres = (structure.moment + length * structure.level.lattice.middles(cells)) / (structure.mass + length)
    margins = structure.footing.margins(centres[:, 0], centres[:, 2])
    distances = finish_distances(structure.level).distances(cells)
    nearest = np.lexsort([-margins, distances])[:_NEAREST]
    steadiest = np.lexsort([distances, -margins])[:_STEADIEST]
    return [legal[index] for index in np.union1d(nearest, steadiest)]


def _weigh(position: Position, cells: list[Cell], footing: Footing) -> list[Prospect]:
    found = []
    for cascades in all_cascades(position.structure, position.dealt, cells):
        margins = cascades.margins(footing)
        stands = np.where(margins > TEETER, 1.0, np.where(margins >= -TEETER, _TEETER_STANDS, 0.0))
        finished = cascades.finished()
        finish, goes_on = cascades.chance_of(stands * finished), cascades.chance_of(stands * ~finished)

        sample = cascades[_typical(cascades, stands * ~finished)]
        distance, room = openings_after(sample)
        slack = sample.margins(footing, exact_up_to=1.0) * sample.masses()
        if position.turns_left == 1:
            chance = np.zeros_like(distance)
        elif position.structure.level.lattice is Lattice.HEX:
            chance = wall_chances(sample, footing, position.turns_left and position.turns_left - 1)
            chance *= np.exp(-_WALL_HASTE * np.maximum(0.0, distance + 2))
        else:
            chance = _rough_chance(position, distance, slack, room)
        means = [each.reshape(-1, _SAMPLES).mean(axis=1) for each in (chance, distance, slack, room)]
        columns = np.array([finish + goes_on * means[0], 1 - finish - goes_on, finish, *means[1:]]).T.tolist()
        found += [Prospect(row[0], cell, *row[1:]) for cell, row in zip(cascades.cells, columns, strict=True)]
    return found


def _typical(cascades: Cascades, share: Floats) -> Ints:
    """For each cell in turn, cascades spaced evenly through the chance of those marked in `share`."""
    order = np.argsort(cascades.origins, kind="stable")
    # The sliver keeps a cell whose every cascade falls from borrowing its neighbour's.
    weights = (cascades.chances * (share + 1e-9))[order]
    totals = np.bincount(cascades.origins[order], weights)
    running = np.cumsum(weights / totals[cascades.origins[order]])
    marks = (np.arange(len(cascades.cells) * _SAMPLES) + 0.5) / _SAMPLES
    return order[np.searchsorted(running, marks)]


def _rough_chance(position: Position, distance: Floats, slack: Floats, room: Floats) -> Floats:
    """A rough chance of winning from a structure that stands. Only its ratios matter."""
    to_go = np.maximum(0.0, distance + 2)
    danger = _HASTE * to_go + np.exp(-np.maximum(slack, 0) / _SLACK)
    # The odds of sealing rise with the way to go and fall with room.
    danger += np.log1p(0.2 * np.exp(6 * np.tanh(to_go / 10) - room / 6) / (room + 1e-9) ** 1.1)
    if position.turns_left is not None:
        turns = position.turns_left - 1
        danger += np.logaddexp(0, 3 * (distance - _PACE * turns) / np.sqrt(turns))
    chance: Floats = np.exp(-danger)
    return chance
