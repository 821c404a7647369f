"""The main menu, beside a tower that builds itself."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from diedie import files
from diedie.campaign.course import ENDLESS, Course, daily, endless, today
from diedie.campaign.shelf import read_record
from diedie.match.modes import Kind
from diedie.profile.progress import streak
from diedie.tower.dice import RAINBOW
from diedie.tower.record import replay
from diedie.ui import theme, widgets
from diedie.ui.canvas import Action, Canvas
from diedie.ui.flat import Rect
from diedie.ui.lettering import Style
from diedie.ui.screen import Screen
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

Entry = tuple[str, str, Action]

_WIDTH = 340
_TURNS_SHOWN = 8  # of the showcase, at its end
_SECONDS_A_TURN = 1.5


class Menu(Screen):
    def __init__(self, guide: Guide) -> None:
        super().__init__(guide.shell.overlay)
        self._guide, self._canvas = guide, self.new_canvas()
        self._entries = self._main_entries()
        showcase = read_record(files.shipped("levels") / "showcase.json")
        games = list(replay(showcase))
        self._to_come = list(zip(showcase.turns, games[1:], strict=True))[-_TURNS_SHOWN:]
        self._view = guide.shell.new_view(
            Course("", showcase.level), games[-_TURNS_SHOWN - 1].structure, is_silent=True
        )
        self._clock, self._size = 0.0, Rect(0, 0, 0, 0)

    def _main_entries(self) -> list[Entry]:
        guide, progress = self._guide, self._guide.shell.progress
        earned, levels = progress.stars(), guide.shell.campaign
        if unfinished := progress.unfinished():
            first: Entry = "Continue", f"{unfinished[0].title}, turn {unfinished[0].turns + 1}", guide.resume
        else:
            listing = guide.next_unfinished()
            first = "Play", listing.title, lambda: guide.visit(Course.listed(listing))
        stars = sum(len(earned.get(each.id, ())) for each in levels)
        days, best = progress.days_won(), progress.best_height(ENDLESS)
        run = streak(days, today())
        news = f"{'won; ' if today() in days else ''}{counted(run, 'day')} in a row" if run else "a new level each day"
        return [
            first,
            ("Levels", f"{stars} of {3 * len(levels)} stars", guide.chooser),
            ("Daily", news, lambda: guide.visit(daily(today()))),
            ("Endless", f"best height {best}" if best else "how high can you go?", lambda: guide.visit(endless())),
        ]

    def update(self, seconds: float) -> None:
        view, whole = self._view, self._canvas.whole
        if whole != self._size:
            self._size = whole
            left = _column(whole).right + 50
            view.fit_window(whole, Rect(left, 30, whole.width - left - _column(whole).x, whole.height - 70))
            view.open()
            view.framing.is_steered = True
        if not self._guide.shell.dialog:
            self._clock += seconds
            view.orbit.send(replace(view.orbit.goal, yaw=view.orbit.goal.yaw - 3 * seconds))
        if self._to_come and self._clock > _SECONDS_A_TURN:
            self._clock = 0.0
            view.play(*self._to_come.pop(0))
        view.update(seconds)
        self._canvas.show(self._paint)

    def press(self, button: str) -> None:
        if button in ("space", "enter"):
            self._entries[0][2]()
        elif button == "f1":
            self._guide.rules()

    def close(self) -> None:
        super().close()
        self._view.close()

    def _paint(self, canvas: Canvas) -> None:
        guide, column = self._guide, _column(canvas.whole)
        widgets.panel(canvas, column.inset(-26))
        y = column.y + 26
        for step, colour in enumerate((RAINBOW[0], RAINBOW[2], RAINBOW[4])):
            widgets.die(canvas, (column.x + 42 + 66 * step, y), 50, colour)
            canvas.text("Die!", (column.x + 80 + 66 * step, y), Style(56, is_bold=True))
            y += 60
        canvas.text("Glue dice. Know the odds. Don't fall.", (column.middle[0], y - 8), widgets.BODY, theme.MUTED, 0.5)
        y += 20
        for number, (label, note, action) in enumerate(self._entries):
            widgets.button(canvas, Rect(column.x, y, _WIDTH, 50), label, action, is_main=number == 0, note=note)
            y += 59
        others: dict[str, Action] = {
            "Dice Match": partial(guide.lobby, Kind.MATCH),
            "Bingo": partial(guide.lobby, Kind.BINGO),
            "How to play": guide.rules,
            "Records": guide.records,
            "Settings": guide.settings,
            "Quit": guide.shell.engine.stop,
        }
        for number, (label, action) in enumerate(others.items()):
            row, side = divmod(number, 2)
            area = Rect(column.x + side * 175, y + (50 * row + 24 if row else 0), 165, 41 if row else 50)
            widgets.button(canvas, area, label, action)


def _column(whole: Rect) -> Rect:
    return Rect(max(56, whole.width / 2 - 560), (whole.height - 626) / 2, _WIDTH, 626)
