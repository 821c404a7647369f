"""How many pushes the cursor needs, on the positions of the stored wins, as the game's own camera sees them."""

from dataclasses import replace

from panda3d.core import Camera, NodePath

from diedie.campaign.catalogue import read_record
from diedie.tower.formats.record import replay
from diedie.tower.lattice import as_array
from diedie.ui.input.cursor_links import FOUR_WAYS
from diedie.ui.scene.camera.framing import AutoCamera, LevelLayout
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.screens.tower.cursor import CellCursor
from diedie.ui.toolkit.geometry2d import Rect
from tests.support import TESTS

EIGHT_WAYS = tuple(1j ** (eighth / 2) for eighth in range(8))


def routes(cursor, game, ways=FOUR_WAYS, until=None):
    """The fewest pushes from the cursor to each cell that it can reach. It is left where it was."""
    start = cursor.cell
    found, queue = {start: []}, [start]
    for here in queue:
        if until in found:
            break
        for way in ways:
            cursor.cell = here
            cursor.move(game, way)
            if cursor.cell not in found:
                found[cursor.cell] = [*found[here], way]
                queue.append(cursor.cell)
    cursor.cell = start
    return found


def new_camera():
    camera = OrbitCamera(NodePath(Camera("test")))
    camera.fit_window(Rect(0, 0, 1152, 720), Rect(240, 30, 720, 640))
    return camera


def pushes_in(record, ways):
    """For each move, the pushes from where the cursor begins the turn. The die has been picked by then."""
    games, camera = list(replay(record)), new_camera()
    lattice, cursor = record.level.lattice, CellCursor(camera)
    auto = AutoCamera(camera, LevelLayout(games[0].structure), lattice)
    auto.is_close, newest = True, list(games[0].structure.dice)
    for game, turn in zip(games, record.turns, strict=False):
        middles = lattice.middles(as_array(list(game.structure.dice)))
        auto.follow(
            game.structure, middles.min(axis=0) - 0.5, middles.max(axis=0) + 0.5, lattice.middles(as_array(newest))
        )
        cursor.begin(game)
        cursor.follow(game := replace(game, dealt=turn.kind))
        yield len(routes(cursor, game, ways, until=turn.move.cell)[turn.move.cell])
        cursor.cell, newest = turn.move.cell, turn.cells


def pushes_in_stored_wins(ways, every=1):
    paths = sorted((TESTS / "wins").glob("*.json"))[::every]
    return [count for path in paths for count in pushes_in(read_record(path), ways)]
