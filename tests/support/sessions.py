"""Small courses, and sessions on them."""

from diedie.campaign.course import Course
from diedie.profile.settings import Settings, SettingsStore
from diedie.session.tower import LocalTowerSession
from diedie.tower.rules import Move
from tests.support.levels import PLINTH, level, start

CROSS = Course("cross", start("cross"))
EASY = Course("easy", level(PLINTH, [(0, 1, 0), (1, 1, 0)], goal_height=3, deck=["purple"], par=1))
BRINK = Course("brink", level(PLINTH, [(1, 1, 0, "white", 2), (2, 1, 0)], deck=["purple"]))
TOP, ASIDE = (1, 2, 0), (-1, 1, 0)


def begin(course, progress, seed=None):
    return LocalTowerSession.afresh(course, seed, progress, lambda record: None)


def play_turns(session, times=1):
    for _ in range(times):
        game = session.attempt.game
        place(
            session, min(game.structure.legal_cells(game.dealt), key=lambda cell: (abs(cell[0]) + abs(cell[2]), cell))
        )


def place(session, cell):
    session.play(Move(session.attempt.game.dealt, cell))


def scored(session, seconds=0):
    """What a board game has scored since this was last asked, once that much time has passed."""
    session.pass_time(seconds)
    breakdowns = [event.breakdown for event in session.take_events() if event.breakdown]
    return breakdowns[-1] if breakdowns else None


def store_settings(database, **changes):
    SettingsStore(database, Settings()).change(Settings(**changes))
