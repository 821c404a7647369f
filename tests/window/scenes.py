"""Checks that need a window of their own: python -m tests.window.scenes NAME [SIZE[@TEXT_SIZE] [PICTURE]].

Each prints its findings as JSON.
"""

import gc
import json
import sys
from contextlib import closing
from itertools import cycle, islice

from diedie import files
from diedie.campaign.course import Course
from diedie.profile.database import Database
from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.tower.physics import stands
from diedie.ui.engine import Engine
from diedie.ui.screen import Screen
from diedie.ui.screens.guide import Guide
from diedie.ui.shell import Shell
from tests.test_physics import positions
from tests.window.layout import inspect_every_screen


def verdicts(guide, _):
    return [stands(structure) for structure in positions(1000)]


def leaks(guide, _):
    from ursina import scene

    shell, engine = guide.shell, guide.shell.engine

    def counts():
        guide.begin(Course.listed(shell.campaign[0]), "1")
        engine.step()
        # Counted on a bare table: what a level shows depends on how far the adviser has got.
        shell.open(lambda: Screen(shell.overlay))
        for _ in range(20):
            shell.notices.update(60, trouble="")
        gc.collect()
        nodes = [root.find_all_matches("**").get_num_paths() for root in (engine.scene, shell.overlay.root)]
        tasks, buffers = len(engine.base.taskMgr.getAllTasks()), engine.base.graphicsEngine.get_num_windows()
        views = sum(type(each).__name__ == "LevelView" for each in gc.get_objects())
        return {"entities": len(scene.entities), "nodes": nodes, "tasks": tasks, "buffers": buffers, "views": views}

    before = counts()
    guide.begin(Course.listed(shell.campaign[0]), "1")
    for change, key in enumerate(islice(cycle("rnrnrp"), 200)):
        game = shell.screen.game
        if change > 1 and not game.is_over:
            shell.screen.played(shell.screen.sitting.place(game.structure.legal_cells(game.dealt)[0]))
        shell.hands.press(key)
        if change % 40 == 0:
            guide.chooser()
        engine.step()
        shell.close_dialog()
    return before, counts()


def screenshot(guide, path):
    guide.begin(Course.listed(guide.shell.campaign[0]), "1")
    for _ in range(3):
        guide.shell.engine.step()
    guide.shell.engine.base.screenshot(path, defaultFilename=False)
    return guide.shell.engine.window.get_gsg().get_driver_version(), guide.shell.stage.quality


def frame_caps(guide, _):
    from panda3d.core import ClockObject

    engine, clock, found = guide.shell.engine, ClockObject.get_global_clock(), []
    engine.frame_cap = Settings().frame_cap
    for is_in_front in (True, False):
        Engine.is_in_front = is_in_front
        engine.held.add("arrow_left")
        engine.step()
        found.append([engine.cap_in_force, clock.get_mode() == ClockObject.M_limited, sorted(engine.held)])
    return found


def layout(guide, pictures):
    return inspect_every_screen(guide, pictures)


def main(name, size="320x240", argument=""):
    size, _, text_size = size.partition("@")
    quality = Quality.HIGH if argument else Quality.MEDIUM
    engine = Engine(tuple(map(int, size.split("x"))), smooth_edges=quality is Quality.HIGH)
    engine.base.win.move_pointer(0, 1, 1)
    settings = Settings(odds=OddsShown.ALL, quality=quality, frame_cap=0, text_size=int(text_size or 100))
    with closing(Shell(engine, Database(files.home() / "profile.sqlite"), settings)) as shell:
        print(json.dumps(globals()[name](Guide(shell), argument)))


if __name__ == "__main__":
    main(*sys.argv[1:])
