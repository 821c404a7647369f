"""These scripts time the start of plain Ursina and of the game. They import nothing that they do not time."""

import os
import sys
from statistics import median
from time import perf_counter
from typing import Any


def _ursina() -> Any:
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", "sync-video false\nmodel-cache-dir")
    from ursina import Ursina, window

    app = Ursina(size=(1280, 720), borderless=False, fullscreen=False)
    window.editor_ui.enabled = False
    return app


def textured_quad() -> None:
    app = _ursina()
    from ursina import Entity, camera

    camera.overlay.enabled = False  # a second quad, clear and as large
    Entity(parent=camera.ui, model="quad", texture="shore", scale=(16 / 9, 1))
    times = []
    for _ in range(308):
        began = perf_counter()
        app.step()
        times.append((perf_counter() - began) * 1000)
    print(median(times[8:]))


def empty_window() -> None:
    _draw_and_leave(_ursina())


def main_menu() -> None:
    from diedie import cli
    from diedie.ui.engine.window import Engine

    Engine.run = _draw_and_leave  # type: ignore[assignment]
    sys.argv = ["diedie"]
    cli.main()


def _draw_and_leave(app: Any) -> None:
    # A frame reaches the screen at the start of the next.
    app.step()
    app.step()
    os._exit(0)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
