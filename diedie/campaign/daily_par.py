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
from diedie.words import listed, plural, tr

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
    turns = plural(game.turns, "{count} turn", "{count} turns")
    if par.turns and par.expert_turns:
        turns = tr("{turns} (par {par}, expert {expert})", turns=turns, par=par.turns, expert=par.expert_turns)
    elif par.turns:
        turns = tr("{turns} (par {par})", turns=turns, par=par.turns)
    facts = [turns, tr("{stars}/3 stars", stars=stars)]
    if streak > 1:
        facts.append(plural(streak, "{count} day in a row", "{count} days in a row"))
    return "Die! Die! Die! " + attempt.course.title + ": " + listed(facts)
