"""A Daily's par, stars and line to share.

The par is no part of its level, which servers, records and saved games hold.
"""

from typing import NamedTuple

from diedie.campaign.attempt import Attempt, Stars
from diedie.campaign.calibration import par_of, wins_of
from diedie.campaign.course import Course
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome
from diedie.words import counted

PAR_GAMES = 20  # a few seconds' work, so that it is known long before the game ends


class DailyPar(NamedTuple):
    turns: int | None  # None if the expert never won
    expert_turns: int | None  # on the day's own seed; None if it lost there

    def judge(self, stars: Stars, turns: int) -> Stars:
        """What is left of the stars that a win in so many turns would earn with no par."""
        return stars if self.turns is None or turns <= self.turns else stars & ~Stars.PAR


def measure_par(course: Course, games: int = PAR_GAMES) -> DailyPar:
    """By the campaign's rule, but never fewer turns than the expert needs with the day's own dice."""
    own = play_out(course.level, Player.EXPERT, course.id, gives_up=True)
    expert_turns = len(own.turns) if own.outcome is Outcome.WON else None
    usual = par_of(wins_of(course.level, Player.EXPERT, games, lambda: None, jobs=1))
    return DailyPar(max(filter(None, (usual, expert_turns)), default=None), expert_turns)


def share_line(attempt: Attempt, par: DailyPar, streak: int) -> str:
    """Plain letters, which every chat can show, and nothing that gives the level away."""
    game = attempt.game
    marks = {"par": par.turns, "expert": par.expert_turns}
    against = ", ".join(f"{name} {turns}" for name, turns in marks.items() if turns)
    line = f"Die! Die! Die! {game.level.title}: {counted(game.turns, 'turn')}{f' ({against})' * bool(against)}"
    run = f", {streak} days in a row" * (streak > 1)
    return f"{line}, {len(par.judge(attempt.stars, game.turns))}/3 stars{run}"
