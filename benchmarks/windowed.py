"""What is measured in a window. Ursina starts once a process, so each has a process of its own.

python -m benchmarks.windowed NAME prints that function's figures as JSON.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from statistics import median

import psutil
from panda3d.core import GeomNode, NodePath

from benchmarks.headless import milliseconds
from benchmarks.towers import attempt_with, steadying_cell
from diedie import files
from diedie.campaign.desk import Wishes
from diedie.profile.database import Database
from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.profile.sitting import Sitting
from diedie.ui import assets
from diedie.ui.engine import Engine, fitting_quality
from diedie.ui.faces import tile_of
from diedie.ui.mesh import new_part
from diedie.ui.scene.orbit import corners_of
from diedie.ui.screens.guide import Guide
from diedie.ui.screens.play import Play
from diedie.ui.shell import Shell

SIZE = 1280, 720


@contextmanager
def running(quality: Quality | None = None, odds: OddsShown = OddsShown.POINTED) -> Iterator[Guide]:
    quality = quality or fitting_quality()
    engine = Engine(SIZE, smooth_edges=quality is Quality.HIGH)
    engine.base.win.move_pointer(0, 670, 330)
    settings = Settings(odds=odds, quality=quality, frame_cap=0)
    with closing(Shell(engine, Database(files.home() / "profile.sqlite"), settings)) as shell:
        yield Guide(shell)


def playing(guide: Guide, dice: int) -> Play:
    """With the whole tower in view, and the adviser started."""
    shell, attempt = guide.shell, attempt_with(dice)
    screen = Play(guide, Sitting(attempt.course, attempt, shell.progress, shell.keep_record))
    shell.open(lambda: screen)
    view = screen.view
    view.framing.is_steered = True
    view.orbit.send(view.orbit.framing(corners_of(view.tower.low, view.tower.high), view.orbit.goal), at_once=True)
    while not shell.adviser.advice(screen.game.position, Wishes(hint=True)).hint:
        time.sleep(0.02)
    return screen


def frame_times(screen: Play, frames: int = 60) -> list[float]:
    """The camera turns all the while, so that nothing is saved by standing still."""

    def frame() -> None:
        screen.view.orbit.turn(0.7, 0)
        screen.shell.engine.step()

    return [milliseconds(frame) for _ in range(frames + 8)][8:]


def crowded_frame() -> tuple[float, float]:
    """Ours at 2,000 dice, then the same with an Entity and a collider for each die."""
    with running() as guide:
        from ursina import Entity, mouse

        screen = playing(guide, 2000)
        ours, structure = median(frame_times(screen, 30)), screen.game.structure
        shape = assets.model(screen.view.tower.settled.shape)
        screen.view.tower.settled.root.hide()
        root = guide.shell.stage.root.attach_new_node("entities")
        root.set_texture(assets.texture("dice"))
        for cell, die in structure.dice.items():
            entity = Entity(position=structure.level.lattice.middle(cell), collider="box")
            new_part(entity, "die", shape.copies((0, 0, 0), tiles=tile_of(die, structure.is_full(cell))))
            entity.reparent_to(root)
            entity.clear_shader()
        mouse.enabled, mouse.traverse_target = True, root
        return ours, median(frame_times(screen, 30))


def python_per_frame() -> tuple[float, ...]:
    """At 2,000 dice, then at 100: everything but drawing."""
    with running(Quality.LOW) as guide:
        guide.shell.engine.step()
        guide.shell.engine.base.taskMgr.remove("igLoop")
        return tuple(median(frame_times(playing(guide, dice), 1500)) for dice in (2000, 100))


def draw_calls() -> int:
    """Every piece of geometry that is not hidden, in view or not, with all cells' odds on."""

    def pieces(root: NodePath) -> int:
        nodes = [each.node() for each in root.find_all_matches("**/+GeomNode") if not each.is_hidden(camera_mask)]
        return sum(node.get_num_geoms() for node in nodes if isinstance(node, GeomNode))

    with running(odds=OddsShown.ALL) as guide:
        camera_mask = guide.shell.engine.camera.node().get_camera_mask()
        frame_times(playing(guide, 2000), 20)
        return pieces(guide.shell.stage.root) + pieces(guide.shell.overlay.root)


def low_frame() -> float:
    with running(Quality.LOW) as guide:
        return median(frame_times(playing(guide, 150), 300))


def turn_times() -> tuple[float, ...]:
    """At 1,000 dice, then at 100: the rules, Bullet and the meshes."""

    def at(dice: int) -> float:
        screen = playing(guide, dice)
        attempt, times = screen.sitting.attempt, []
        for cell in screen.game.structure.legal_cells(screen.game.position.dealt)[:40]:

            def turn() -> None:
                screen.view.play(attempt.place(cell), attempt.game)  # noqa: B023
                screen.view.tower.show(attempt.game.structure)

            times.append(milliseconds(turn))
            attempt.undo()
            screen.view.show(attempt.game)
        return median(times)

    with running(Quality.LOW) as guide:
        return at(1000), at(100)


def forecasting_frame() -> tuple[float, float]:
    """The slowest while all cells at 300 dice are forecast, five times over; then the median with odds off."""
    with running(odds=OddsShown.OFF) as guide:
        shell, screen = guide.shell, playing(guide, 300)
        usual, times = median(frame_times(screen)), list[float]()
        for _ in range(5):
            shell.change_setting("odds", OddsShown.OFF)
            screen.shell.hands.press("z")
            frame_times(screen, 1)
            shell.change_setting("odds", OddsShown.ALL)
            while not shell.adviser.advice(screen.game.position, Wishes(all_cells=True)).has_all_cells:
                times.append(milliseconds(shell.engine.step))
            times.append(milliseconds(shell.engine.step))
        return max(times), usual


def memory() -> list[float]:
    """Megabytes after each half hour of an hour and a half, at a turn every three seconds."""
    with running(odds=OddsShown.ALL) as guide:
        shell, readings = guide.shell, []
        guide.begin(attempt_with(0).course, None)
        for turn in range(1, 1801):
            screen = shell.screen
            assert isinstance(screen, Play)
            if screen.game.is_over or turn % 25 == 0:
                screen.shell.hands.press("r" if turn % 100 else "n")
            else:
                screen.played(screen.sitting.place(steadying_cell(screen.game)))
            shell.engine.step()
            if turn % 600 == 0:
                family = [psutil.Process(), *psutil.Process().children()]
                readings.append(sum(each.memory_full_info().pss for each in family) / files.MEGABYTE)
        return readings


if __name__ == "__main__":
    measure: Callable[[], object] = globals()[sys.argv[1]]
    print(json.dumps(measure()))
