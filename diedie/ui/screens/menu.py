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
from diedie.ui.column import Button, Column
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
            column = _column(self._canvas)
            left = column.right + min(50, column.x)
            view.fit_window(whole, Rect(left, 30, whole.width - left - column.x, whole.height - 70))
            view.open()
            view.framing.is_steered = True
        if not (self._guide.shell.dialog or self._guide.shell.settings.reduced_motion):
            self._clock += seconds
            view.orbit.send(replace(view.orbit.goal, yaw=view.orbit.goal.yaw - 3 * seconds))
        if self._to_come and self._clock > _SECONDS_A_TURN:
            self._clock = 0.0
            view.play(*self._to_come.pop(0))
        view.update(seconds)
        self._canvas.show(self._paint)

    def close(self) -> None:
        super().close()
        self._view.close()

    def _paint(self, canvas: Canvas) -> None:
        guide, area, is_tight = self._guide, _column(canvas), canvas.overlay.is_tight
        widgets.panel(canvas, area.inset(-14 if is_tight else -26))
        column, (tall, short, gap) = Column(canvas, *area[:3]), (40, 36, 7) if is_tight else (48, 40, 8)
        (_paint_small_title if is_tight else _paint_title)(column)
        for number, (label, note, action) in enumerate(self._entries):
            widgets.button(canvas, column.take(tall, gap), label, action, is_main=number == 0, note=note)
        column.y += gap
        for pair in (
            {"Dice Match": partial(guide.lobby, Kind.MATCH), "Bingo": partial(guide.lobby, Kind.BINGO)},
            {"Challenge": guide.online.challenge, "Leaderboards": guide.online.leaderboards},
            {"Editor": guide.edit, "Records": guide.records},
        ):
            for tile, (label, action) in zip(column.grid(2, _WIDTH / 3, short, gap), pair.items(), strict=True):
                widgets.button(canvas, tile, label, action)
        last = {"How to play": guide.rules, "Settings": guide.settings, "Quit": guide.online.quit}
        column.buttons([Button(*each) for each in last.items()], short, gap)


def _paint_title(column: Column) -> None:
    for step, colour in enumerate(RAINBOW[::2]):
        x, y = column.x + 42 + 66 * step, column.take(52, gap=6).middle[1]
        widgets.die(column.canvas, (x, y), 50, colour)
        column.canvas.text("Die!", (x + 38, y), Style(56, is_bold=True))
    motto = column.take(24, gap=12).middle
    column.canvas.text("Glue dice. Know the odds. Don't fall.", motto, widgets.BODY, theme.MUTED, align=0.5)


def _paint_small_title(column: Column) -> None:
    for tile, colour in zip(column.grid(3, 100, 46, gap=8), RAINBOW[::2], strict=True):
        widgets.die(column.canvas, (tile.x + 18, tile.middle[1] - 2), 32, colour)
        column.canvas.text("Die!", (tile.x + 42, tile.middle[1] - 2), Style(33, is_bold=True))


def _column(canvas: Canvas) -> Rect:
    whole, (margin, height) = canvas.whole, (26, 416) if canvas.overlay.is_tight else (56, 628)
    return Rect(max(margin, whole.width / 2 - 560), (whole.height - height) / 2, _WIDTH, height)
