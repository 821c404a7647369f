"""The review estimates how often the expert would win after a move. training/fit_estimate.py fits the weights.

The expert's own chance to win only has to rank moves, and among pieces it is far from true. This estimate is a small
neural network that reads that chance with other facts. No player plays by it, so fitting it again changes no game.
"""

import json
import pkgutil
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.lattice import Flags, Floats, as_array
from diedie.tower.level import Level
from diedie.tower.players.climb_features import ClimbFeatures
from diedie.tower.players.estimate_inputs import estimate_inputs
from diedie.tower.players.expert import footing_for
from diedie.tower.players.rating import SAMPLES, MoveOutcomes, RatedMove, rated_moves
from diedie.tower.rules import Move, Position, Turn

_MOST_ROWS = 16  # above the tower: about the longest climb that the weights were fitted to


class Estimator(NamedTuple):
    """The inputs are held to the range that was fitted, and scaled from -1 to 1. One hidden layer follows."""

    lows: Floats
    highs: Floats
    hidden: Floats  # (input and then a constant, unit)
    output: Floats  # the log odds of a win, from the units and then the inputs and the constant

    def scaled(self, inputs: Floats) -> Floats:
        shares = ((inputs - self.lows) / (self.highs - self.lows)).clip(0, 1)
        return np.column_stack([2 * shares - 1, np.ones(len(inputs))])

    def chances(self, inputs: Floats) -> Floats:
        scaled = self.scaled(inputs)
        chances: Floats = 1 / (1 + np.exp(-np.hstack([np.tanh(scaled @ self.hidden), scaled]) @ self.output))
        return chances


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
        footing = footing_for(cascades)
        outcomes = MoveOutcomes.of(cascades, footing, samples)
        numbers = outcomes.sample.numbers
        if isinstance(played, Turn):
            numbers = np.append(numbers, _laid(cascades, played).argmax())
        features, inputs = estimate_inputs(position.holding(kind), cascades[numbers], footing)
        return cls(outcomes, features, inputs, (features.room > 0) & (position.turns_left != 1))

    @property
    def chances(self) -> Floats:
        """These are the chances to win after each cascade, supposing that it stands short of the finish."""
        return self.goes_on * fitted_estimator().chances(self.inputs)

    @property
    def after(self) -> float:
        """This is the chance to win after the cascade that came, if that left the game open."""
        return float(self.chances[-1])

    def rating(self) -> RatedMove:
        """Rate the move by its chance to win, over all its cascades."""
        outcomes, features = self.outcomes, self.features
        sampled = np.array([self.chances, features.distance, features.slack, features.room, features.survival])
        chance, distance, slack, room, survival = sampled[:, : len(outcomes.sample.numbers)].mean(axis=1, keepdims=True)
        score = (outcomes.finish + outcomes.goes_on * chance).clip(0, 1)
        return rated_moves(outcomes, score=score, distance=distance, slack=slack, room=room, survival=survival)[0]


def _with_finish_in_reach(position: Position) -> Position:
    """Lower a goal height that is too far off to judge, as Endless's is."""
    structure, highest = position.structure, position.structure.height + _MOST_ROWS
    if structure.level.finish or structure.level.goal_height <= highest:
        return position
    return replace(position, structure=replace(structure, level=_lowered(structure.level, highest)))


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
