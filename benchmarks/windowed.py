"""These benchmarks need a window. Ursina starts once a process, so each has a process of its own.

python -m benchmarks.windowed NAME prints that function's figures as JSON.
"""

import gc
import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from statistics import median

import psutil
from panda3d.core import GeomNode, NodePath

from benchmarks.timing import milliseconds
from benchmarks.towers import attempt_with, steadying_cell
from diedie import files
from diedie.campaign.catalogue import campaign, puzzles
from diedie.campaign.course import Course
from diedie.match.modes import SOLO_RULES
from diedie.profile.database import open_profile
from diedie.profile.profile import Profile
from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.session.advice_scheduler import AdviceRequest
from diedie.session.tower import LocalTowerSession
from diedie.tower.rules import Move
from diedie.ui.app.app import App
from diedie.ui.art.faces import dice_mesh, tile_of
from diedie.ui.engine import assets
from diedie.ui.engine.display import fitting_quality
from diedie.ui.engine.mesh import new_part
from diedie.ui.engine.window import Engine
from diedie.ui.scene.camera.orbit import corners_of
from diedie.ui.screens.routes import Page, Route, ToBoardGame, ToEditor, ToNewGame, ToSession, ToTrainerPuzzle
from diedie.ui.screens.tower.screen import TowerScreen

SIZE = 1280, 720

_RESTING_SECONDS = 15


@contextmanager
def running(quality: Quality | None = None, odds: OddsShown = Settings.odds, frame_cap: int = 0) -> Iterator[App]:
    quality = quality or fitting_quality()
    engine = Engine(SIZE, smooth_edges=quality is Quality.HIGH)
    engine.base.win.move_pointer(0, 670, 330)
    settings = Settings(odds=odds, quality=quality, frame_cap=frame_cap)
    with closing(App(engine, Profile.of(open_profile(), settings))) as app:
        gc.freeze()  # as the game does
        yield app


def playing(app: App, dice: int) -> TowerScreen:
    """Open a game of that many dice, with the whole tower in view and the adviser started."""
    attempt, adviser = attempt_with(dice), app.context.adviser
    app.go(ToSession(LocalTowerSession(attempt.course, attempt, app.context.profile.progress, lambda record: None)))
    screen = tower_screen(app)
    scene, camera = screen.scene, screen.scene.camera
    scene.take_camera()
    camera.send(camera.framing(corners_of(scene.tower.low, scene.tower.high), camera.goal), at_once=True)
    while not adviser.advice(screen.game.position, AdviceRequest(hint=True)).hint:
        time.sleep(0.02)
        adviser.collect()
    return screen


def tower_screen(app: App) -> TowerScreen:
    assert isinstance(app.screens.screen, TowerScreen)
    return app.screens.screen


def drawn_frame(app: App) -> None:
    """Update and draw one frame, whether or not anything has changed."""
    app.engine.pacer.note_input()
    app.engine.pacer.redraw()
    app.engine.step()


def frame_times(app: App, frames: int = 60) -> list[float]:
    """Time frames while the camera turns, so that nothing is saved by standing still."""

    def frame() -> None:
        app.context.camera.turn(0.7, 0)
        drawn_frame(app)

    return [milliseconds(frame) for _ in range(frames + 8)][8:]


def crowded_frame() -> tuple[float, float]:
    """Time a frame of 2,000 dice, and then the same frame with an Entity and a collider for each die."""
    with running() as app:
        from ursina import Entity, mouse

        tower = playing(app, 2000).scene.tower
        ours, structure = median(frame_times(app, 60)), tower.structure
        tower.settled.set_enabled(False)
        for cell, die in structure.dice.items():
            entity = Entity(parent=tower, position=structure.level.lattice.middle(cell), collider="box")
            mesh = dice_mesh(assets.model(tower.die_shape), (0, 0, 0), tile_of(die, structure.room[cell]))
            new_part(entity, "die", mesh)
        mouse.enabled, mouse.traverse_target = True, tower
        return ours, median(frame_times(app, 60))


def python_per_frame() -> tuple[float, ...]:
    """Time all of a frame but its drawing, at 2,000 dice and then at 100."""

    def at(dice: int) -> float:
        playing(app, dice)
        return median(frame_times(app, 1500))

    with running(Quality.LOW) as app:
        app.engine.step()
        app.engine.base.taskMgr.remove("igLoop")
        return at(2000), at(100)


def draw_calls() -> int:
    """Count every piece of geometry that is not hidden, in view or not, with all cells' odds on."""

    def pieces(root: NodePath) -> int:
        nodes = [each.node() for each in root.find_all_matches("**/+GeomNode") if not each.is_hidden(camera_mask)]
        return sum(node.get_num_geoms() for node in nodes if isinstance(node, GeomNode))

    with running(odds=OddsShown.ALL) as app:
        camera_mask = app.engine.camera.node().get_camera_mask()
        playing(app, 2000)
        frame_times(app, 20)
        return pieces(app.context.stage) + pieces(app.context.overlay.root)


def low_frame() -> float:
    with running(Quality.LOW) as app:
        playing(app, 150)
        return median(frame_times(app, 300))


def turn_times() -> tuple[float, ...]:
    """Time a turn's rules, verdict and meshes, at 1,000 dice and then at 100."""

    def at(dice: int) -> float:
        screen = playing(app, dice)
        attempt, scene, times = screen.session.attempt, screen.scene, []

        def turn(move: Move) -> None:
            scene.play(attempt.play(move), attempt.game)
            scene.tower.settle(attempt.game.structure)

        for move in screen.game.position.legal_moves()[:40]:
            times.append(milliseconds(partial(turn, move)))
            attempt.undo()
            scene.jump_to(attempt.game)
        return median(times)

    with running(Quality.LOW) as app:
        return at(1000), at(100)


def forecasting_frame() -> tuple[float, float]:
    """Time the slowest frame during five forecasts of all cells at 300 dice, and then the median with odds off."""
    with running(odds=OddsShown.OFF) as app:
        context, screen, frame = app.context, playing(app, 300), partial(drawn_frame, app)
        usual, times = median(frame_times(app)), list[float]()
        for _ in range(5):
            context.change_settings(replace(context.settings, odds=OddsShown.OFF))
            app.press("z")
            frame_times(app, 1)
            context.change_settings(replace(context.settings, odds=OddsShown.ALL))
            while not context.adviser.advice(screen.game.position, AdviceRequest(all_cells=True)).has_all_cells:
                times.append(milliseconds(frame))
            times.append(milliseconds(frame))
        return max(times), usual


def world_changes() -> list[float]:
    """Time each world from the request for its first level to its first frame on the screen."""

    def change(course: Course) -> None:
        app.go(ToNewGame(course))
        drawn_frame(app)
        drawn_frame(app)

    with running() as app:
        change(attempt_with(0).course)
        firsts = {each.world: each for each in reversed((*campaign(), puzzles()[0]))}
        return [milliseconds(partial(change, Course.listed(each))) for each in firsts.values()]


def next_puzzles() -> list[float]:
    """Time 30 of the trainer's puzzles from the key that asks for each to its first frame, after 2,000 tries."""
    # Imported here, so that the benchmarks of memory and start-up see the game as a player's is.
    from diedie.campaign.pool import pool
    from diedie.campaign.trainer.history import PuzzleTry, Series, TrainerMode, TryResult
    from diedie.profile.trainer import TrainerLog
    from diedie.session.cascade_finder import answered

    def go_on() -> None:
        app.press("n")
        drawn_frame(app)
        drawn_frame(app)

    with running() as app:
        log, series, times = TrainerLog(app.context.profile.database), Series(TrainerMode.RATED), []
        for key, puzzle in enumerate(islice(cycle(list(pool().values())[::2]), 2000)):
            log.add(earlier := PuzzleTry(str(key), series, puzzle.id, puzzle.rating, 0))
            log.end(earlier._replace(result=TryResult.MISSED if key % 3 else TryResult.SOLVED))
        app.go(ToTrainerPuzzle(series))
        for _ in range(30):
            session = tower_screen(app).session
            assert isinstance(session, LocalTowerSession)
            while not session.is_over:
                session.play_now(*answered(session.attempt.game.position, None))
            frame_times(app, 1)
            times.append(milliseconds(go_on))
            assert tower_screen(app).session is not session
        return times


def rest() -> list[float]:
    """Measure the share of a core that the game and its workers use on each screen, ten seconds after any input."""

    def run_for(seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            app.engine.step()

    def spent() -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in _family()))

    shares = []
    with running(odds=OddsShown.ALL, frame_cap=Settings().frame_cap) as app:
        routes: list[Route] = [
            Page.MENU,
            ToNewGame(Course.listed(campaign()[0])),
            ToBoardGame(SOLO_RULES[0]),
            ToEditor(),
        ]
        for route in routes:
            app.go(route)
            app.engine.pacer.note_input()
            run_for(10)
            before = spent()
            run_for(_RESTING_SECONDS)
            shares.append((spent() - before) / _RESTING_SECONDS)
    return shares


def memory() -> list[float]:
    """Measure the megabytes in use after each half hour of an hour and a half, at a turn every three seconds."""
    with running(odds=OddsShown.ALL) as app:
        readings = []
        app.go(ToNewGame(attempt_with(0).course))
        for turn in range(1, 1801):
            screen = tower_screen(app)
            if screen.game.is_over or turn % 25 == 0:
                app.press("r" if turn % 100 else "n")
            else:
                screen.session.play(Move(screen.game.position.dealt, steadying_cell(screen.game)))
            drawn_frame(app)
            if turn % 600 == 0:
                readings.append(sum(each.memory_full_info().pss for each in _family()) / files.MEGABYTE)
        return readings


def _family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children()]


def main() -> None:
    measure: Callable[[], object] = globals()[sys.argv[1]]
    print(json.dumps(measure()))


if __name__ == "__main__":
    main()
