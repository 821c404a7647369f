"""These measure whether the review's estimate is true, and how long a review takes."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.rollouts import Step, campaign_half, fifth_of, handovers, take_over, weak_game
from benchmarks.timing import milliseconds
from diedie.campaign.catalogue import read_record
from diedie.tower.level import Level
from diedie.tower.players import Player, play_out
from diedie.tower.players.review import review, weigh_turn
from diedie.tower.rules import Outcome
from diedie.workers import parallel_map

GAMES = 762
TURNS = 30
GROUPS: dict[str, Callable[[Level], object]] = {
    "No pieces": lambda level: not level.has_pieces,
    "Glass": lambda level: level.glass,
    "Gems": lambda level: level.gems,
    "Wind": lambda level: level.winds,
    "Ice": lambda level: level.ice,
    "Traits": lambda level: any(kind.trait for kind in level.deck),
}

_SAFE_SHARE = 0.15  # of the positions in the top fifth that are played on from: the other games pass through it anyway
_REVIEWED_SHARE = 0.2  # of the weak games


class Takeover(NamedTuple):
    estimates: list[float]  # of each position, from the one that the weak player left
    is_won: bool


class Trial(NamedTuple):
    """A trial is all that is learnt from one weak game."""

    groups: list[str]
    takeovers: list[Takeover]
    deals: list[float]  # the luck of each, if the game was reviewed
    cascades: list[float]


class Fifth(NamedTuple):
    games: int  # of the expert's, that have a position in it
    positions: int
    estimate: float
    won: float


class Truth(NamedTuple):
    fifths: list[Fifth]
    deals: int
    deal_luck: float
    cascade_luck: float

    @property
    def holds(self) -> bool:
        return all(abs(each.estimate - each.won) <= 0.1 for each in self.fifths) and abs(self.deal_luck) <= 0.02


def truths() -> dict[str, Truth]:
    """Test the estimate in each group of the levels that it was not fitted to."""
    trials = list(parallel_map(trial, range(GAMES), os.cpu_count() or 1))
    return {name: truth_of([each for each in trials if name in each.groups]) for name in GROUPS}


def trial(number: int) -> Trial:
    """Play on a level of each group in turn. A game counts in every group that its level belongs to."""
    random, belongs = Random(f"held-out-{number}"), list(GROUPS.values())[number % len(GROUPS)]
    held_out = campaign_half(is_held_out=True) + campaign_half(is_held_out=True, has_pieces=True)
    level = random.choice(list(filter(belongs, held_out)))
    weak = weak_game(level, f"held-out-{number}/game")
    chosen = [step for fifth, step in handovers(weak, random).items() if fifth < 4 or random.random() < _SAFE_SHARE]
    groups = [name for name, belongs in GROUPS.items() if belongs(level)]
    return Trial(groups, list(map(_takeover, chosen)), *_luck_of(weak if random.random() < _REVIEWED_SHARE else []))


def _takeover(first: Step) -> Takeover:
    steps = [first, *take_over(first)]
    return Takeover([step.estimate.after for step in steps if step.is_open], steps[-1].is_won)


def _luck_of(steps: list[Step]) -> tuple[list[float], list[float]]:
    """Find the luck of each deal and of each cascade as a review does, without its search for reasons."""
    weighed = [weigh_turn(step.before.position, step.turn) for step in steps]
    deals = [best.score - after for (_, _, after), (best, _, _) in pairwise(weighed)]
    cascades = [
        (after if step.is_open else step.is_won) - chosen.score
        for step, (_, chosen, after) in zip(steps, weighed, strict=True)
    ]
    return deals, cascades


def truth_of(trials: list[Trial]) -> Truth:
    takeovers = [takeover for each in trials for takeover in each.takeovers]
    deals = [luck for each in trials for luck in each.deals]
    cascade_luck = fmean(luck for each in trials for luck in each.cascades)
    return Truth([_fifth(place, takeovers) for place in range(5)], len(deals), fmean(deals), cascade_luck)


def _fifth(place: int, takeovers: list[Takeover]) -> Fifth:
    found = [
        (game, estimate, is_won)
        for game, (estimates, is_won) in enumerate(takeovers)
        for estimate in estimates
        if fifth_of(estimate) == place
    ]
    games, estimates, wins = zip(*found, strict=True)
    return Fifth(len(set(games)), len(found), fmean(estimates), fmean(wins))


def review_time() -> float:
    """Time the review of the first turns of one of the expert's long games."""
    level = read_record(Path(__file__).parents[1] / "tests/vectors/wins/round-the-keep.json").level
    games = (play_out(level, Player.EXPERT, str(seed)) for seed in range(100))
    record = next(game for game in games if len(game.turns) > TURNS)
    return milliseconds(partial(review, replace(record, turns=record.turns[:TURNS], outcome=Outcome.UNFINISHED)))
