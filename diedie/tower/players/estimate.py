"""The review estimates how often the expert would win after a move. training/fit_estimate.py fits the weights.

The expert's own chance to win only has to rank moves, and among pieces it is far from true. This estimate is a small
neural network that reads that chance with other facts. correction.py adjusts it to the game under review. No player
plays by it, so fitting it again changes no game.
"""

import json
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.lattice import Flags, Floats, as_array
from diedie.tower.level import Level
from diedie.tower.physics import may_stand, stands
from diedie.tower.players.climb_features import ClimbFeatures
from diedie.tower.players.estimate_inputs import estimate_inputs
from diedie.tower.players.expert import footing_for
from diedie.tower.players.rating import SAMPLES, MoveOutcomes, RatedMove, rated_moves
from diedie.tower.rules import Move, Position, Turn
from diedie.tower.structure import Structure

Chances = Callable[[Floats], Floats]  # from rows of the estimate's inputs to the chance to win of each

_MOST_ROWS = 16  # above the tower: about the longest climb that the weights were fitted to
_VERDICTS = 12  # that Bullet gives for a move whose every cascade is in doubt


class Estimator(NamedTuple):
    """The inputs are held to the range that was fitted, and scaled from -1 to 1. One hidden layer follows."""

    lows: Floats
    highs: Floats
    hidden: Floats  # (input and then a constant, unit)
    output: Floats  # the log odds of a win, from the units and then the inputs and the constant

    def scaled(self, inputs: Floats) -> Floats:
        shares = ((inputs - self.lows) / (self.highs - self.lows)).clip(0, 1)
        return np.column_stack([2 * shares - 1, np.ones(len(inputs))])

    def log_odds(self, inputs: Floats) -> Floats:
        scaled = self.scaled(inputs)
        log_odds: Floats = np.hstack([np.tanh(scaled @ self.hidden), scaled]) @ self.output
        return log_odds

    def chances(self, inputs: Floats) -> Floats:
        return logistic(self.log_odds(inputs))


def logistic(log_odds: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances


def fitted_chances(inputs: Floats) -> Floats:
    """Give the network's own chances, with no correction for any one game."""
    return fitted_estimator().chances(inputs)


class MoveEstimate(NamedTuple):
    """This holds what a move may leave: a sample of its cascades, and then the one that came if it was played.

    All are measured together, on the same ground and footing, so that the luck of the cascade averages nothing.
    """

    outcomes: MoveOutcomes
    features: ClimbFeatures
    inputs: Floats
    goes_on: Flags  # whether a turn can follow

    @classmethod
    def of(cls, position: Position, played: Move | Turn, samples: int = SAMPLES) -> "MoveEstimate":
        kind, cell = played.move if isinstance(played, Turn) else played
        position = _with_finish_in_reach(position)
        (cascades,) = all_cascades(position.structure, kind, [cell])
        outcomes = MoveOutcomes.given(cascades, _standing(cascades), samples)
        numbers = outcomes.sample.numbers
        if isinstance(played, Turn):
            numbers = np.append(numbers, _laid(cascades, played).argmax())
        features, inputs = estimate_inputs(position.holding(kind), cascades[numbers], footing_for(cascades))
        return cls(outcomes, features, inputs, (features.room > 0) & (position.turns_left != 1))

    def chances(self, estimate: Chances) -> Floats:
        """Give the chances to win after each cascade, supposing that it stands short of the finish."""
        return self.goes_on * estimate(self.inputs)

    def after(self, estimate: Chances = fitted_chances) -> float:
        """Give the chance to win after the cascade that came, if that left the game open."""
        return float(self.chances(estimate)[-1])

    def rating(self, estimate: Chances = fitted_chances) -> RatedMove:
        """Rate the move by its chance to win, over all its cascades."""
        outcomes, features, chances = self.outcomes, self.features, self.chances(estimate)
        sampled = np.array([chances, features.distance, features.slack, features.room, features.survival])
        chance, distance, slack, room, survival = sampled[:, : len(outcomes.sample.numbers)].mean(axis=1, keepdims=True)
        score = (outcomes.finish + outcomes.goes_on * chance).clip(0, 1)
        return rated_moves(outcomes, score=score, distance=distance, slack=slack, room=room, survival=survival)[0]


def _standing(cascades: Cascades) -> Floats:
    """Mark a move's cascades that stand. Those in doubt are banded by margin, and Bullet judges one of each band.

    The expert's own guess will not do, since it often misjudges a structure that stone braces or catches.
    """
    margins = cascades.margins()
    standing = (margins > TEETER).astype(np.float64)
    doubtful = np.flatnonzero((margins <= TEETER) & ~cascades.shattered())
    if doubtful.size:
        doubtful = doubtful[margins[doubtful].argsort(kind="stable")]
        chances = cascades.chances[doubtful]
        running, count = chances.cumsum() / chances.sum(), ceil(_VERDICTS * chances.sum())
        judged = doubtful[running.searchsorted((np.arange(count) + 0.5) / count)].tolist()
        verdicts = {number: _stands(cascades, number) for number in set(judged)}
        bands = (count * (running - chances / chances.sum() / 2)).astype(int)
        standing[doubtful] = np.array([verdicts[number] for number in judged])[bands]
    return standing


def _stands(cascades: Cascades, number: int) -> bool:
    after = cascades.structure.with_cascade(cascades.kind, cascades.patch.cell_list(cascades.paths[:, number]))
    return may_stand(after) and stands(after)


def is_finish_in_reach(structure: Structure) -> bool:
    """Tell whether the finish is near enough to judge, which Endless's never is."""
    return bool(structure.level.finish) or structure.level.goal_height <= structure.height + _MOST_ROWS


def _with_finish_in_reach(position: Position) -> Position:
    """Lower a goal height that is too far off to judge."""
    if is_finish_in_reach(structure := position.structure):
        return position
    level = _lowered(structure.level, structure.height + _MOST_ROWS)
    return replace(position, structure=replace(structure, level=level))


@lru_cache(maxsize=2)
def _lowered(level: Level, goal_height: int) -> Level:
    return replace(level, goal_height=goal_height)


def _laid(cascades: Cascades, turn: Turn) -> Flags:
    path = cascades.patch.index(as_array(turn.cells))
    return np.asarray((cascades.paths[: len(path)] == path[:, None]).all(axis=0))


@cache
def fitted_estimator() -> Estimator:
    stored = json.loads(pkgutil.get_data(__name__, "estimate.json") or b"")
    return Estimator(*(np.array(stored[name]) for name in Estimator._fields))
