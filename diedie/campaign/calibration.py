"""The computer players measure how fair and how hard a level is."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from diedie.campaign.simulation import simulate
from diedie.tower.forecast import first_turn_risk
from diedie.tower.formats.record import Record
from diedie.tower.level import Level
from diedie.tower.players import Player
from diedie.tower.rules import Outcome, Turn
from diedie.tower.structure import Structure

SEED = "calibration"
HURRIED_GAMES = 50


class SampleGame(NamedTuple):
    """This is a record without its level, which is too large to send after every game."""

    seed: str
    turns: tuple[Turn, ...]
    outcome: Outcome


class Rating(NamedTuple):
    """A rating holds the figures of the games that have been played so far."""

    first_turn_risk: float
    games: int  # by each player
    wins: dict[Player, int]
    par: int | None
    samples: dict[tuple[Player, bool], SampleGame]  # each player's latest win, and latest loss


def rated_players(level: Level) -> tuple[Player, Player, Player]:
    """Return the players that rate the level, the simplest first. The climber needs a finish to head for."""
    return Player.CLIMBER if level.goal.has_finish else Player.GREEDY, Player.ROTE, Player.EXPERT


def wins_among(games: Iterable[Record]) -> list[Record]:
    return [game for game in games if game.outcome is Outcome.WON]


def par_of(hurried_games: Sequence[Record]) -> int | None:
    """Return the fewest turns within which half of all these games are won, or None if fewer are won at all."""
    turns, half = sorted(len(win.turns) for win in wins_among(hurried_games)), ceil(len(hurried_games) / 2)
    return turns[half - 1] if 0 < half <= len(turns) else None


def rate(level: Level, games: int) -> Iterator[Rating]:
    """Yield the figures after each game by each player. This starts no process, so it may be killed."""

    def games_of(player: Player, count: int) -> Iterator[Record]:
        return simulate(level, player, count, SEED, jobs=1, gives_up=True)

    risk, players = first_turn_risk(Structure.at_start(level)), rated_players(level)
    wins, samples = dict.fromkeys(players, 0), dict[tuple[Player, bool], SampleGame]()
    hurried, hurried_to_come = list[Record](), games_of(Player.HURRIED, HURRIED_GAMES)
    yield Rating(risk, 0, dict(wins), None, {})
    for played, records in enumerate(zip(*(games_of(player, games) for player in players), strict=True), start=1):
        for player, record in zip(players, records, strict=True):
            is_won = record.outcome is Outcome.WON
            wins[player] += is_won
            samples[player, is_won] = SampleGame(record.seed, record.turns, record.outcome)
        hurried += islice(hurried_to_come, 1)
        yield Rating(risk, played, dict(wins), par_of(hurried), dict(samples))
