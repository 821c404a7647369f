"""This plays Endless to a late turn in the window, and checks the odds on screen against a fresh forecast.

xvfb-run python -m benchmarks.endless [TURNS]
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from benchmarks.towers import steadying_cell
from benchmarks.windowed import running, tower_screen
from diedie import files
from diedie.campaign.course import endless
from diedie.profile.settings import OddsShown, Quality
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game
from diedie.ui.app.app import App
from diedie.ui.screens.routes import ToNewGame
from diedie.ui.screens.tower.odds import chances_of, room_text

_TURNS_A_CHECK = 5  # the turns between are played without waiting, so that advice on old positions is under way
_PATIENCE = 300  # seconds for the odds to appear


class Panel(NamedTuple):
    """The panel of odds shows these figures."""

    fall: str
    seal: str
    open_cells: str


def shown_panel(app: App) -> Panel | None:
    for canvas in tower_screen(app).canvases:
        texts = [text for text, _ in canvas.labels]
        if "Odds in this cell" in texts:
            return Panel(*(texts[texts.index(name) + 1] for name in ("Fall", "No place left", "Places left after")))
    return None


def true_panels(game: Game, cell: Cell) -> Iterator[Panel]:
    """Yield each panel that may be shown for this move, as Bullet's verdicts narrow its chance to fall."""
    move_forecast = MoveForecast(game.position, cell)
    room = room_text(move_forecast.preview().open_cells)
    for cell_odds in move_forecast.refined_odds():
        texts = {row.name: row.figure for row in chances_of(game.structure, cell_odds, can_be_won=False)}
        yield Panel(texts["Fall"], texts["No place left"], room)


def wait_for_panel(app: App) -> Panel:
    deadline = time.monotonic() + _PATIENCE
    # The odds of all cells can come before the pointed cell's preview, which leaves the last row blank until then.
    while not ((panel := shown_panel(app)) and panel.open_cells):
        if app.context.adviser.failure or time.monotonic() > deadline:
            sys.exit(f"No odds came on turn {tower_screen(app).game.turns + 1}. {app.context.adviser.failure}")
        app.engine.step()
    return panel


def play(app: App, turns: int) -> None:
    """Play by the keyboard's cursor, and undo any move that ends the game."""
    app.context.change_settings(replace(app.context.settings, shows_info=True))
    app.go(ToNewGame(endless(), "benchmark"))
    screen, checks, undone = tower_screen(app), 0, 0
    tried: set[tuple[int, Cell]] = set()
    while (game := screen.game).turns < turns:
        cell = steadying_cell(game)
        if (game.turns, cell) in tried:
            untried = (
                each for each in game.structure.legal_cells(game.position.dealt) if (game.turns, each) not in tried
            )
            cell = min(untried, key=lambda each: abs(each[0]) + abs(each[2]))
        tried.add((game.turns, cell))
        app.press("tab")
        screen.aimer.put_cursor(cell)
        app.frame(0.0)
        if (game.turns + 1) % _TURNS_A_CHECK == 0:
            checks += 1
            if (panel := wait_for_panel(app)) not in true_panels(game, cell):
                sys.exit(f"Turn {game.turns + 1} shows {panel}, and not {next(true_panels(game, cell))}.")
        app.press("enter")
        app.engine.step()
        if screen.game.is_over:
            undone += 1
            app.press("z")
        elif screen.game.turns % 100 == 0:
            dice = len(screen.game.structure.dice)
            print(f"Turn {screen.game.turns}: {dice} dice, {checks} panels right, {undone} moves undone", flush=True)
    if (log := files.home() / "crash.log").exists():
        sys.exit(log.read_text(encoding="utf-8"))


def main(turns: str = "1000") -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["DIEDIE_HOME"] = home
        with running(Quality.LOW, OddsShown.ALL) as app:
            play(app, int(turns))


if __name__ == "__main__":
    main(*sys.argv[1:])
