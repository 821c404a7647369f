"""The expert ranks structures by this chance to win. training/fit_win_chance.py fits its weights.

It is a logistic regression with one set of weights for each way of losing, since each has its own causes.
"""

import json
import pkgutil
from functools import cache

import numpy as np

from diedie.tower.lattice import Floats, Lattice
from diedie.tower.players.climb_features import ClimbFeatures, lateness
from diedie.tower.players.goals import goals_of
from diedie.tower.players.route import route_of
from diedie.tower.rules import Outcome, Position

LOSSES = Outcome.FELL, Outcome.SEALED, Outcome.UNFINISHED, Outcome.OUT_OF_TURNS  # unfinished: cut off, or going nowhere

_SURE = 1e-3  # the first guess is kept this far from 0 and 1
_HEAVIEST = 400  # about the most that the weights were fitted to


def win_chances(position: Position, features: ClimbFeatures) -> Floats:
    """Estimate the chance to win after each cascade, supposing that it stands short of the finish."""
    is_alive = (features.room > 0) & (position.turns_left != 1)
    chances: Floats = is_alive * features.survival / (1 + odds_of_losses(position, features).sum(axis=1))
    return chances


def odds_of_losses(position: Position, features: ClimbFeatures) -> Floats:
    """Give the odds of each way of losing against a win, with no regard to pieces, as an array of (cascade, way)."""
    odds: Floats = np.exp((inputs_of(position, features) @ _weights(position.structure.level.lattice)).clip(-30, 30))
    return odds


def inputs_of(position: Position, features: ClimbFeatures) -> Floats:
    """Make the regression's inputs, with a row for each cascade."""
    level, ones = position.structure.level, np.ones(len(features.room))
    route = route_of(position.structure, goals_of(position.structure)[-1])
    guess, slack = features.guess.clip(_SURE, 1 - _SURE), np.maximum(features.slack, 0)
    to_go, room = (features.distance + 2).clip(0, 40), np.minimum(features.room, 60)
    strength = ones * (np.mean([kind.limit for kind in level.supply.entries]) - 3.5)
    # These matter more, the further there is to go.
    lasting = [strength, np.log(guess / (1 - guess)), np.log1p(room), np.exp(-room / 4), np.exp(-slack / 6)]
    way = np.tanh(to_go / 10)
    of_route = [way, np.log1p(to_go), ones * np.log1p(route.detour), ones * np.log1p(route.narrowness)]
    of_weight = [
        np.log1p(slack),
        np.log1p(np.maximum(0, route.overhang_moment - slack)),
        np.log(features.mass.clip(max=_HEAVIEST)),
    ]
    of_route.append(ones * min(lateness(position.structure), 3))
    if position.turns_left is None:
        of_time = [0 * ones] * 4
    else:
        turns = max(1, position.turns_left - 1)
        haste = np.log((np.maximum(features.distance + 2, 0) + 1) / turns).clip(-3, 2)
        of_time = [haste + 3, ones, ones / np.sqrt(turns), haste * strength]
    facts = [ones, ones * bool(level.finish), *lasting, *(way * each for each in lasting)]
    return np.column_stack([*facts, *of_route, *of_weight, *of_time])


@cache
def _weights(lattice: Lattice) -> Floats:
    """Read the fitted weights, as an array of (input, way of losing)."""
    stored = json.loads(pkgutil.get_data(__name__, "win_chance.json") or b"")[lattice]
    return np.array([stored[loss] for loss in LOSSES]).T
