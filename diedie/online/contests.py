"""What can be played on a server. Each contest has a leaderboard, and its name is stored there."""

from diedie.match.modes import CHALLENGE, SOLO_RULES, Rules

TOWER_DAILY = "tower/daily"
TOWER_ENDLESS = "tower/endless"


def contest_of(rules: Rules) -> str:
    return f"{rules.kind}/{rules.mode}"


CHALLENGES = contest_of(CHALLENGE)
BOARD_CONTESTS = {contest_of(rules): rules for rules in (*SOLO_RULES, CHALLENGE)}
CONTESTS = (TOWER_DAILY, TOWER_ENDLESS, *BOARD_CONTESTS)
