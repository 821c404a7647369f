"""The expert: weighs the exact odds of a move against the structures that it may leave."""

from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.lattice import Cell, Lattice, as_array
from diedie.tower.physics.bracing import braced_footing
from diedie.tower.players.appraisal import Appraisal, Outlook, mean_by_cell
from diedie.tower.players.route import route_of
from diedie.tower.players.win_chance import win_chances
from diedie.tower.rules import Position

_NEAREST, _STEADIEST = 16, 12  # cells looked at first
_WHOLE_WALL = 96  # on the hex lattice, all are looked at if there are no more than this
_GUESS_POWER = 0.3  # by the estimate alone, which is nearly 1 for most moves, the expert falls more often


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
    distances = route_of(structure).planned.distances(cells)
    nearest = np.lexsort([-margins, distances])[:_NEAREST]
    steadiest = np.lexsort([distances, -margins])[:_STEADIEST]
    return [legal[index] for index in np.union1d(nearest, steadiest)]


def _weigh(position: Position, cells: list[Cell], footing: Footing) -> list[Prospect]:
    found = []
    for cascades in all_cascades(position.structure, position.dealt, cells):
        outlook = Outlook.of(cascades, footing)
        guess, distance, slack, room, _ = appraisal = Appraisal.of(position, outlook.sample, footing)
        # On a wall the first guess is the network's, which tells moves apart better than the estimate does.
        is_wall = position.structure.level.lattice is Lattice.HEX
        chance = guess if is_wall else win_chances(position, appraisal) * guess**_GUESS_POWER
        facts = distance, slack, room
        fall = 1 - outlook.finish - outlook.goes_on
        rows = np.array([outlook.worth(chance), fall, outlook.finish, *map(mean_by_cell, facts)]).T.tolist()
        found += [Prospect(row[0], cell, *row[1:]) for cell, row in zip(cascades.cells, rows, strict=True)]
    return found
