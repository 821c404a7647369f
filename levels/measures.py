"""The computer players measure a level of the campaign in these ways, both in a trial and for the published figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import median_low

from diedie.campaign.calibration import wins_among
from diedie.campaign.simulation import simulate
from diedie.tower.formats.record import Record, replay
from diedie.tower.level import Level
from diedie.tower.players import Player, play_on
from diedie.tower.rules import Outcome
from diedie.workers import parallel_map

MOST_TURNS = 50  # A game that lasts longer is going nowhere, and counts as lost.


@dataclass
class Games:
    """These are the games that have been played on one level."""

    rote: list[Record] = field(default_factory=list)
    expert: list[Record] = field(default_factory=list)
    halfway: list[bool] = field(default_factory=list)  # whether the rote player won each game that it took over
    hurried: list[Record] = field(default_factory=list)


def rote_player(level: Level) -> Player:
    """Return the player that shows whether the level needs thought. With a target, that is the greedy one."""
    return Player.ROTE if level.goal.has_finish else Player.GREEDY


def play(level: Level, player: Player, games: int, seed: str, jobs: int = 1) -> Iterator[Record]:
    return simulate(level, player, games, seed, jobs, gives_up=True, most_turns=MOST_TURNS)


def take_over(expert_games: Sequence[Record], jobs: int = 1) -> Iterator[bool]:
    """Hand each of the expert's wins to the rote player at its halfway turn, and say whether that player wins too."""
    return parallel_map(_is_won_from_halfway, wins_among(expert_games), jobs)


def _is_won_from_halfway(win: Record) -> bool:
    halfway = next(islice(replay(win), len(win.turns) // 2, None))
    last, _ = play_on(halfway, rote_player(win.level), gives_up=True, most_turns=MOST_TURNS)
    return last.outcome is Outcome.WON


def wins_within(par: int, games: Sequence[Record]) -> int:
    return sum(len(win.turns) <= par for win in wins_among(games))


def median_turns(games: Sequence[Record]) -> int:
    """Return the median length of the wins, or 0 if there is none."""
    return median_low([len(win.turns) for win in wins_among(games)] or [0])
