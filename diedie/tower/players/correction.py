"""The review corrects its estimate for one game, by what the expert's play-outs from that game's positions show.

The fitted network misjudges a level whose idea is new to it, and does so alike in positions that are alike. So the
correction is one smooth function of the network's inputs, added to its log odds. Both moves of a turn and all their
cascades are judged by it, and the luck of one play-out is never the difference between two moves.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from diedie.tower.lattice import Floats
from diedie.tower.players.estimate import Chances, fitted_chances, fitted_estimator, logistic
from diedie.tower.players.play_outs import GameStep, play_outs
from diedie.tower.players.wall_features import Singles

_TRUST = 0.8  # the share of the next position's error that a target takes on
_REACH = 2.0  # how far apart, in scaled inputs, two positions still share much of their error
_SHARED = 2.0  # the error that all of a game's positions share, against 1 for that of near ones
_RIDGE = 0.1
_PASSES = 60


class Example(NamedTuple):
    """This is a position before its deal, with the move that the expert then made."""

    inputs: Singles
    is_first: bool  # of its play-out
    finish: float  # the chance that the move wins at once
    sample: Singles  # the inputs after each of some of its cascades
    shares: Singles  # the chance that each of those stands for, of a game that goes on


def examples_in(play_out: Iterable[GameStep]) -> Iterator[Example]:
    for number, (last, step) in enumerate(pairwise(play_out)):
        outcomes, _, inputs, goes_on = step.estimate
        yield Example(
            last.estimate.inputs[-1].astype(np.float32),
            number == 0,
            float(outcomes.finish[0]),
            inputs[:-1].astype(np.float32),
            (outcomes.goes_on * goes_on[:-1] / len(inputs[:-1])).astype(np.float32),
        )


def targets(found: Sequence[Example], chances: Floats, sample_chances: Floats) -> Floats:
    """Say what each example's estimate should be, given what it is now and what those of its sample are.

    A target is the mean over the cascades of the expert's move, plus most of the error that the next position's target
    shows. That leaves the luck of the cascades out, so few games are enough. And it makes the estimate before a deal
    the mean of those after it, which keeps luck from drifting.
    """
    after = sample_chances.reshape(len(found), -1)
    wanted: Floats = np.array([each.finish + each.shares @ row for each, row in zip(found, after, strict=True)])
    for place in reversed(range(1, len(found))):
        if not found[place].is_first:
            wanted[place - 1] += _TRUST * (wanted[place] - chances[place])
    return wanted


def corrected_chances(steps: Iterable[GameStep]) -> Chances:
    """Give the estimate for the game that these are the steps of."""
    found = [example for play_out in play_outs(steps) for example in examples_in(play_out)]
    return fitted_to(found) if found else fitted_chances


def fitted_to(found: Sequence[Example]) -> Chances:
    """Correct the estimate by kernel logistic regression, finding the targets again for each pass."""
    log_odds = fitted_estimator().log_odds
    inputs = np.array([each.inputs for each in found], dtype=np.float64)
    samples = np.vstack([each.sample for each in found], dtype=np.float64)
    likeness, sample_likeness = _likeness(inputs, inputs), _likeness(samples, inputs)
    own_odds, sample_odds, weights = log_odds(inputs), log_odds(samples), np.zeros(len(found))
    # Newton's step with the logistic's steepest slope, a quarter, never overshoots and needs only one inverse.
    inverse = np.linalg.inv(likeness + 4 * _RIDGE * np.eye(len(found)))
    for _ in range(_PASSES):
        shifts = likeness @ weights
        chances = logistic(own_odds + shifts)
        wanted = targets(found, chances, logistic(sample_odds + sample_likeness @ weights))
        weights = inverse @ (shifts + 4 * (wanted - chances))
    return lambda others: logistic(log_odds(others) + _likeness(others, inputs) @ weights)


def _likeness(these: Floats, those: Floats) -> Floats:
    rows, columns = map(fitted_estimator().scaled, (these, those))
    squares = (rows**2).sum(axis=1)[:, None] + (columns**2).sum(axis=1) - 2 * rows @ columns.T
    likeness: Floats = _SHARED + np.exp(-squares / _REACH**2)
    return likeness
