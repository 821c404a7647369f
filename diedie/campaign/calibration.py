"""How fair and how hard a level is, as measured by the computer players."""

from collections.abc import Callable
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


def calibrate(level: Level, games: int, on_game: Callable[[], None], jobs: int | None = None) -> Calibration:
    def wins(player: Player) -> list[Record]:
        won = []
        for record in simulate(level, player, games, SEED, jobs):
            if record.outcome is Outcome.WON:
                won.append(record)
            on_game()
        return won

    return Calibration(first_turn_risk(Structure.at_start(level)), wins(Player.CLIMBER), wins(Player.EXPERT))
