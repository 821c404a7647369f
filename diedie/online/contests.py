"""A contest is something that can be played on a server. Each has a leaderboard, which stores the contest's name."""

from diedie.match.modes import CHALLENGE, SOLO_RULES, Rules

TOWER_DAILY = "tower/daily"
TOWER_ENDLESS = "tower/endless"


def contest_of(rules: Rules) -> str:
    return f"{rules.kind}/{rules.mode}"


CHALLENGES = contest_of(CHALLENGE)
BOARD_CONTESTS = {contest_of(rules): rules for rules in (*SOLO_RULES, CHALLENGE)}
CONTESTS = (TOWER_DAILY, TOWER_ENDLESS, *BOARD_CONTESTS)
