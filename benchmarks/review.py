"""These measure whether the review's estimate is true, and how long a review takes."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.rollouts import campaign_half, rollout
from benchmarks.timing import milliseconds
from diedie.campaign.catalogue import read_record
from diedie.tower.players import Player, play_out
from diedie.tower.players.review import review
from diedie.tower.rules import Outcome
from diedie.workers import parallel_map

GAMES = 1500
TURNS = 30


class Fifth(NamedTuple):
    positions: int
    estimate: float
    won: float


def fifths() -> list[Fifth]:
    """Compare the estimate with the share of wins in each fifth of its range, on levels that it was not fitted to."""
    games = parallel_map(_estimates, range(GAMES), os.cpu_count() or 1)
    estimates, wins = np.array([each for game in games for each in game]).T
    places = np.minimum(4, (5 * estimates).astype(int))
    members = (places == place for place in range(5))
    return [Fifth(int(each.sum()), float(estimates[each].mean()), float(wins[each].mean())) for each in members]


def _estimates(number: int) -> list[tuple[float, bool]]:
    seed = f"held-out-{number}"
    steps, outcome = rollout(Random(seed).choice(campaign_half(is_held_out=True)), seed + "/game")
    return [(step.estimate(), outcome is Outcome.WON) for step in steps]


def review_time() -> float:
    """Time the review of the first turns of one of the expert's long games."""
    level = read_record(Path(__file__).parents[1] / "tests/vectors/wins/round-the-keep.json").level
    games = (play_out(level, Player.EXPERT, str(seed)) for seed in range(100))
    record = next(game for game in games if len(game.turns) > TURNS)
    return milliseconds(partial(review, replace(record, turns=record.turns[:TURNS], outcome=Outcome.UNFINISHED)))
