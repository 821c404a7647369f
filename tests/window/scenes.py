"""Checks that need a window of their own: python -m tests.window.scenes NAME [SIZE [PICTURE]].

Each prints its findings as JSON.
"""

import gc
import json
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import combinations, cycle, islice

from diedie import files
from diedie.campaign.course import Course, daily, endless
from diedie.match.modes import SOLO_RULES, Kind
from diedie.match.record import record_of
from diedie.profile.database import Database
from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.tower.level import Prompt
from diedie.tower.physics import stands
from diedie.tower.players import Player, play_out
from diedie.ui.engine import Engine
from diedie.ui.scene.finish import finish_blocks
from diedie.ui.screen import Screen
from diedie.ui.screens.guide import Guide
from diedie.ui.shell import Shell
from tests.support import start
from tests.test_physics import positions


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
        shell.screen.press(key)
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
    """Every screen's faults: text that is cut, off screen or over other text, and finishes out of view."""
    shell, faults = guide.shell, []

    def inspect(name, may_cut=False, frames=1):
        for _ in range(frames):
            shell.screen.update(0.1)
            if shell.dialog:
                shell.dialog.update(0.1)
            if pictures:
                shell.engine.step()
        whole = shell.overlay.whole
        canvases = (shell.dialog or shell.screen).canvases
        labels = [(text, area.moved(*each.origin)) for each in canvases for text, area in each.labels if text]
        for text, area in labels:
            is_cut = text.endswith("...") and not may_cut
            if is_cut or not (whole.holds(area[:2]) and whole.holds((area.right, area.bottom))):
                faults.append(f"{name}: {text!r} does not fit")
        for (one, a), (other, b) in combinations(labels, 2):
            if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom:
                faults.append(f"{name}: {one!r} overlaps {other!r}")
        if pictures and frames > 1:
            shell.engine.base.screenshot(f"{pictures}-{name}.png", defaultFilename=False)

    for course in [*map(Course.listed, shell.campaign), *(daily(date(2027, 1, day)) for day in range(1, 6))]:
        guide.begin(course, None)
        inspect(course.id)
        orbit = shell.screen.view.orbit
        start_and_finish = [*finish_blocks(course.level).mean(axis=1), shell.screen.game.structure.centre_of_mass]
        if not all(orbit.clear.holds(orbit.on_screen(point)) for point in start_and_finish):
            faults.append(f"{course.id}: the start or the finish is out of view")
    guide.begin(endless(), None)
    inspect("endless", frames=2)
    wordy = replace(start("cross"), title="W" * 999, tip="wide words " * 999, prompts=(Prompt(1, "x" * 9999),))
    guide.begin(Course("wordy", wordy), "\N{GAME DIE}<" * 99)
    inspect("wordy", may_cut=True, frames=2)

    hasty = replace(start("cross"), turn_limit=2)
    for level, outcome in (
        (start("cross"), "won"),
        (start("sideways"), "fell"),
        (start("hex-row"), "sealed"),
        (hasty, "out_of_turns"),
    ):
        records = (play_out(level, Player.CLIMBER, str(seed)) for seed in range(200))
        record = next(each for each in records if each.outcome == outcome)
        guide.begin(Course(outcome, level), record.seed)
        for turn in record.turns:
            shell.screen.played(shell.screen.sitting.place(turn.cells[0]))
        inspect(outcome, frames=30)
    guide.watch(record)
    inspect("replay", frames=35)

    for rules in SOLO_RULES:
        name = f"{rules.kind}-{rules.mode}"
        guide.begin_board_game(rules)
        sitting = shell.screen.sitting
        sitting.rename("I <3 dice'; --")
        while not sitting.game.is_over:
            shell.screen.deaf_for = 0
            shell.screen.press("space")
            while sitting.game.pickable and (sitting.game.totals.rolls != 7 or len(sitting.game.hand.picks) < 2):
                sitting.click(min(sitting.game.pickable))
            if sitting.game.totals.rolls == 7:
                inspect(name, frames=12)
                shell.screen.press("p")
                inspect(f"{name}-paused", frames=2 if sitting.is_paused else 1)
                sitting.resume()
        inspect(f"{name}-over", frames=12)
        shell.close_dialog()
        inspect(f"{name}-result", frames=2)
    guide.watch_board_game(record_of(sitting.game))
    inspect("board-replay", frames=25)

    guide.menu()
    inspect("menu", frames=2)
    names = "rules", "settings", "records", "chooser", "board_rules", "colours"
    dialogs = {name: getattr(guide, name) for name in names} | {kind: partial(guide.lobby, kind) for kind in Kind}
    for name, open_dialog in dialogs.items():
        open_dialog()
        for tab in getattr(shell.dialog, "tabs", [""]):
            if tab:
                shell.dialog.turn_to(tab)
            label = getattr(tab, "folder", tab)
            inspect(f"{name} {label}".strip(), may_cut=label == "my", frames=12 if name == "chooser" else 2)
    return faults


def main(name, size="320x240", argument=""):
    quality = Quality.HIGH if argument else Quality.MEDIUM
    engine = Engine(tuple(map(int, size.split("x"))), smooth_edges=quality is Quality.HIGH)
    engine.base.win.move_pointer(0, 1, 1)
    settings = Settings(odds=OddsShown.ALL, quality=quality, frame_cap=0)
    with closing(Shell(engine, Database(files.home() / "profile.sqlite"), settings)) as shell:
        print(json.dumps(globals()[name](Guide(shell), argument)))


if __name__ == "__main__":
    main(*sys.argv[1:])
