"""Runs the real `diedie` command, and between frames answers questions about what is on screen.

Every move comes from real mouse and key events. PROBE_SEED stands in for the random seed of new games.
"""

import json
import os
import select
import sys
import threading
from itertools import product


def labels_in_view(canvas):
    labels = [(text, area.moved(*canvas.origin)) for text, area in canvas.labels if text]
    return [(text, area) for text, area in labels if canvas.window is None or canvas.window.holds(area.middle)]


def snapshot(shell):
    import diedie

    screen, scale = shell.screen, shell.overlay.scale
    canvases = [*shell.front.canvases, shell.notices.canvas]
    labels = [(text, area) for each in canvases for text, area in labels_in_view(each)]
    focus = shell.front.focus.stop
    state = {
        "package": diedie.__file__,
        "size": shell.overlay.pixels,
        "screen": type(screen).__name__,
        "dialog": shell.dialog and type(shell.dialog).__name__,
        "labels": [(text, [side * scale for side in area]) for text, area in labels],
        "focus": focus and " ".join(text for text, area in labels if focus.area.holds(area.middle)),
        "threads": [thread.name for thread in threading.enumerate()],
        "held": sorted(shell.engine.held),
    }
    if view := getattr(screen, "view", None):
        pose = view.orbit.pose
        state["camera"] = {"yaw": pose.yaw, "distance": pose.distance, "target": pose.target, "eye": list(pose.eye)}
        state["is_still"] = pose == view.orbit.goal
    if hasattr(view, "tower"):
        state["is_still"] &= not view.tower.is_popping
        state["dice_drawn"] = len(view.tower.settled.cells)
    if hasattr(screen, "attempt"):
        game = screen.game
        state |= {
            "level": screen.attempt.course.id,
            "cursor": screen.cursor.cell,
            "seed": game.seed,
            "turns": game.turns,
            "outcome": game.outcome,
        }
    if hasattr(screen, "bench"):
        state |= {"cursor": screen.drawing.pen.cursor, "draft": screen.bench.draft.text}
    if hasattr(screen, "deaf_for"):
        game, tray = screen.game, screen.tray
        state |= {"score": game.score, "rolls": game.totals.rolls, "is_over": game.is_over, "faces": game.board.faces}
        state |= {"roll": game.hand.roll, "picks": game.hand.picks, "pickable": sorted(game.pickable)}
        state |= {"locked": 36 - len(game.board.free), "is_covered": not tray.lid.is_hidden()}
        state |= {"is_deaf": screen.deaf_for > 0, "cursor": screen.cursor}
        state["spots"] = [[round(side * scale) for side in tray.spot_of(cell)] for cell in range(36)]
    return state


def pixel(shell, kind, cell):
    """A pixel at which the pointer aims at this die or cell, if it can be seen."""
    import numpy as np

    screen, scale = shell.screen, shell.overlay.scale
    middle = np.array(screen.view.level.lattice.middle(cell))
    offsets = sorted(product((0, -0.25, 0.25, -0.5, 0.5), repeat=3), key=lambda offset: np.abs(offset).sum())
    for offset in offsets:
        x, y = (round(side * scale) for side in screen.view.orbit.on_screen(middle + offset))
        around = [((x + dx) / scale, (y + dy) / scale) for dx, dy in ((0, 0), (1, 1), (-1, -1))]
        if kind == "pen":
            aims = [screen.view.pen_at(screen.drawing.pen, spot).cursor for spot in around]
        else:
            aims = [getattr(screen.view.aim(spot), kind) for spot in around]
        if aims == [cell] * 3 and screen.view.orbit.clear.inset(-12).holds(around[0]):
            return x, y
    return None


def main():
    from diedie import cli
    from diedie.campaign import attempt
    from diedie.online import host
    from diedie.ui.shell import Shell

    host.EVERY_NETWORK, host.PORT = "127.0.0.1", 0
    if seed := os.environ.get("PROBE_SEED"):
        attempt.new_seed = lambda: seed
    answers = os.fdopen(int(os.environ["PROBE_ANSWERS"]), "w", buffering=1)
    frame = Shell._frame

    def frame_then_answer(shell, seconds):
        frame(shell, seconds)
        # A frame of no length follows each press, while other presses may still be waiting.
        if seconds and select.select([sys.stdin], [], [], 0)[0]:
            question = json.loads(sys.stdin.readline())
            answer = pixel(shell, question[0], tuple(question[1])) if question else snapshot(shell)
            print(json.dumps(answer), file=answers)

    Shell._frame = frame_then_answer
    cli.main()


if __name__ == "__main__":
    main()
