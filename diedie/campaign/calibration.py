"""How fair and how hard a level is, as measured by the computer players."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from diedie.campaign.simulation import simulate
from diedie.tower.forecast import first_turn_risk
from diedie.tower.level import Level
from diedie.tower.players import Player
from diedie.tower.record import Record
from diedie.tower.rules import Outcome
from diedie.tower.structure import Structure

SEED = "calibration"


class Calibration(NamedTuple):
    first_turn_risk: float
    climber_wins: list[Record]
    expert_wins: list[Record]

    @property
    def par(self) -> int | None:
        """The turns within which the expert gets three quarters of its wins."""
        turns = sorted(len(win.turns) for win in self.expert_wins)
        return turns[ceil(len(turns) * 3 / 4) - 1] if turns else None


class Rating(NamedTuple):
    """A calibration so far, without its records."""

    first_turn_risk: float
    games: int  # by each player
    climber_wins: int
    expert_wins: int
    par: int | None


def calibrate(level: Level, games: int, on_game: Callable[[], None], jobs: int | None = None) -> Calibration:
    climber, expert = (wins_of(level, player, games, on_game, jobs) for player in (Player.CLIMBER, Player.EXPERT))
    return Calibration(first_turn_risk(Structure.at_start(level)), climber, expert)


def wins_of(level: Level, player: Player, games: int, on_game: Callable[[], None], jobs: int | None) -> list[Record]:
    won = []
    for record in simulate(level, player, games, SEED, jobs):
        if record.outcome is Outcome.WON:
            won.append(record)
        on_game()
    return won


def rate(level: Level, games: int) -> Iterator[Rating]:
    """The same games as `calibrate`, with the figures after each. It starts no process, so it may be killed."""
    found = Calibration(first_turn_risk(Structure.at_start(level)), [], [])
    yield Rating(found.first_turn_risk, 0, 0, 0, None)
    climbers, experts = (simulate(level, player, games, SEED, jobs=1) for player in (Player.CLIMBER, Player.EXPERT))
    for played, records in enumerate(zip(climbers, experts, strict=True), start=1):
        for wins, record in zip((found.climber_wins, found.expert_wins), records, strict=True):
            if record.outcome is Outcome.WON:
                wins.append(record)
        yield Rating(found.first_turn_risk, played, len(found.climber_wins), len(found.expert_wins), found.par)
