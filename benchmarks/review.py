"""These measure whether the review's estimate is true, and how long a review takes."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.rollouts import campaign_half, fifth_of, take_over, weak_game
from benchmarks.timing import milliseconds
from diedie.campaign.catalogue import read_record
from diedie.tower.level import Level
from diedie.tower.players import Player, play_out
from diedie.tower.players.correction import corrected_chances
from diedie.tower.players.estimate import Chances
from diedie.tower.players.play_outs import GameStep
from diedie.tower.players.review import review, weigh_turn
from diedie.tower.rules import Outcome
from diedie.workers import parallel_map

GAMES = 262
TURNS = 30
GROUPS: dict[str, Callable[[Level], object]] = {
    "No pieces": lambda level: not level.has_pieces,
    "Glass": lambda level: level.glass,
    "Gems": lambda level: level.gems,
    "Wind": lambda level: level.winds,
    "Ice": lambda level: level.ice,
    "Traits": lambda level: any(kind.trait for kind in level.deck),
}

# Glass and gems seldom leave a poor position, so they have more games. Every group has levels with traits.
_ROTA = "No pieces", "Glass", "Gems", "Wind", "Ice", "Glass", "Gems"
_LUCK_SHARE = 0.15  # of the games with pieces, chosen blind, since those with poor positions have been unlucky
_POOR = 0.8  # any other game is passed over if the network never rates it lower
_TAKEOVERS = 6, 6, 6, 6, 1  # from a position in each fifth


class Tested(NamedTuple):
    """This is a position's estimate, with the share of the expert's games from it that were won."""

    estimate: float
    won: float


class Trial(NamedTuple):
    """A trial is all that is learnt from one weak game."""

    groups: list[str]
    positions: list[Tested]
    deals: list[float]  # the luck of each, if it was measured
    cascades: list[float]


class Fifth(NamedTuple):
    positions: int
    estimate: float
    won: float
    standard_error: float  # of the gap between those two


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
    by_group = {name: truth_of([each for each in trials if name in each.groups]) for name in GROUPS}
    return by_group | {"All": truth_of(trials)}


def trial(number: int) -> Trial:
    """Review a weak game on a level of each group in turn. It counts in every group that its level belongs to."""
    seed = f"published-{number}"
    random, held_out = Random(seed), campaign_half(is_held_out=True) + campaign_half(is_held_out=True, has_pieces=True)
    level = random.choice(list(filter(GROUPS[_ROTA[number % len(_ROTA)]], held_out)))
    weak = weak_game(level, f"{seed}/game")
    measures_luck = random.random() < _LUCK_SHARE or not level.has_pieces
    groups, steps = [name for name, belongs in GROUPS.items() if belongs(level)], [s for s in weak if s.is_open]
    if not measures_luck and all(step.estimate.after() >= _POOR for step in steps):
        return Trial(groups, [], [], [])
    estimate = corrected_chances(weak)
    chosen = {fifth_of(step.estimate.after(estimate)): step for step in random.sample(steps, len(steps))}
    tested = [Tested(step.estimate.after(estimate), _won(step, _TAKEOVERS[fifth])) for fifth, step in chosen.items()]
    return Trial(groups, tested, *_luck_of(weak if measures_luck else [], estimate))


def _won(step: GameStep, games: int) -> float:
    """Find the share that the expert wins, on seeds that the review's own play-outs do not have."""
    return fmean(any(each.is_won for each in take_over(step, attempt)) for attempt in range(games))


def _luck_of(steps: list[GameStep], estimate: Chances) -> tuple[list[float], list[float]]:
    """Find the luck of each deal and of each cascade as a review does, without its search for reasons."""
    weighed = [weigh_turn(step.before.position, step.turn, estimate) for step in steps]
    deals = [best.score - after for (_, _, after), (best, _, _) in pairwise(weighed)]
    cascades = [
        (after if step.is_open else step.is_won) - chosen.score
        for step, (_, chosen, after) in zip(steps, weighed, strict=True)
    ]
    return deals, cascades


def truth_of(trials: list[Trial]) -> Truth:
    tested = [position for each in trials for position in each.positions]
    deals = [luck for each in trials for luck in each.deals]
    cascade_luck = fmean(luck for each in trials for luck in each.cascades)
    return Truth([_fifth(place, tested) for place in range(5)], len(deals), fmean(deals), cascade_luck)


def _fifth(place: int, tested: list[Tested]) -> Fifth:
    found = [each for each in tested if fifth_of(each.estimate) == place]
    error = stdev(each.won - each.estimate for each in found) / len(found) ** 0.5
    return Fifth(len(found), fmean(each.estimate for each in found), fmean(each.won for each in found), error)


def review_time() -> float:
    """Time the review of the first turns of one of the expert's long games."""
    level = read_record(Path(__file__).parents[1] / "tests/vectors/wins/round-the-keep.json").level
    games = (play_out(level, Player.EXPERT, str(seed)) for seed in range(100))
    record = next(game for game in games if len(game.turns) > TURNS)
    return milliseconds(partial(review, replace(record, turns=record.turns[:TURNS], outcome=Outcome.UNFINISHED)))
