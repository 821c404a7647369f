"""The player's records: statistics, achievements, and every finished game to watch again."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import campaign, puzzles
from diedie.campaign.course import today
from diedie.campaign.modes import ENDLESS
from diedie.profile.progress import streak
from diedie.session.achievements import Achievement, board_achievements, tower_achievements
from diedie.tower.rules import Outcome
from diedie.ui.art import icons
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, BODY, HEADING, LABEL, SMALL, TAG
from diedie.words import counted

_A_PAGE = 9


class RecordsDialog(Dialog):
    """A tab for each kind of record."""

    title = "Records"
    tabs = ("Statistics", "Replays", "Tower achievements", "Board achievements")

    def __init__(self, context: Context, tab: str = tabs[0]) -> None:
        super().__init__(context)
        self._progress = context.profile.progress
        self._statistics = self._progress.statistics()
        self._painters: list[Callable[[Column], None]] = [
            self._paint_figures,
            self._paint_games,
            partial(_paint_achievements, tower_achievements(self._progress)),
            partial(_paint_achievements, board_achievements(context.profile.scores)),
        ]
        self.turn_to(tab)

    def turn_to(self, tab: str, page: int = 0) -> None:
        super().turn_to(tab)
        self._page = page

    def facts(self) -> object:
        return self._page

    def paint(self, column: Column) -> None:
        self._painters[self.tabs.index(self.tab)](column)

    def _watch(self, key: str) -> None:
        self.context.watch(self._progress.record(key))

    def _paint_figures(self, column: Column) -> None:
        statistics, stars, levels = self._statistics, self._progress.stars(), campaign()
        outcomes, days, canvas = statistics.outcomes, self._progress.days_won(), column.canvas
        figures = {
            "levels finished": f"{sum(each.id in stars for each in levels)} / {len(levels)}",
            "stars": f"{sum(len(stars.get(each.id, ())) for each in levels)} / {3 * len(levels)}",
            "puzzles solved": f"{sum(each.id in stars for each in puzzles())} / {len(puzzles())}",
            "puzzle stars": f"{sum(len(stars.get(each.id, ())) for each in puzzles())} / {3 * len(puzzles())}",
            "best in Endless": f"{self._progress.best_height(ENDLESS.name):,}",
            "Dailies in a row": f"{streak(days, today()):,}",
            "towers won": f"{outcomes[Outcome.WON]:,}",
            "fell": f"{outcomes[Outcome.FELL]:,}",
            "shattered": f"{outcomes[Outcome.SHATTERED]:,}",
            "sealed in": f"{outcomes[Outcome.SEALED]:,}",
            "out of turns": f"{outcomes[Outcome.OUT_OF_TURNS]:,}",
            "turns played": f"{statistics.turns:,}",
            "dice glued": f"{statistics.dice:,}",
            "red-to-purple cascades": f"{statistics.full_cascades:,}",
            "rows in the tallest win": f"{statistics.tallest_win:,}",
        }
        height, style = (78, HEADING) if canvas.overlay.is_compact else (122, BANNER)
        for tile, (name, figure) in zip(column.grid(len(figures), 200, height), figures.items(), strict=True):
            x, y = tile.middle
            canvas.box(tile, theme.CARD, 12)
            canvas.text(figure, (x, y - style.size * 0.42), style, theme.GOLD, align=0.5, most=tile.width - 16)
            canvas.text(name, (x, y + style.size * 0.7), BODY, align=0.5)

    def _paint_games(self, column: Column) -> None:
        games, canvas = self._progress.finished(_A_PAGE + 1, skip=self._page * _A_PAGE), column.canvas
        if not games:
            column.paragraph("Every tower that you finish is kept here, to watch again.", colour=theme.MUTED)
        for game in games[:_A_PAGE]:
            row = column.take(45, gap=6)
            y, told_at = row.middle[1], row.x + 0.4 * row.width
            is_pointed = canvas.hotspot(row, partial(self._watch, game.key))
            canvas.box(row, theme.mixed(theme.CARD, theme.CREAM, 0.16 * is_pointed), 10)
            widgets.pointer_mark(canvas, (row.x + 22, y), 14, theme.GOLD)
            canvas.text(game.title, (row.x + 42, y), LABEL, most=told_at - row.x - 52)
            canvas.text(f"{game.outcome.replace('_', ' ')}, {counted(game.turns, 'turn')}", (told_at, y), SMALL)
            when = f"{datetime.fromtimestamp(game.ended_at):%Y-%m-%d{'' if canvas.overlay.is_compact else '  %H:%M'}}"
            taken = canvas.text(when, (row.right - 14, y), SMALL, theme.MUTED, align=1)
            icons.stars(canvas, (taken.x - 48, y), 10, Stars(game.stars))
        pages = {"Newer": self._page - 1} if self._page else {}
        pages |= {"Older": self._page + 1} if len(games) > _A_PAGE else {}
        if pages:
            column.buttons(
                [ButtonSpec(name, partial(self.turn_to, self.tab, page)) for name, page in pages.items()], 40
            )


def _paint_achievements(achievements: list[Achievement], column: Column) -> None:
    canvas = column.canvas
    for tile, achievement in zip(column.grid(len(achievements), 296, 66), achievements, strict=True):
        x, y = tile.x + 13, tile.middle[1]
        canvas.box(tile, theme.CARD, 12)
        widgets.star(canvas, (x + 10, y - 18), *((11, theme.GOLD) if achievement.is_earned else (8, theme.FAINT)))
        canvas.text(
            achievement.name,
            (x + 28, y - 18),
            LABEL._replace(size=17),
            theme.GOLD if achievement.is_earned else theme.CREAM,
        )
        canvas.text(achievement.task, (x, y + 3), SMALL._replace(size=14), theme.MUTED, most=tile.width - 20)
        count = f"{min(achievement.done, achievement.needed):,} / {achievement.needed:,}"
        taken = canvas.text(count, (tile.right - 12, y + 21), TAG._replace(size=13), theme.MUTED, align=1)
        widgets.meter(canvas, Rect(x, y + 19, taken.x - x - 10, 5), achievement.done / achievement.needed, theme.GOLD)
