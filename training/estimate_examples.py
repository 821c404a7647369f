"""Plays the games that the review's estimate is fitted to, and keeps what the fit needs of them."""

from collections.abc import Iterator
from random import Random

from benchmarks.rollouts import handovers, take_over, weak_game
from diedie.tower.players.correction import Example, examples_in
from diedie.tower.players.play_outs import GameStep
from training.piece_levels import piece_level

GAMES_A_LEVEL = 2

_SAFE, _LONG = 0.9, 15
_LEAVES_OFF = 0.35  # the chance of stopping at a safe position or in a long game, which have little more to teach


def examples(number: int) -> list[Example]:
    level, random = piece_level(Random(f"level-{number // GAMES_A_LEVEL}")), Random(number)
    steps = handovers(weak_game(level, f"fit-{number}"), random).values()
    return [example for step in steps for example in examples_in(_play_out(step, random))]


def _play_out(first: GameStep, random: Random) -> Iterator[GameStep]:
    yield first
    for turns, step in enumerate(take_over(first)):
        yield step
        if (step.estimate.after() > _SAFE or turns > _LONG) and random.random() < _LEAVES_OFF:
            return
