"""Checks that need a window of their own: python -m tests.ui.window.scenes NAME [SIZE[@TEXT_SIZE] [PICTURE]].

Each prints its findings as JSON.
"""

import gc
import json
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import cycle, islice
from unittest.mock import patch

from panda3d.core import WindowProperties

from diedie import files
from diedie.campaign.catalogue import WORLDS, campaign
from diedie.campaign.course import Course, daily_id, today
from diedie.match.modes import SOLO_RULES, Kind, Mode, rules_for
from diedie.online.protocol import GamesRequest
from diedie.profile.database import open_profile
from diedie.profile.profile import Profile
from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.session.advice_scheduler import AdviceRequest
from diedie.tower.physics import stands
from diedie.tower.rules import new_game
from diedie.ui.app.app import App
from diedie.ui.engine import assets
from diedie.ui.engine.ursina_api import scene
from diedie.ui.engine.window import Engine
from diedie.ui.scene.tower.fall import MOST_TUMBLING_ENTITIES
from diedie.ui.screens.routes import Page, ToBoardGame, ToNewGame, ToSession
from diedie.ui.screens.screen import Screen
from tests.support import until
from tests.support.levels import level, positions
from tests.support.servers import Server
from tests.support.sessions import BRINK, EASY, TOP, begin, place
from tests.ui.window import pad_scenes
from tests.ui.window.casino_scenes import run_by_clicks
from tests.ui.window.layout import inspect_every_screen
from tests.ui.window.run_tower_scenes import tokens_and_ending


def verdicts(app, _):
    return [stands(structure) for structure in positions(1000)]


def leaks(app, _):
    engine = app.engine
    engine.smoothing.turn(True)  # or its one buffer would be made at the first pause, which may fall between the counts

    def counts():
        app.go(ToNewGame(Course.listed(campaign()[0]), "1"))
        engine.step()
        # Counted on a bare table: what a level shows depends on how far the adviser has got.
        app.screens.open(lambda: Screen(app.context.overlay))
        for _ in range(20):
            app.context.notices.update(60, trouble="")
        gc.collect()
        nodes = [root.find_all_matches("**").get_num_paths() for root in (engine.base.render, app.context.overlay.root)]
        tasks, buffers = len(engine.base.taskMgr.getAllTasks()), engine.base.graphicsEngine.get_num_windows()
        views = sum(type(each).__name__ == "LevelScene" for each in gc.get_objects())
        return {"entities": len(scene.entities), "nodes": nodes, "tasks": tasks, "buffers": buffers, "views": views}

    before = counts()
    app.go(ToNewGame(Course.listed(campaign()[0]), "1"))
    for change, key in enumerate(islice(cycle("rnrnrp"), 200)):
        game = app.screens.screen.game
        if change > 1 and not game.is_over:
            app.screens.screen.session.play(game.position.legal_moves()[0])
            app.frame(0.1)
        app.press(key)
        if change % 40 == 0:
            session = app.screens.screen.session
            app.go(Page.LEVELS)
            app.screens.screen.turn_to(WORLDS[change // 40])
            engine.step()
            app.go(ToSession(session))
        engine.step()
    return before, counts()


def entities(app, _):
    """What the tower is made of, at each step of a cascade and a fall."""

    def census():
        kinds = Counter(type(each).__name__ for each in scene.entities if each.has_ancestor(tower) and each.enabled)
        return {"dice": kinds["DieEntity"], "chunks": kinds["DiceChunk"], "tilt": round(1 - tower.get_mat()[1][1], 4)}

    def until(condition):
        while not condition():
            app.frame(1 / 60)
            yield census()

    found = {}
    for name, arm in (("small", 140), ("huge", MOST_TUMBLING_ENTITIES)):
        # A bar of dice and a counterweight, which one red cascade at the bar's end outweighs.
        dice = [(0, 9, 0), *[(side * x, 9, 0) for x in range(1, arm // 2 + 1) for side in (-1, 1)]]
        app.go(ToNewGame(Course(name, level([((0, 0, 0), (0, 8, 0))], dice, deck=["red"])), "1"))
        session, tower = app.screens.screen.session, app.screens.screen.scene.tower
        place(session, (arm // 2 + 1, 9, 0))
        app.frame(0)
        found[name] = {
            "turn": len(session.attempt.turns[0].cells),
            "total": len(session.attempt.game.structure.dice),
            "cascade": list(until(lambda: not tower.is_popping)),  # noqa: B023
            "fall": list(until(lambda: tower.seconds_falling > 2)),  # noqa: B023
        }
        session.undo()
        app.frame(0)
        found[name]["undone"] = census()
    found["kinds"] = sorted({type(each).__name__ for each in scene.entities})
    app.go(ToBoardGame(SOLO_RULES[0]))
    found["board_kinds"] = sorted({type(each).__name__ for each in scene.entities})
    return found


def resets(app, _):
    """The Entities in play before and after 200 resets, each in the middle of a cascade or a fall."""
    app.go(ToNewGame(BRINK))
    session, before = app.screens.screen.session, len(scene.entities)
    most = before
    for number in range(200):
        place(session, (3, 1, 0))
        for _ in range(number % 20):
            app.frame(0.1)
        most = max(most, len(scene.entities))
        app.press("r")
    app.engine.step()
    return before, most, len(scene.entities)


def slow_frames(app, _):
    """How many frames of a third of a second a timed turn lasts."""
    app.go(ToBoardGame(rules_for(Kind.MATCH, Mode.TIMED_HARD)))
    Engine.is_in_front, session, frames = True, app.screens.screen.session, 0
    app.press("space")
    while session.game.turn == 1:
        app.frame(1 / 3)
        frames += 1
    return frames


def waking(app, _):
    """Whether the game is awake: untouched, then when a worker's advice or a server's answer has come."""
    engine, adviser, found = app.engine, app.context.adviser, []
    app.go(ToBoardGame(SOLO_RULES[0]))

    def after(event):
        until(lambda: engine.step() or engine.pacer.is_resting)
        found.append(engine.pacer.is_awake)
        event()
        engine.step()
        found.append(engine.pacer.is_awake)

    def advice():
        adviser.advice(new_game(BRINK.level, "1").position, AdviceRequest(hint=True))
        until(lambda: adviser._worker.is_ready)

    def answer():
        link.ask(GamesRequest(), print)
        until(lambda: link._arrivals)

    app.context.change_settings(replace(app.context.settings, name="Ann"))
    with Server(files.home() / "server.sqlite") as server, closing(app.context.servers.link_to(server.url)) as link:
        after(advice)
        after(answer)
    return found


def midnight(app, _):
    """What the menu says of the Daily on the day of a win, and two days later."""
    place(begin(EASY._replace(id=daily_id(today())), app.context.profile.progress), TOP)
    app.go(Page.MENU)
    found = []
    for days in (0, 2):
        with patch("diedie.ui.screens.menus.main.today", return_value=today() + timedelta(days)):
            app.frame(0.1)
        labels = [text for text, _ in app.screens.screen.canvases[0].labels]
        found.append(labels[labels.index("Daily") + 1 : labels.index("Endless")])
    return found


def screenshot(app, path):
    app.go(ToNewGame(Course.listed(campaign()[0]), "1"))
    for _ in range(3):
        app.engine.step()
    app.engine.screenshot().save(path)
    return app.engine.window.get_gsg().get_driver_version(), app.context.stage.quality


def frame_caps(app, _):
    engine, found = app.engine, []
    engine.pacer.frame_cap = Settings().frame_cap
    for is_in_front in (True, False):
        Engine.is_in_front = is_in_front
        engine.buttons.held.add("arrow_left")
        # A real change of focus comes with a change in the window's properties, which the next frame sees.
        engine.base.win.request_properties(WindowProperties(title=str(is_in_front)))
        engine.step(), engine.step()
        found.append([engine.pacer.cap_in_force, sorted(engine.buttons.held)])
    return found


def run_tower(app, _):
    return tokens_and_ending(app)


def pad_journey(app, _):
    return pad_scenes.journey(app)


def pad_care(app, _):
    return pad_scenes.care(app)


def casino(app, _):
    return run_by_clicks(app)


def layout(app, pictures, languages="", *walks):
    # The walk comes back to each place many times, and need not decode its textures again.
    with patch.object(assets, "scenery", cache(assets.scenery)):
        return inspect_every_screen(app, pictures, languages.split(), walks)


def main(name, size="320x240", argument="", *more):
    size, _, text_size = size.partition("@")
    quality = Quality.HIGH if argument else Quality.MEDIUM
    engine = Engine(tuple(map(int, size.split("x"))), smooth_edges=quality is Quality.HIGH)
    engine.base.win.move_pointer(0, 1, 1)
    settings = Settings(odds=OddsShown.ALL, quality=quality, frame_cap=0, text_size=int(text_size or 100))
    with closing(App(engine, Profile.of(open_profile(), settings))) as app:
        gc.freeze()  # as the game does
        print(json.dumps(globals()[name](app, argument, *more)))


if __name__ == "__main__":
    main(*sys.argv[1:])
