"""An estimate of how often the expert would win from a structure. models/fit_win_chance.py fits its weights.

The expert's own rough chance only has to rank moves. This is a logistic regression on the same facts, fitted so that
the figure itself is true.
"""

import json
import pkgutil
from functools import cache

import numpy as np

from diedie.tower.balance import Balance, Footing
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.lattice import Floats, Lattice, as_array
from diedie.tower.physics.bracing import braced_footing
from diedie.tower.players.appraisal import Appraisal
from diedie.tower.rules import Position, Turn
from diedie.tower.structure import Structure

_SURE = 1e-3  # the rough chance is kept this far from 0 and 1


def win_chances(position: Position, appraisal: Appraisal) -> Floats:
    """After each cascade, supposing that it stands short of the finish."""
    log_odds = inputs_of(position, appraisal) @ _weights(position.structure.level.lattice)
    is_alive = (appraisal.room > 0) & (position.turns_left != 1)
    chances: Floats = is_alive / (1 + np.exp(-log_odds.clip(-30, 30)))
    return chances


def inputs_of(position: Position, appraisal: Appraisal) -> Floats:
    """A row for each cascade."""
    level, (chance, distance, slack, room) = position.structure.level, appraisal
    chance = chance.clip(_SURE, 1 - _SURE)
    way, space = np.tanh(np.maximum(0.0, distance + 2) / 10), np.log1p(np.minimum(room, 60))
    frailty, cramp = np.exp(-np.maximum(slack, 0) / 6), np.exp(-room / 4)
    strength = np.mean([colour.limit for colour in level.deck]) - 3.5
    of_level = np.tile([1.0, strength, float(bool(level.finish))], (len(way), 1))
    facts = np.column_stack([of_level, np.log(chance / (1 - chance)), space, cramp, frailty])
    return np.hstack([facts, way[:, None] * facts])


def appraisal_after(position: Position, turn: Turn, after: Structure) -> Appraisal:
    """Of the one structure that the turn left."""
    return Appraisal.of(position, cascade_of(position, turn), footing_in_force(after))


def footing_in_force(structure: Structure) -> Footing:
    return structure.footing if structure.balance is Balance.STEADY else braced_footing(structure)


def cascade_of(position: Position, turn: Turn) -> Cascades:
    """The one that came."""
    (cascades,) = all_cascades(position.structure, turn.colour, turn.cells[:1])
    path = cascades.patch.index(as_array(turn.cells))
    return cascades[(cascades.paths[: len(path)] == path[:, None]).all(axis=0)]


@cache
def _weights(lattice: Lattice) -> Floats:
    return np.array(json.loads(pkgutil.get_data(__name__, "win_chance.json") or b"")[lattice])
