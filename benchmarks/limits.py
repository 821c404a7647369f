"""This opens levels at each stated limit in the game, a replay and the editor, and times each step.

xvfb-run python -m benchmarks.limits [NAME...]
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice, product
from pathlib import Path

from benchmarks.windowed import drawn_frame, running, tower_screen
from diedie import files
from diedie.campaign.course import find_course
from diedie.profile.settings import OddsShown, Quality
from diedie.tower.dice import Colour, Die
from diedie.tower.editing.draft import Draft
from diedie.tower.formats import level as limit
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Ice, Level, Prompt, Wind
from diedie.ui.app.app import App
from diedie.ui.screens.editor.screen import EditorScreen
from diedie.ui.screens.routes import Page, ToEditor, ToNewGame, ToReplay

_PATIENCE = 120  # seconds for any one step
_EDGE, _TOP = limit.MOST_SIDEWAYS, limit.MOST_HEIGHT


def whites(cells: Iterable[Cell], weight: int = 1) -> tuple[tuple[Cell, Die], ...]:
    return tuple((cell, Die(Colour.WHITE, weight)) for cell in islice(cells, limit.MOST_DICE))


def block(width: int, height: int, depth: int) -> Iterable[Cell]:
    return ((x, y, z) for y, x, z in product(range(1, height + 1), range(width), range(depth)))


def levels() -> dict[str, Level]:
    small = Level("At the limit", 12, (Box((-1, 0, -1), (1, 0, 1)),), whites([(0, 1, 0)], 50))
    floor, slab = (Box((-2, 0, -2), (72, 0, 72)),), Box((-158, 0, -158), (157, 0, 157))
    crowd = replace(small, stone=floor, goal_height=30, dice=whites(block(17, 18, 17), limit.MOST_WEIGHT))
    gusts = (-limit.MOST_PULL, limit.MOST_PULL)
    winds = tuple(Wind(turn + 2, (gusts[turn % 2], gusts[turn // 2 % 2])) for turn in range(limit.MOST_WINDS))
    supply = (Colour.RED,) * limit.MOST_SUPPLY
    return {
        "dice-block": crowd,
        "dice-floor": replace(crowd, dice=whites(block(71, 1, 71))),
        "dice-column": replace(crowd, goal_height=_TOP, dice=whites(block(2, 1000, 2))),
        "dice-hex": replace(
            crowd,
            lattice=Lattice.HEX,
            goal_height=60,
            stone=(Box((-60, 0, 0), (160, 0, 0)),),
            dice=whites(block(100, 50, 1)),
        ),
        "dice-puzzle": replace(crowd, puzzle=supply),
        "stone": replace(small, stone=(slab,)),
        "ice": replace(small, ice=(Ice(Box((-158, 0, -157), (157, 0, 157)), 2),)),
        "glass": replace(small, glass=(Box((-158, 9, -158), (157, 9, 157)),)),
        "finish": replace(small, finish=(Box((-158, 11, -158), (157, 11, 157)),)),
        "boxes": replace(
            small,
            stone=(*small.stone, *(Box(at := (2 * x, 0, 2 * z), at) for x, z in product(range(-70, 70), repeat=2))),
        ),
        "corners": replace(
            small,
            goal_height=_TOP,
            stone=(Box((-_EDGE, 0, -_EDGE), (2 - _EDGE, 0, 2 - _EDGE)),),
            dice=whites([(1 - _EDGE, 1, 1 - _EDGE)], 50),
            finish=(Box((_EDGE, _TOP, _EDGE), (_EDGE, _TOP, _EDGE)),),
        ),
        "summit": replace(
            small,
            goal_height=_TOP,
            stone=(Box((_EDGE - 2, 0, _EDGE - 2), (_EDGE, _TOP - 20, _EDGE)),),
            dice=whites([(_EDGE, _TOP - 19, _EDGE)], limit.MOST_WEIGHT),
        ),
        "pieces": replace(
            small,
            author="W" * limit.MOST_AUTHOR,
            hand=limit.MOST_HAND,
            dice=whites([(0, 1, 0)], limit.MOST_WEIGHT),
            gems=tuple((x - 4, y + 6, 3) for x, y in product(range(8), range(limit.MOST_GEMS // 8))),
            winds=(*winds[:-1], Wind(limit.MOST_TURNS, (0.0, 0.0))),
            ice=(Ice(Box((3, 0, 0), (3, 2, 0)), limit.MOST_TURNS),),
            prompts=(Prompt(limit.MOST_TURNS, "At last"),),
            par=limit.MOST_TURNS,
            turn_limit=limit.MOST_TURNS,
        ),
        "puzzle": replace(small, puzzle=supply),
    }


class Visit:
    """A visit takes one level through the game, its replay and the editor. Each method is a step."""

    def __init__(self, app: App, path: Path) -> None:
        self._app, self._path = app, path

    def steps(self) -> list[Callable[[], None]]:
        return [
            self.open,
            self.odds,
            self.hint,
            self.turns,
            self.resume,
            self.replay,
            self.review,
            self.editor,
            self.edit,
        ]

    def open(self) -> None:
        self._app.go(ToNewGame(find_course(str(self._path)), "limits"))
        drawn_frame(self._app)

    def odds(self) -> None:
        self._app.press("tab")
        self._until(lambda: self._shows("Odds in this cell") or self._shows("It can go") or self._shows("Forced"))

    def hint(self) -> None:
        self._app.press("h")
        self._until(lambda: self._shows("Hint:"))

    def turns(self) -> None:
        screen = tower_screen(self._app)
        while screen.game.turns < 3 and not screen.game.is_over:
            self._turn()
        self._record = screen.session.attempt.record

    def _turn(self) -> None:
        screen = tower_screen(self._app)
        turns = screen.game.turns
        self._app.press("tab")
        self._app.press("enter")
        self._until(lambda: screen.game.turns > turns and not screen.scene.tower.is_popping)

    def resume(self) -> None:
        self._app.go(Page.LAST_GAME)
        drawn_frame(self._app)

    def replay(self) -> None:
        self._app.go(ToReplay(self._record))
        self._until(lambda: self._shows("{0} of {0} turns played".format(len(self._record.turns))))

    def review(self) -> None:
        self._until(lambda: not self._shows("Working it out"))

    def editor(self) -> None:
        self._app.go(ToEditor(self._path))
        drawn_frame(self._app)

    def edit(self) -> None:
        screen = self._app.screens.screen
        assert isinstance(screen, EditorScreen)
        screen.session.change(replace(screen.session.level, tip="Edited"))
        drawn_frame(self._app)
        screen.session.save()

    def _shows(self, words: str) -> bool:
        return any(words in text for canvas in self._app.screens.screen.canvases for text, _ in canvas.labels)

    def _until(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not is_done():
            if time.monotonic() > deadline or self._app.context.adviser.failure:
                raise TimeoutError
            self._app.engine.step()


def main(*names: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["DIEDIE_HOME"], has_failed = home, False
        with running(Quality.LOW, OddsShown.POINTED, frame_cap=10) as app:
            for name, level in levels().items():
                if names and name not in names:
                    continue
                (path := Path(home) / f"{name}.toml").write_text(Draft(level).text, encoding="utf-8")
                print(f"{name}:", end="", flush=True)
                for step in Visit(app, path).steps():
                    began = time.monotonic()
                    try:
                        step()
                        print(f" {step.__name__} {time.monotonic() - began:.1f} s", end="", flush=True)
                    except TimeoutError:
                        print(f" {step.__name__} FAILED", end="", flush=True)
                        has_failed = True
                        app.context.adviser.close()
                print()
        if (log := files.home() / "crash.log").exists():
            sys.exit(log.read_text(encoding="utf-8"))
        sys.exit(has_failed)


if __name__ == "__main__":
    main(*sys.argv[1:])
