"""Failures in a window of their own. `main` runs one scene, and prints its findings as JSON."""

import gc
import json
import time
from contextlib import closing
from itertools import cycle
from threading import Thread
from unittest.mock import patch

from diedie.campaign.course import daily, today
from diedie.match.modes import SOLO_RULES, Kind, Mode, rules_for
from diedie.online.client.servers import HOSTED
from diedie.online.protocol import GamesRequest
from diedie.profile.database import open_profile
from diedie.profile.profile import Profile
from diedie.profile.settings import Quality, Settings
from diedie.session.board import is_paused
from diedie.tower.players import Player, play_out
from diedie.ui.app.app import App
from diedie.ui.app.crash_guard import CrashGuard
from diedie.ui.engine.window import Engine
from diedie.ui.screens.routes import Page, ToBoardGame, ToEditor, ToLevel, ToNewGame, ToReplay, ToServer
from tests.support import TESTS, until
from tests.support.failures import error_makers, failing_workers
from tests.support.sessions import BRINK, CROSS, EASY, place, play_turns

TOO_LARGE = TESTS / "faults" / "too-large-puzzle.toml"


def words(app):
    canvases = [*app.screens.front.canvases, app.context.notices.canvas]
    return " ".join(text for canvas in canvases for text, _ in canvas.labels)


def read(app, text):
    until(lambda: app.frame(0.1) or app.engine.on_poll() or text in words(app))


def failing_work(app):
    """Each kind of error meets the next user of a worker, and each user must own up on screen."""
    record = play_out(EASY.level, Player.CLIMBER, "1")

    def odds():
        app.go(ToNewGame(CROSS))
        read(app, "The odds and hints for this turn could not be worked out.")

    def risk():
        app.go(ToNewGame(BRINK))
        place(app.screens.screen.session, (3, 1, 0))
        read(app, "The risk that you took could not be worked out.")

    def review():
        app.go(ToReplay(record))
        read(app, "The review could not be finished.")

    def rating():
        app.go(ToEditor(TESTS / "faults" / "clean.toml"))
        app.screens.screen._rate()
        read(app, "The rating failed")

    def proof():
        app.go(ToEditor(TOO_LARGE))
        read(app, "Not proved.")

    def par():
        app.go(ToLevel(daily(today())._replace(level=EASY.level)))
        session = app.screens.screen.session
        session.play(record.turns[0].move)
        read(app, "Par unknown")

    def gif():
        app.context.captures.save_gif(record)
        read(app, "The GIF could not be made")

    def host():
        app.context.servers.hosted.start()
        app.go(ToServer(HOSTED, GamesRequest()))
        read(app, "could not be started")

    survived = []
    for make_error, use in zip(error_makers(), cycle([odds, risk, review, rating, proof, par, gif, host])):
        with failing_workers(make_error):
            app.context.adviser.close()
            use()
            app.go(ToBoardGame(SOLO_RULES[0]))
        survived.append(use.__name__)
    return survived


def sleep(app):
    """A timed turn meets a gap in the frames' clock, as on Windows, and one in the time of day alone, as elsewhere."""
    app.go(ToBoardGame(rules_for(Kind.MATCH, Mode.TIMED_HARD)))
    Engine.is_in_front, session, found = True, app.screens.screen.session, []
    app.press("space")
    for seconds, hours in ((0.7, 0), (3600, 0), (0.01, 1)):
        session.resume()
        with patch("time.time", return_value=time.time() + 3600 * hours):
            app.frame(seconds)
        found.append([session.game.turn, is_paused(session), round(session.timer.elapsed, 2)])
    return found


def crashes(app):
    """Each kind of game crashes, and each way back to it asks first. A thread's error is a crash too."""
    found = []

    def crash_on(route, act):
        guard = CrashGuard(app)
        app.go(route)
        act(app.screens.screen)
        (thread := Thread(target=lambda: 1 / 0)).start()
        thread.join()
        guard._poll()
        assert "Something went wrong" in words(app)
        app.context.dialogs.close(app.screens.front)

    def visit(route):
        app.go(route)
        app.frame(0.1)
        found.append([app.screens.screen.kind, "The game crashed here" in words(app)])
        app.screens.dialogs.close_all()

    crash_on(ToNewGame(CROSS, "1"), lambda screen: play_turns(screen.session))
    for route in (Page.LAST_GAME, ToLevel(CROSS), ToLevel(EASY)):
        visit(route)
    crash_on(ToBoardGame(SOLO_RULES[0]), lambda screen: screen.session.press())
    for route in (ToBoardGame(SOLO_RULES[0]), ToBoardGame(SOLO_RULES[1])):
        visit(route)
    crash_on(ToEditor(), lambda screen: screen.session.change(EASY.level))
    for route in (ToEditor(), ToEditor(TESTS / "faults" / "clean.toml")):
        visit(route)
    crash_on(Page.MENU, lambda screen: None)
    visit(Page.MENU)
    found.append(type(app.screens.screen).__name__)
    return found


def main(name):
    engine = Engine((800, 600), smooth_edges=False)
    settings = Settings(quality=Quality.LOW, frame_cap=0, name="Ann")
    with closing(App(engine, Profile.of(open_profile(), settings))) as app:
        gc.freeze()  # as the game does
        print(json.dumps(globals()[name](app)))
