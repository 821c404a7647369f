"""The expert for points plays sampled cascades of every move, and looks more closely at the best few."""

import json
import pkgutil
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from diedie.tower.dice import DieKind
from diedie.tower.forecast.odds import forecast
from diedie.tower.lattice import Floats, Ints
from diedie.tower.players.cascade_sampler import CascadeSampler
from diedie.tower.players.points_outlook import HORIZON, Outlook, Prospects
from diedie.tower.players.rating import RatedMove
from diedie.tower.rules import Move, Position, Turn

Objective = Callable[[Prospects], Floats]  # gives the worth of each cascade

# The expert plans for the fewest turns that give it this chance to win.
PATIENT, HURRIED = 0.95, 0.6

_SPARE_TURN = 0.015  # of a win's worth


class Effort(NamedTuple):
    first_samples: int  # cascades of every move
    shortlist: int
    second_samples: int


QUICK, THOROUGH = Effort(3, 8, 24), Effort(6, 12, 96)


class PlannedMove(NamedTuple):
    worth: float
    move: Move
    pending: float  # the points that nearly full dice may yet pay


def chance_to_win(prospects: Prospects) -> Floats:
    return prospects.chances(fitted_weights())


def to_win(prospects: Prospects) -> Floats:
    """Value the chance to win, with a little more for each turn that may be spared."""
    spared = prospects.turns * np.maximum(1 - prospects.share_needed(fitted_weights()), 0)
    return chance_to_win(prospects) * (1 + _SPARE_TURN * spared)


def to_score(prospects: Prospects) -> Floats:
    """Value the points alone, as if there were no target."""
    return prospects.stands * prospects.safety * (prospects.points + prospects.to_come)


@cache
def fitted_weights() -> list[float]:
    """Read the weights that training/fit_points.py has fitted."""
    weights: list[float] = json.loads(pkgutil.get_data(__name__, "points.json") or b"")
    return weights


def paced(position: Position, chance: float = PATIENT) -> Position:
    """Give the position with the fewest turns left in which it has that chance to win, or else with all that it has.

    With many turns in hand every move seems to win, and the expert would dawdle.
    """
    sampler = CascadeSampler(position.structure, position.colours)
    turns = sampler.sample(*sampler.moves, QUICK.first_samples)

    def best_chance(turns_left: int) -> float:
        prospects = Outlook(replace(position, turns_left=turns_left), sampler).prospects(turns)
        chances = chance_to_win(prospects._replace(safety=np.ones(1)))
        return float(chances.reshape(-1, QUICK.first_samples).mean(axis=1).max())

    most = min(position.turns_left or HORIZON, HORIZON)
    return replace(position, turns_left=bisect_left(range(most), chance, lo=min(2, most), key=best_chance))


def planned_moves(
    position: Position,
    objective: Objective = to_win,
    effort: Effort = THOROUGH,
    kinds: Sequence[DieKind] | None = None,
    rival: Move | None = None,
) -> list[PlannedMove]:
    """Rate the moves with these dice, or with those that may be played, and put the best first.

    `rival` gets as close a look as the best do. On a very large structure, only the cells round it or round the top are
    rated.
    """
    kinds = kinds or position.colours
    sampler = CascadeSampler(position.structure, kinds, rival.cell if rival else None)
    which, cells = sampler.moves
    moves = [Move(kinds[kind], sampler.cells[cell]) for kind, cell in zip(which.tolist(), cells.tolist(), strict=True)]
    outlook = Outlook(position, sampler)

    def rated(places: Ints, count: int) -> Floats:
        prospects = outlook.prospects(sampler.sample(which[places], cells[places], count))
        means: Floats = np.array([objective(prospects), prospects.pending]).reshape(2, -1, count).mean(axis=2)
        return means

    worths, pending = ratings = rated(np.arange(len(moves)), effort.first_samples)
    order = np.argsort(-worths, kind="stable")
    best = np.sort(order[: effort.shortlist])
    if rival:
        best = np.union1d(best, [moves.index(rival)])
    ratings[:, best] = rated(best, effort.second_samples)
    places = dict.fromkeys([*best[np.argsort(-worths[best], kind="stable")].tolist(), *order.tolist()])
    return [PlannedMove(float(worths[place]), moves[place], float(pending[place])) for place in places]


def rate_for_points(position: Position, objective: Objective = to_win, rival: Move | None = None) -> list[RatedMove]:
    """Give every legal move its exact odds beside the expert's estimates, and put the best first."""
    exact = {
        Move(kind, odds.cell): odds
        for kind in position.colours
        for odds in forecast(position.structure, kind, to_come=position.to_come(kind))
    }
    plans = {plan.move: plan for plan in planned_moves(position, objective, rival=rival)}
    plans |= {move: PlannedMove(0, move, 0) for move in exact if move not in plans}
    return [
        RatedMove(worth, move, odds.ruin + odds.sealed, odds.finish, odds.points, pending=pending)
        for worth, move, pending in plans.values()
        for odds in [exact[move]]
    ]


def prospects_after(position: Position, turn: Turn) -> Prospects:
    """Give the prospects of the one cascade that the turn laid, which is known to have stood."""
    sampler = CascadeSampler(position.structure, position.colours, turn.move.cell)
    outlook = Outlook(position, sampler)
    return outlook.prospects(sampler.replay(turn.kind, turn.cells))._replace(stands=np.ones(1))
