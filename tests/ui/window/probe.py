"""Runs the real `diedie` command, and between frames answers questions about what is on screen.

Every move comes from real mouse and key events. PROBE_SEED stands in for the random seed of new games.
Most frames are left undrawn, unless PROBE_EVERY_FRAME is set.
"""

import json
import multiprocessing
import os
import select
import sys
import threading
from itertools import cycle, product


def labels_in_view(canvas):
    labels = [(text, area.moved(*canvas.origin)) for text, area in canvas.labels if text]
    return [(text, area) for text, area in labels if canvas.viewport is None or canvas.viewport.holds(area.middle)]


def camera_facts(screen, _):
    camera = screen.scene.camera
    pose = camera.pose
    facts = {"yaw": pose.yaw, "distance": pose.distance, "target": pose.target, "eye": list(pose.eye)}
    return {"camera": facts, "is_still": pose == camera.goal}


def tower_facts(screen, scale):
    state, tower = camera_facts(screen, scale), screen.scene.tower
    return state | {
        "is_still": state["is_still"] and not (tower.is_popping or screen.table.is_opening),
        "dice_drawn": len(tower.settled.cells),
    }


def tower_game_facts(screen, scale):
    game, level = screen.game, screen.session.attempt.course.id
    state = {"level": level, "cursor": screen.aimer.cursor.cell, "seed": game.seed}
    state["stars"] = [star.name for star in screen.session.attempt.stars]
    state |= {"hand": list(map(str, game.held)), "dealt": game.dealt and str(game.dealt)}
    state["hints"] = screen.session.attempt.stats.hints
    state |= {"points": game.points, "is_paying": screen.scene.payout.is_moving}
    state["marks"] = sorted(screen.scene.markers.floating)
    return tower_facts(screen, scale) | state | {"turns": game.turns, "outcome": game.outcome}


def editor_facts(screen, scale):
    pen = screen.pen_input.pen
    return camera_facts(screen, scale) | {
        "cursor": pen.cursor,
        "tool": pen.tool.name.lower(),
        "draft": screen.session.draft.text,
    }


def board_game_facts(screen, scale):
    game, tray = screen.game, screen.tray
    state = {"score": game.score, "rolls": game.totals.rolls, "is_over": game.is_over, "faces": game.board.faces}
    state |= {"roll": game.hand.roll, "picks": game.hand.picks, "pickable": sorted(game.pickable)}
    state |= {"locked": 36 - len(game.board.free), "is_covered": tray.lid.enabled}
    state |= {"is_locked": screen.locked_for > 0, "cursor": screen.cursor}
    return state | {"spots": [[round(side * scale) for side in tray.spot_of(cell)] for cell in range(36)]}


FACTS_BY_KIND = {
    "tower": tower_game_facts,
    "tower_replay": tower_facts,
    "editor": editor_facts,
    "board": board_game_facts,
}


def snapshot(app):
    import diedie

    screen, front, dialog, overlay = app.screens.screen, app.screens.front, app.screens.dialogs.top, app.context.overlay
    labels = [label for each in [*front.canvases, app.context.notices.canvas] for label in labels_in_view(each)]
    focus = front.focus.stop
    state = {
        "package": diedie.__file__,
        "size": overlay.pixels,
        "screen": screen.kind,
        "dialog": dialog and type(dialog).__name__,
        "labels": [(text, [side * overlay.scale for side in area]) for text, area in labels],
        "focus": focus and " ".join(text for text, area in labels if focus.area.holds(area.middle)),
        "threads": [thread.name for thread in threading.enumerate()],
        "workers": [child.pid for child in multiprocessing.active_children()],
        "is_smoothed": app.engine.smoothing._is_on,
        "held": sorted(app.engine.buttons.held),
        "is_in_front": app.engine.is_in_front,
        "music": app.context.sounds.music.playing,
        "frames_drawn": app.engine.pacer.frames_drawn,
        "idle_seconds": app.engine.pacer.idle_seconds,
    }
    return state | (FACTS_BY_KIND[screen.kind](screen, overlay.scale) if screen.kind in FACTS_BY_KIND else {})


def pixel(app, kind, cell):
    """A pixel at which the pointer aims at this die or cell, if it can be seen."""
    import numpy as np

    screen, scale = app.screens.screen, app.context.overlay.scale
    middle = np.array(screen.scene.level.lattice.middle(cell))
    if kind == "middle":
        return [round(side * scale) for side in screen.scene.camera.on_screen(middle)]
    offsets = sorted(product((0, -0.25, 0.25, -0.5, 0.5), repeat=3), key=lambda offset: np.abs(offset).sum())
    for offset in offsets:
        x, y = (round(side * scale) for side in screen.scene.camera.on_screen(middle + offset))
        around = [((x + dx) / scale, (y + dy) / scale) for dx, dy in ((0, 0), (1, 1), (-1, -1))]
        if kind in ("pen", "face"):
            aims = [screen.scene.pen_at(screen.pen_input.pen, spot, kind == "face").cursor for spot in around]
        else:
            aims = [getattr(screen.scene.aim(spot), kind) for spot in around]
        if aims == [cell] * 3 and screen.scene.camera.clear.inset(-12).holds(around[0]):
            return x, y
    return None


def draw_one_frame_in_five():
    """The game still updates on every frame, and a change is drawn late but never lost.

    Software OpenGL would otherwise spend most of a test's time on frames that nobody looks at.
    """
    from diedie.ui.engine.pacer import Pacer

    end_frame, is_skipped = Pacer.end_frame, cycle([False, True, True, True, True])

    def end_frame_and_seldom_draw(pacer, *arguments):
        end_frame(pacer, *arguments)
        if pacer._window.is_active() and next(is_skipped):
            pacer._window.set_active(False)
            pacer.redraw()

    Pacer.end_frame = end_frame_and_seldom_draw


def main():
    from diedie import cli
    from diedie.campaign import attempt
    from diedie.online import host
    from diedie.ui.app.app import App
    from diedie.ui.export import captures

    host.EVERY_NETWORK, host.PORT = "127.0.0.1", 0
    captures.GIF_SIZE = 160, 120
    if not os.environ.get("PROBE_EVERY_FRAME"):
        draw_one_frame_in_five()
    if seed := os.environ.get("PROBE_SEED"):
        attempt.new_seed = lambda: seed
    answers = os.fdopen(int(os.environ["PROBE_ANSWERS"]), "w", buffering=1)
    frame = App.frame

    def frame_then_answer(app, seconds):
        frame(app, seconds)
        # A frame of no length follows each press, while other presses may still be waiting.
        if seconds and select.select([sys.stdin], [], [], 0)[0]:
            question = json.loads(sys.stdin.readline())
            answer = pixel(app, question[0], tuple(question[1])) if question else snapshot(app)
            print(json.dumps(answer), file=answers)

    def poll_for_questions(app):
        poll(app)
        if select.select([sys.stdin], [], [], 0)[0]:
            app.engine.pacer.wake()

    poll, App.frame, App._poll = App._poll, frame_then_answer, poll_for_questions
    cli.main()


if __name__ == "__main__":
    main()
