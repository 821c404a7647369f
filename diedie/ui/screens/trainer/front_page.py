"""The trainer's front page shows the rating and its history, beside the day's puzzle."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from diedie.campaign.course import today
from diedie.campaign.modes import POOL
from diedie.campaign.pool import pool
from diedie.campaign.trainer.daily import daily_puzzle, daily_series
from diedie.campaign.trainer.dealing import missed_tries
from diedie.campaign.trainer.history import SETTLED_DEVIATION, Series, TrainerHistory, TrainerMode, TryResult
from diedie.campaign.trainer.strengths import theme_strengths
from diedie.profile.progress import streak
from diedie.ui.art.places import place_of
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.menus.showcase import Showcase
from diedie.ui.screens.menus.tiles import left_margin
from diedie.ui.screens.routes import Page, ToTrainerPuzzle
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.screens.trainer.sharing import share_daily_puzzle
from diedie.ui.screens.trainer.themes import ThemesDialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, HEADING, LEAD, SMALL, TAG
from diedie.words import number, plural, tr, tr_as

_MOST_PLOTTED, _LEAST_SETTLED = 80, 20  # ratings
_LEAST_SPAN = 100  # rating points from the chart's bottom to its top


class _Entry(NamedTuple):
    label: str
    note: str
    action: Action
    share: Action | None = None


class TrainerFrontPage(Screen):
    """Offers the rated puzzles first, and then each other way to be dealt one."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context, history: TrainerHistory) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._history, self._canvas = context, history, self.new_canvas()
        self._showcase = Showcase(context.stage, context.camera)
        self._turn_to(today())

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.MENU, "", self.way_back)]

    def update(self, seconds: float) -> None:
        if today() != self._day:
            self._turn_to(today())
        clear = self._canvas.show(_paint, self._history, self._entries, self.back_out)
        self._showcase.advance(seconds, self._canvas.whole, clear, is_paused=self.is_covered)

    def close(self) -> None:
        super().close()
        self._showcase.close()

    def _turn_to(self, day: date) -> None:
        self._day, self._entries = day, self._entries_on(day)
        self._showcase.show_level(place_of(POOL.name), daily_puzzle(pool().values(), day).level)

    def _entries_on(self, day: date) -> list[_Entry]:
        history, missed = self._history, len(missed_tries(pool(), self._history))
        unseen = len(pool().keys() - {each.puzzle for each in history.tries if each.result})
        news = plural(unseen, "{count} unseen", "{count} unseen") if unseen else tr("all seen")
        if length := history.streak_lengths[history.streak]:
            run = tr("{length} so far, best {best}", length=length, best=history.best_streak)
        else:
            run = tr("best {best}", best=history.best_streak) if history.best_streak else tr("until you miss")
        repeats = _Entry(tr("Missed puzzles"), number(missed), self._dealing(Series(TrainerMode.MISSED)))
        return [
            _Entry(tr("Next puzzle"), news, self._dealing(Series(TrainerMode.RATED))),
            self._daily_entry(day),
            _Entry(tr("Streak"), run, self._dealing(history.streak)),
            _Entry(tr("Themes"), tr("practise one"), self._open_themes),
            *[repeats] * bool(missed),
        ]

    def _daily_entry(self, day: date) -> _Entry:
        history, series = self._history, daily_series(day)
        entry = _Entry(
            tr("Daily puzzle"), tr("difficulty {weekday}/7", weekday=day.isoweekday()), self._dealing(series)
        )
        if not (ended := next((each for each in history.of(series) if each.result), None)):
            return entry
        days = streak(history.days_solved, day)
        note = plural(days, "{count} day", "{count} days") if days > 1 else tr("solved")
        share = partial(share_daily_puzzle, self._context, history, ended)
        return entry._replace(note=tr("missed") if ended.result is TryResult.MISSED else note, share=share)

    def _dealing(self, series: Series) -> Action:
        return self._context.going(ToTrainerPuzzle(series))

    def _open_themes(self) -> None:
        self._context.dialogs.open(ThemesDialog(self._context, theme_strengths(pool(), self._history)))


def _paint(canvas: Canvas, history: TrainerHistory, entries: list[_Entry], back: Action) -> Rect:
    """Paint the page, and return the area that is left for the scene."""
    whole, is_compact = canvas.whole, canvas.overlay.is_compact
    margin = left_margin(canvas) + (4 if is_compact else 28)
    width, length, tall, gap = (364, 452, 44, 7) if is_compact else (404, 610, 54, 10)
    widgets.side_shade(canvas, margin + width)
    column = Column(canvas, margin, (whole.height - length) / 2, width)
    column.heading(tr("Puzzle trainer"), theme.CREAM, HEADING if is_compact else BANNER)
    with column.panel(pad=12 if is_compact else 16) as inner:
        _paint_rating(inner, history, 64 if is_compact else 116)
    for entry in entries:
        area = column.take(tall, gap)
        if entry.share:
            widgets.button(canvas, area._replace(x=area.right - 88, width=88), tr("Share"), entry.share)
            area = area._replace(width=area.width - 88 - gap)
        widgets.button(canvas, area, entry.label, entry.action, is_main=entry is entries[0], note=entry.note)
    edge = 10 if is_compact else 20
    widgets.button(
        canvas, Rect(whole.width - left_margin(canvas) - 108, edge, 108, 36), tr("Back"), back, key=tr_as("key", "Esc")
    )
    left = margin + width + 24
    return Rect(left, 60, whole.width - left - margin, whole.height - 100)


def _paint_rating(column: Column, history: TrainerHistory, height: float) -> None:
    canvas, row, points = column.canvas, column.take(40, gap=8), [each.points for each in history.ratings]
    if len(points) == 1:
        canvas.text(tr("No rating yet"), (row.x, row.middle[1]), LEAD, theme.GOLD, most=row.width)
        column.paragraph(tr("Solve puzzles to get one. They grow harder or easier to suit you."), SMALL)
        return
    x, y = canvas.text(number(round(points[-1])), (row.x, row.middle[1]), BANNER, theme.GOLD).right + 14, row.middle[1]
    solved = sum(each.is_clean for each in history.tries if each.rating)
    canvas.text(
        tr("Provisional rating") if history.is_provisional else tr("Your rating"), (x, y - 9), TAG, most=row.right - x
    )
    tally = tr("{solved} of {tried} solved", solved=solved, tried=len(points) - 1)
    canvas.text(tally, (x, y + 10), SMALL, theme.MUTED, most=row.right - x)
    # The first swings would flatten all that comes after them.
    settled = [each.points for each in history.ratings if each.deviation <= SETTLED_DEVIATION]
    _paint_chart(canvas, column.take(height, gap=6), settled if len(settled) >= _LEAST_SETTLED else points)


def _paint_chart(canvas: Canvas, area: Rect, points: Sequence[float]) -> None:
    """Plot the rating after each puzzle, between two rules at round figures. A long history is thinned evenly."""
    step = (len(points) - 1) // _MOST_PLOTTED + 1
    plotted, area = points[::-step][::-1], area._replace(width=area.width - 48)
    low = int(min(plotted) // _LEAST_SPAN) * _LEAST_SPAN
    high = int(max(plotted) // _LEAST_SPAN + 1) * _LEAST_SPAN
    for figure, y in (high, area.y + 5), (low, area.bottom - 5):
        canvas.line((area.x, y), (area.right, y), 1, theme.FAINT)
        canvas.text(number(figure), (area.right + 48, y), SMALL._replace(size=13), theme.MUTED, align=1)
    across, up = (area.width - 4) / (len(plotted) - 1), (area.height - 10) / (high - low)
    spots = [(area.x + place * across, area.bottom - 5 - (each - low) * up) for place, each in enumerate(plotted)]
    for start, end in pairwise(spots):
        canvas.line(start, end, 2.4, theme.GOLD)
    canvas.disc(spots[-1], 4.5, theme.CREAM)
