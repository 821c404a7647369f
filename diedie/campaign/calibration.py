"""The computer players measure how fair and how hard a level is."""

from collections.abc import Callable, Iterator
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


class Calibration(NamedTuple):
    """These are the measurements of one level."""

    first_turn_risk: float
    climber_wins: list[Record]  # the greedy player's, where there is a target
    expert_wins: list[Record]

    @property
    def par(self) -> int | None:
        return par_of(self.expert_wins)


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


def par_of(expert_wins: list[Record]) -> int | None:
    """Return the turns within which the expert gets three quarters of its wins."""
    turns = sorted(len(win.turns) for win in expert_wins)
    return turns[ceil(len(turns) * 3 / 4) - 1] if turns else None


def calibrate(level: Level, games: int, on_game: Callable[[], None], jobs: int | None = None) -> Calibration:
    simplest, _, expert = rated_players(level)
    wins = (wins_of(level, player, games, on_game, jobs) for player in (simplest, expert))
    return Calibration(first_turn_risk(Structure.at_start(level)), *wins)


def wins_of(level: Level, player: Player, games: int, on_game: Callable[[], None], jobs: int | None) -> list[Record]:
    won = []
    for record in simulate(level, player, games, SEED, jobs, gives_up=True):
        if record.outcome is Outcome.WON:
            won.append(record)
        on_game()
    return won


def rate(level: Level, games: int) -> Iterator[Rating]:
    """Play the games of `calibrate`, and yield the figures after each. It starts no process, so it may be killed."""
    risk, players = first_turn_risk(Structure.at_start(level)), rated_players(level)
    wins, samples = {player: list[Record]() for player in players}, dict[tuple[Player, bool], SampleGame]()
    yield Rating(risk, 0, dict.fromkeys(players, 0), None, {})
    rounds = zip(*(simulate(level, player, games, SEED, jobs=1, gives_up=True) for player in players), strict=True)
    for played, records in enumerate(rounds, start=1):
        for player, record in zip(players, records, strict=True):
            is_won = record.outcome is Outcome.WON
            wins[player] += [record] * is_won
            samples[player, is_won] = SampleGame(record.seed, record.turns, record.outcome)
        counts = {player: len(won) for player, won in wins.items()}
        yield Rating(risk, played, counts, par_of(wins[Player.EXPERT]), dict(samples))
