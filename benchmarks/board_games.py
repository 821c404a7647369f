"""These measure how fast and how well the computer plays the board games, in CPU time on one core."""

from statistics import fmean
from time import process_time
from typing import NamedTuple

from diedie.match.modes import SOLO_RULES, Kind, Mode
from diedie.match.players import Player, advice, play_out
from diedie.match.rules import lock, new_game, pick, reroll, start


class TurnTimes(NamedTuple):
    worst: float
    mean: float


def expert_turn_milliseconds(games: int = 10) -> TurnTimes:
    """Time every decision that the expert makes in that many games of each mode."""
    times = []
    for rules in SOLO_RULES:
        for seed in _seeds(games):
            game = new_game(rules.kind, rules.mode, seed)
            while not game.is_over:
                game = game if game.hand.roll else start(game)
                began = process_time()
                choice = advice(game)
                times.append(1000 * (process_time() - began))
                game = pick(game, choice.picks)
                game = reroll(game) if choice.reroll else lock(game)[0]
    return TurnTimes(max(times), fmean(times))


def random_games_a_second(games: int = 5000) -> float:
    began = process_time()
    _mean_score(Player.RANDOM, games)
    return games / (process_time() - began)


def expert_mean(games: int = 500) -> float:
    return _mean_score(Player.EXPERT, games)


def _mean_score(player: Player, games: int) -> float:
    return fmean(play_out(Kind.MATCH, Mode.STANDARD, player, seed).score for seed in _seeds(games))


def _seeds(games: int) -> list[str]:
    """List the seeds that `diedie simulate --seed 0` plays."""
    return [f"0-{number}" for number in range(1, games + 1)]
