"""Plays the games that the review's estimate is fitted to, and keeps what the fit needs of them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.rollouts import Step, handovers, take_over, weak_game
from diedie.tower.players.wall_features import Singles
from training.piece_levels import piece_level

GAMES_A_LEVEL = 2

_SAFE, _LONG = 0.9, 15
_LEAVES_OFF = 0.35  # the chance of stopping at a safe position or in a long game, which have little more to teach


class Example(NamedTuple):
    """This is a position before its deal, with the move that the expert then made."""

    inputs: Singles
    is_first: bool  # the weak player left it
    finish: float  # the chance that the move wins at once
    sample: Singles  # the inputs after each of some of its cascades
    shares: Singles  # the chance that each of those stands for, of a game that goes on
    ending: float  # 1 if the move won, 0 if it lost, and not a number if the game went on


def examples(number: int) -> list[Example]:
    level, random = piece_level(Random(f"level-{number // GAMES_A_LEVEL}")), Random(number)
    steps = handovers(weak_game(level, f"fit-{number}"), random).values()
    return [example for step in steps for example in _examples_after(step, random)]


def _examples_after(first: Step, random: Random) -> Iterator[Example]:
    last = first
    for turns, step in enumerate(take_over(first)):
        outcomes, _, inputs, goes_on = step.estimate
        yield Example(
            last.estimate.inputs[-1].astype(np.float32),
            last is first,
            float(outcomes.finish[0]),
            inputs[:-1].astype(np.float32),
            (outcomes.goes_on * goes_on[:-1] / len(inputs[:-1])).astype(np.float32),
            np.nan if step.is_open else float(step.is_won),
        )
        if (step.estimate.after > _SAFE or turns > _LONG) and random.random() < _LEAVES_OFF:
            return
        last = step
