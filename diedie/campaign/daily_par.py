"""This module measures a Daily's par, judges its stars, and writes the line that shares a win.

The par is no part of its level, which servers, records and saved games hold.
"""

from math import ceil
from typing import NamedTuple

from diedie.campaign.attempt import Attempt, Stars
from diedie.campaign.calibration import SEED, wins_among
from diedie.campaign.course import Course
from diedie.campaign.simulation import simulate
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome
from diedie.words import plural

PAR_GAMES = 20  # a few seconds' work, so that it is known long before the game ends


class DailyPar(NamedTuple):
    turns: int | None  # None if the expert never won
    expert_turns: int | None  # on the day's own seed; None if it lost there

    def judge(self, stars: Stars, turns: int) -> Stars:
        """Take the star for par away from a win that needed more turns than that."""
        return stars if self.turns is None or turns <= self.turns else stars & ~Stars.PAR


def measure_par(course: Course, games: int = PAR_GAMES) -> DailyPar:
    """Find the turns that cover three quarters of the expert's wins, and its game with the day's own dice too."""
    own = play_out(course.level, Player.EXPERT, course.id, gives_up=True)
    expert_turns = len(own.turns) if own.outcome is Outcome.WON else None
    wins = wins_among(simulate(course.level, Player.EXPERT, games, SEED, jobs=1, gives_up=True))
    usual = sorted(len(win.turns) for win in wins)[ceil(len(wins) * 3 / 4) - 1] if wins else None
    return DailyPar(max(filter(None, (usual, expert_turns)), default=None), expert_turns)


def share_line(attempt: Attempt, par: DailyPar, streak: int) -> str:
    """Sum up a win in plain letters, which every chat can show, and without giving the level away."""
    game, stars = attempt.game, len(par.judge(attempt.stars, attempt.game.turns))
    if par.turns and par.expert_turns:
        forms = "{count} turn (par {par}, expert {expert})", "{count} turns (par {par}, expert {expert})"
    elif par.turns:
        forms = "{count} turn (par {par})", "{count} turns (par {par})"
    else:
        forms = "{count} turn", "{count} turns"
    turns = plural(game.turns, *forms, par=par.turns, expert=par.expert_turns)
    if streak > 1:
        return f"Die! Die! Die! {game.level.title}: {turns}, {stars}/3 stars, {streak} days in a row"
    return f"Die! Die! Die! {game.level.title}: {turns}, {stars}/3 stars"
