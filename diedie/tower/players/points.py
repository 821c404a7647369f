"""For points, the expert weighs what a move pays now against the dice that it leaves nearly full."""

import json
import pkgutil
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.odds import sealing
from diedie.tower.forecast.patch import NOWHERE, admits, touching
from diedie.tower.forecast.room import mean_open
from diedie.tower.lattice import Floats, Ints, as_array
from diedie.tower.players.rating import MoveOutcomes, RatedMove, mean_by_cell, rated_moves
from diedie.tower.rules import Position

_EACH_MISSING = 0.55  # the share of a die's pay that is counted for each neighbour that it lacks
_LEAN = 2.0  # margin times mass, below which the turns to come grow unsafe
_CRAMPED = 3.0  # open cells, below which they do too
_HORIZON = 12  # turns
_MOST_WATCHED = 24  # of the dice that are there already, the most valuable


def rate_for_points(position: Position) -> list[RatedMove]:
    """Rate every legal move, and put the best first."""
    ratings = (rating for kind in position.colours for rating in _ratings(position.holding(kind)))
    return sorted(ratings, key=lambda rating: (-rating.score, -rating.points))


class PointsFeatures(NamedTuple):
    """The chance to reach the target after each cascade is estimated from these facts."""

    needed: Floats  # points
    pending: Floats  # see `pending_points`
    new_pay: Floats  # of an average die of the supply, at the top of the tower
    base_pay: Floats  # of the same die on the first floor
    turns: Floats
    safety: Floats  # about the chance neither to fall nor to run out of room

    @classmethod
    def of(cls, position: Position, cascades: Cascades, open_cells: Floats | float) -> "PointsFeatures":
        structure, patch, ones = position.structure, cascades.patch, np.ones(len(cascades.origins))
        goal, entries = structure.level.goal, structure.level.supply.entries
        turns = min(_HORIZON, (position.turns_left or _HORIZON) - 1)

        def mean_pay(row: int) -> float:
            return fmean(goal.pay(kind.dice[0], row) for kind in entries)

        top_rows = np.maximum(patch.rows[0] + patch.row_numbers.take(cascades.paths).max(axis=0), structure.height - 1)
        rows, which = np.unique(top_rows, return_inverse=True)
        slack = np.maximum(0, cascades.margins(exact_up_to=1.0) * cascades.masses())
        goes_on = ~sealing(cascades, ones > 0, position.to_come(cascades.kind)) & (turns > 0)
        return cls(
            needed=np.maximum(ones, (goal.target or 0) - structure.points - cascades.points),
            pending=pending_points(cascades, turns),
            new_pay=np.array([mean_pay(row) for row in rows.tolist()])[which],
            base_pay=ones * mean_pay(0),
            turns=ones * max(1, turns),
            safety=goes_on * (1 - 0.5 * np.exp(-slack / _LEAN)) * (1 - np.exp(-open_cells / _CRAMPED)),
        )

    def chances(self, weights: Sequence[float]) -> Floats:
        """Estimate the chances to win. The odds are a power of the points expected, over the points needed."""
        pending, new, climb, sharpness = weights
        to_come = pending * self.pending + self.turns * (new * self.new_pay + climb * self.turns * self.base_pay)
        chances: Floats = self.safety / (1 + (self.needed / to_come) ** sharpness)
        return chances


def chances_after(position: Position, cascades: Cascades, open_cells: Floats | float) -> Floats:
    """Estimate the chance to win after each cascade, supposing that it stands short of the target."""
    return PointsFeatures.of(position, cascades, open_cells).chances(_weights())


@cache
def _weights() -> list[float]:
    """Read the weights that training/fit_points.py has fitted."""
    weights: list[float] = json.loads(pkgutil.get_data(__name__, "points.json") or b"")
    return weights


def pending_points(cascades: Cascades, turns: int) -> Floats:
    """Estimate what the dice that can still fill may yet pay after each cascade.

    A die counts for less, the more neighbours it lacks.
    """
    structure, patch, goal = cascades.structure, cascades.patch, cascades.structure.level.goal
    pays = {cell: goal.pay_at(die, cell) for cell, die in structure.dice.items() if structure.room[cell]}
    old = sorted(pays, key=lambda cell: (-pays[cell] * _EACH_MISSING ** structure.room[cell], cell))[:_MOST_WATCHED]
    total = np.zeros(len(cascades.origins))
    for cell, spot in zip(old, patch.index(as_array(old)).tolist(), strict=True):
        if spot == NOWHERE:
            total += pays[cell] * _EACH_MISSING ** structure.room[cell]
        else:
            total += pays[cell] * _share(cascades, np.full(len(total), spot), structure.dice[cell].colour.limit, turns)
    for die, spots in zip(cascades.kind.dice, cascades.paths, strict=True):
        is_laid, by_row = spots != NOWHERE, np.array([goal.pay(die, row) for row in patch.rows])
        spots = np.where(is_laid, spots, cascades.paths[0])
        total += is_laid * by_row.take(patch.row_numbers.take(spots)) * _share(cascades, spots, die.colour.limit, turns)
    return total


def _share(cascades: Cascades, spots: Ints, limit: int, turns: int) -> Floats:
    """Give the share of its pay that the die in each spot counts for, which is 0 if it is full or never can be."""
    patch = cascades.patch
    missing = limit - touching(patch.counters(cascades.keys, spots))
    around = spots + patch.steps[:, None]
    free = (admits(patch.counters(cascades.keys, around), 6) & ~patch.in_glass.take(around)).sum(axis=0)
    shares: Floats = ((missing > 0) & (missing <= np.minimum(free, turns + 1))) * _EACH_MISSING**missing
    return shares


def _ratings(position: Position) -> Iterator[RatedMove]:
    structure, kind = position.structure, position.dealt
    for cascades in all_cascades(structure, kind, structure.legal_cells(kind)):
        outcomes = MoveOutcomes.of(cascades, structure.ahead.footing)
        open_cells = mean_open(cascades).take(outcomes.sample.origins)
        chance = outcomes.chance_to_win(chances_after(position, outcomes.sample, open_cells)).clip(0, 1)
        pending = mean_by_cell(pending_points(outcomes.sample, _HORIZON))
        yield from rated_moves(outcomes, score=chance, points=cascades.chance_of(cascades.points), pending=pending)
