"""The player's records: statistics, achievements, and every finished game to watch again."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from diedie.campaign.attempt import Stars
from diedie.campaign.course import ENDLESS, today
from diedie.profile.achievements import Achievement, board_achievements, tower_achievements
from diedie.profile.progress import streak
from diedie.tower.rules import Outcome
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
from diedie.ui.widgets import BANNER, BODY, LABEL, SMALL, TAG
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_A_PAGE = 9


class Records(Dialog):
    def __init__(self, guide: Guide, tab: str = "Tower statistics") -> None:
        super().__init__(guide.shell)
        self._guide, self._progress = guide, guide.shell.progress
        self._statistics = self._progress.statistics()
        self.tabs: dict[str, Callable[[Canvas, Rect], None]] = {
            "Tower statistics": self._paint_figures,
            "Tower replays": self._paint_games,
            "Tower achievements": partial(_paint_feats, tower_achievements(self._progress)),
            "Board game achievements": partial(_paint_feats, board_achievements(guide.shell.scores)),
        }
        self.turn_to(tab)

    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint, self._tab, self._page)

    def turn_to(self, tab: str, page: int = 0) -> None:
        self._tab, self._page = tab, page

    def _paint(self, canvas: Canvas, tab: str, page: int) -> None:
        area = self.sheet("Records")
        tabs = [(name, partial(self.turn_to, name)) for name in self.tabs]
        widgets.choices(canvas, area._replace(height=44), tabs, list(self.tabs).index(tab))
        self.tabs[tab](canvas, Rect(area.x, area.y + 58, area.width, area.height - 58))

    def _paint_figures(self, canvas: Canvas, area: Rect) -> None:
        statistics, stars, levels = self._statistics, self._progress.stars(), self.shell.campaign
        outcomes, days = statistics.outcomes, self._progress.days_won()
        figures = {
            "levels finished": f"{sum(each.id in stars for each in levels)} / {len(levels)}",
            "stars": f"{sum(len(stars.get(each.id, ())) for each in levels)} / {3 * len(levels)}",
            "best in Endless": f"{self._progress.best_height(ENDLESS):,}",
            "Dailies in a row": f"{streak(days, today()):,}",
            "won": f"{outcomes[Outcome.WON]:,}",
            "fell": f"{outcomes[Outcome.FELL]:,}",
            "sealed in": f"{outcomes[Outcome.SEALED]:,}",
            "out of turns": f"{outcomes[Outcome.OUT_OF_TURNS]:,}",
            "turns played": f"{statistics.turns:,}",
            "dice glued": f"{statistics.dice:,}",
            "red-to-purple cascades": f"{statistics.full_cascades:,}",
            "rows in the tallest win": f"{statistics.tallest_win:,}",
        }
        for tile, (name, figure) in zip(_grid(area, 4, 3), figures.items(), strict=True):
            x, y = tile.middle
            canvas.box(tile, theme.CARD, 12)
            canvas.text(figure, (x, y - 14), BANNER, theme.GOLD, align=0.5, most=tile.width - 16)
            canvas.text(name, (x, y + 28), BODY, align=0.5)

    def _paint_games(self, canvas: Canvas, area: Rect) -> None:
        games = self._progress.finished(_A_PAGE + 1, skip=self._page * _A_PAGE)
        if not games:
            canvas.text("Every game that you finish is kept here, to watch again.", area.middle, BODY, theme.MUTED, 0.5)
        for place, game in enumerate(games[:_A_PAGE]):
            row = Rect(area.x, area.y + 51 * place, area.width, 45)
            y = row.middle[1]
            is_pointed = canvas.hotspot(row, partial(self._guide.watch_saved, game.key))
            canvas.box(row, theme.mixed(theme.CARD, theme.CREAM, 0.16 * is_pointed), 10)
            widgets.pointer_mark(canvas, (row.x + 24, y), 14, theme.GOLD)
            canvas.text(game.title, (row.x + 46, y), LABEL, most=320)
            canvas.text(f"{game.outcome.replace('_', ' ')}, {counted(game.turns, 'turn')}", (row.x + 390, y), BODY)
            widgets.stars(canvas, (row.x + 670, y), 10, Stars(game.stars))
            when = f"{datetime.fromtimestamp(game.ended_at):%Y-%m-%d  %H:%M}"
            canvas.text(when, (row.right - 16, y), SMALL, theme.MUTED, align=1)
        if self._page:
            newer = partial(self.turn_to, self._tab, self._page - 1)
            widgets.button(canvas, Rect(area.x, area.bottom - 42, 140, 40), "Newer", newer)
        if len(games) > _A_PAGE:
            older = partial(self.turn_to, self._tab, self._page + 1)
            widgets.button(canvas, Rect(area.right - 140, area.bottom - 42, 140, 40), "Older", older)


def _paint_feats(feats: list[Achievement], canvas: Canvas, area: Rect) -> None:
    for tile, feat in zip(_grid(area, 3, ceil(len(feats) / 3)), feats, strict=False):
        x, y = tile.x + 13, tile.middle[1]
        canvas.box(tile, theme.CARD, 12)
        widgets.star(canvas, (x + 10, y - 18), *((11, theme.GOLD) if feat.is_earned else (8, theme.FAINT)))
        canvas.text(feat.name, (x + 28, y - 18), LABEL._replace(size=17), theme.GOLD if feat.is_earned else theme.CREAM)
        canvas.text(feat.task, (x, y + 3), SMALL._replace(size=14), theme.MUTED)
        count = f"{min(feat.done, feat.needed):,} / {feat.needed:,}"
        taken = canvas.text(count, (tile.right - 12, y + 21), TAG._replace(size=13), theme.MUTED, align=1)
        widgets.meter(canvas, Rect(x, y + 19, taken.x - x - 10, 5), feat.done / feat.needed, theme.GOLD)


def _grid(area: Rect, across: int, down: int) -> list[Rect]:
    width, height = (area.width + 8) / across, (area.height + 8) / down
    return [
        Rect(area.x + x * width, area.y + y * height, width - 8, height - 8) for y in range(down) for x in range(across)
    ]
