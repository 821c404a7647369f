"""The expert looks first at the cells that are nearest its goals, and at those that steady the structure most."""

import numpy as np

from diedie.tower.lattice import Cell, Lattice, as_array
from diedie.tower.players.foresight import changes_ahead, piers_for
from diedie.tower.players.goals import goals_of
from diedie.tower.players.openings import steps_behind
from diedie.tower.rules import Position

_NEAREST, _STEADIEST = 10, 6
_WHOLE_WALL = 96  # on the hex lattice, all are looked at if there are no more than this


def shortlist(position: Position) -> list[Cell]:
    """List the legal cells that are most worth a thought for the dealt die."""
    legal = position.structure.legal_cells(position.dealt)
    # On a wall the best place for a small die is often the furthest from the finish.
    enough = _WHOLE_WALL if position.structure.level.lattice is Lattice.HEX else _NEAREST + _STEADIEST
    if len(legal) <= enough:
        return legal
    structure, cells = position.structure, as_array(legal)
    weight = sum(die.weight for die in position.dealt.dice)
    centres = (structure.moment + weight * structure.level.lattice.middles(cells)) / (structure.mass + weight)
    x, y, z = centres.T
    # The ground that it must soon stand on, as well as this turn's.
    judged = [structure.ahead, *changes_ahead(position)]
    margins = np.array([each.footing.margins(*each.ground.slid((x, y, z))) for each in judged]).min(axis=0)
    goals = [*goals_of(structure), *(pier for each in judged[1:2] for pier, _ in piers_for(each))]
    distances = steps_behind(structure, goals, cells)
    nearest = np.lexsort([-margins, distances])[: _NEAREST + 6 * len(goals[1:])]
    steadiest = np.lexsort([distances, -margins])[:_STEADIEST]
    return [legal[index] for index in np.union1d(nearest, steadiest)]
