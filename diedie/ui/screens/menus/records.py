"""Records shows the player's statistics and achievements, and lists every finished game to watch again."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import WORLDS, campaign, puzzles
from diedie.campaign.course import title_of, today
from diedie.campaign.modes import ENDLESS, SKYWARD
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.run import RunOutcome
from diedie.high_roller.sharing import day_of
from diedie.high_roller.tuning import STAKES
from diedie.language.dates import dated
from diedie.match.challenge import ChallengeResult
from diedie.match.modes import Kind, rules_for
from diedie.match.record import Record as BoardRecord
from diedie.profile.progress import streak
from diedie.profile.runs import StoredRun
from diedie.session.achievements import Achievement, board_achievements, tower_achievements
from diedie.tower.formats.record import Record
from diedie.tower.rules import Outcome
from diedie.ui.art import icons
from diedie.ui.art.charms import paint_bag, paint_charm
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.routes import Page, ToLobby, ToStoredRun
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import DOT, joined, number, plural, tr, tr_as

_A_PAGE = 9
_RESULTS: dict[str, str] = {
    Outcome.WON: tr("Won on turn {turn:,}"),
    Outcome.FELL: tr("Fell on turn {turn:,}"),
    Outcome.SHATTERED: tr("Shattered on turn {turn:,}"),
    Outcome.SEALED: tr("Sealed in on turn {turn:,}"),
    Outcome.OUT_OF_TURNS: tr("Out of turns after {turn:,}"),
}
_HEADINGS = tr_as("under a figure", "played"), tr_as("score", "mean"), tr_as("score", "best")
_ENDED = tr("Ended on turn {turn:,}")


class ReplayRow(NamedTuple):
    """A row stands for one finished game of any kind."""

    ended_at: float
    title: str
    result: str
    stars: Stars | None  # a board game has none
    load: Callable[[], Record | BoardRecord | None]
    course_id: str | None = None  # a board game has none


class RecordsDialog(Dialog):
    """Shows each kind of record on a tab of its own."""

    title = tr("Records")
    tabs = (
        tr("Tower"),
        tr("Runs"),
        tr("Board games"),
        tr("Replays"),
        tr("Tower achievements"),
        tr("Board achievements"),
    )

    def __init__(self, context: Context, tab: str = tabs[0]) -> None:
        super().__init__(context)
        self._progress, self._scores = context.profile.progress, context.profile.scores
        self._statistics = self._progress.statistics()
        self._painters: list[Callable[[Column], None]] = [
            self._paint_tower,
            self._paint_runs,
            self._paint_board_games,
            self._paint_games,
            partial(_paint_achievements, tower_achievements(self._progress)),
            partial(_paint_achievements, board_achievements(self._scores)),
        ]
        self.turn_to(tab)

    def turn_to(self, tab: str, page: int = 0) -> None:
        super().turn_to(tab)
        self._page = page

    def facts(self) -> object:
        return self._page

    def paint(self, column: Column) -> None:
        self._painters[self.tabs.index(self.tab)](column)

    def _watch(self, row: ReplayRow) -> None:
        self.context.watch(row.load(), Page.REPLAYS, row.course_id)

    def _paint_tower(self, column: Column) -> None:
        statistics, journey = self._statistics, self._progress.journey()
        levels, solved = journey.tally(campaign()), journey.tally(puzzles())
        outcomes, days = statistics.outcomes, self._progress.days_won()
        figures = {
            tr("levels finished"): f"{levels.won} / {levels.levels}",
            tr_as("under a figure", "stars"): f"{levels.stars} / {levels.most_stars}",
            tr("worlds finished"): f"{sum(map(journey.has_finished, WORLDS))} / {len(WORLDS)}",
            tr("puzzles solved"): f"{solved.won} / {solved.levels}",
            tr("puzzle stars"): f"{solved.stars} / {solved.most_stars}",
            tr("best in Endless"): number(self._progress.best_height(ENDLESS.name)),
            tr("best in Skyward"): number(self._progress.best_height(SKYWARD.name)),
            tr("Dailies in a row"): number(streak(days, today())),
            tr("towers won"): number(outcomes[Outcome.WON]),
            tr_as("under a figure", "fell"): number(outcomes[Outcome.FELL]),
            tr_as("under a figure", "shattered"): number(outcomes[Outcome.SHATTERED]),
            tr("sealed in"): number(outcomes[Outcome.SEALED]),
            tr("out of turns"): number(outcomes[Outcome.OUT_OF_TURNS]),
            tr("turns played"): number(statistics.turns),
            tr("dice glued"): number(statistics.dice),
            tr("red-to-purple cascades"): number(statistics.full_cascades),
            tr("rows in the tallest win"): number(statistics.tallest_win),
        }
        _paint_figures(column, figures, 78 if column.canvas.overlay.is_compact else 122)

    def _paint_board_games(self, column: Column) -> None:
        by_mode = {
            rules: self._scores.statistics(rules)
            for kind in Kind
            for rules in map(partial(rules_for, kind), kind.modes)
        }
        figures = {
            tr("games played"): number(sum(each.games for each in by_mode.values())),
            tr("boards filled"): number(sum(each.boards_filled for each in by_mode.values())),
            tr_as("under a figure", "lines"): number(sum(each.lines for each in by_mode.values())),
            tr("Challenges won"): number(self._scores.results()[ChallengeResult.WIN]),
        }
        _paint_figures(column, figures, 78 if column.canvas.overlay.is_compact else 122)
        for part, kind in zip(column.beside([1, 1], least_width=880, gap=8), Kind, strict=True):
            top = part.y
            with part.panel() as table:
                _paint_table_row(table.canvas, table.take(40, gap=0), kind.label, _HEADINGS, is_head=True)
                for mode in kind.modes:
                    row, each = table.take(44, gap=2), by_mode[rules_for(kind, mode)]
                    if table.canvas.hotspot(row, self.context.going(ToLobby(kind, mode))):
                        table.canvas.box(row.inset(-1), theme.FAINT, 8)
                    cells = [number(figure) if each.games else "-" for figure in (each.games, each.mean, each.best)]
                    _paint_table_row(table.canvas, row, mode.label, cells)
                if part is not column:
                    table.y = top + 372

    def _replays(self, most: int) -> list[ReplayRow]:
        """List the finished games of every kind, the latest first."""
        rows = [
            ReplayRow(
                game.ended_at,
                title_of(game.course_id, game.title),
                _RESULTS.get(game.outcome, _ENDED).format(turn=game.turns),
                Stars(game.stars),
                partial(self._progress.record, game.key),
                game.course_id,
            )
            for game in self._progress.finished(most)
        ]
        rows += [
            ReplayRow(
                game.ended_at,
                game.title,
                plural(game.score, "{count} point", "{count} points"),
                None,
                partial(self._scores.record, game.key),
            )
            for game in self._scores.finished(most)
        ]
        return sorted(rows, key=lambda row: row.ended_at, reverse=True)[:most]

    def _paint_games(self, column: Column) -> None:
        skipped, canvas = self._page * _A_PAGE, column.canvas
        games = self._replays(skipped + _A_PAGE + 1)[skipped:]
        if not games:
            column.paragraph(tr("Every game that you finish is kept here, to watch again."), colour=theme.MUTED)
        for game in games[:_A_PAGE]:
            row = column.take(45, gap=6)
            y, told_at = row.middle[1], row.x + 0.46 * row.width
            is_pointed = canvas.hotspot(row, partial(self._watch, game))
            canvas.box(row, theme.mixed(theme.CARD, theme.CREAM, 0.16 * is_pointed), 10)
            widgets.pointer_mark(canvas, (row.x + 22, y), 14, theme.GOLD)
            room = told_at - row.x - 52
            canvas.text(game.title, (row.x + 42, y), canvas.typesetter.largest(game.title, room, LABEL, TAG), most=room)
            canvas.text(game.result, (told_at, y), SMALL, most=0.27 * row.width)
            ended = datetime.fromtimestamp(game.ended_at)
            when = dated(ended) + ("" if canvas.overlay.is_compact else f"  {ended:%H:%M}")
            taken = canvas.text(when, (row.right - 14, y), SMALL, theme.MUTED, align=1)
            if game.stars is not None:
                icons.stars(canvas, (taken.x - 44, y), 10, game.stars)
        self._paint_pages(column, has_older=len(games) > _A_PAGE)

    def _paint_runs(self, column: Column) -> None:
        runs = self.context.profile.runs.all()[self._page * _A_PAGE :]
        if not runs:
            column.paragraph(tr("Every run of High Roller is kept here, with its charms."), colour=theme.MUTED)
        for run in runs[:_A_PAGE]:
            _paint_run(column.canvas, column.take(45, gap=6), run, self.context.going(ToStoredRun(run)))
        self._paint_pages(column, has_older=len(runs) > _A_PAGE)

    def _paint_pages(self, column: Column, has_older: bool) -> None:
        pages = {tr("Newer"): self._page - 1} if self._page else {}
        pages |= {tr("Older"): self._page + 1} if has_older else {}
        if pages:
            column.buttons(
                [ButtonSpec(name, partial(self.turn_to, self.tab, page)) for name, page in pages.items()], 40
            )


def _paint_run(canvas: Canvas, row: Rect, run: StoredRun, open_it: Action) -> None:
    y, is_won, small = row.middle[1], run.outcome is RunOutcome.WON, SMALL._replace(size=13)
    canvas.box(row, theme.mixed(theme.CARD, theme.CREAM, 0.16 * canvas.hotspot(row, open_it)), 10)
    paint_bag(canvas, (row.x + 26, y), 38, run.setup.bag)
    if not run.is_over:
        result = tr("At tower {number}", number=run.towers + 1)
    else:
        result = (
            plural(run.towers, "Won, with {count} tower", "Won, with {count} towers")
            if is_won
            else tr("Lost at tower {number}", number=run.towers + 1)
        )
    canvas.text(
        result,
        (row.x + 54, y - 9),
        LABEL._replace(size=17),
        theme.GOLD if is_won else theme.CREAM,
        most=0.44 * row.width - 76,
    )
    stake = tr("Daily run") if day_of(run.setup) else STAKES[run.setup.stake - 1].name
    canvas.text(
        joined([stake, dated(datetime.fromtimestamp(run.saved_at))], DOT),
        (row.x + 54, y + 11),
        small,
        theme.MUTED,
        most=0.44 * row.width - 76,
    )
    for place, charm in enumerate(each for each in run.charms if each in CHARMS):
        paint_charm(canvas, (row.x + 0.44 * row.width + 40 * place, y), 38, charm)
    canvas.text(number(run.best_turn), (row.right - 14, y - 9), LABEL._replace(size=17), align=1)
    canvas.text(tr("best turn"), (row.right - 14, y + 11), small, theme.MUTED, align=1)


def _paint_figures(column: Column, figures: dict[str, str], height: float) -> None:
    canvas = column.canvas
    style, name_style = (HEADING, SMALL._replace(size=13)) if canvas.overlay.is_compact else (BANNER, BODY)
    for tile, (name, figure) in zip(
        column.grid(len(figures), column.width / 4 - 8, height), figures.items(), strict=True
    ):
        widgets.figure_tile(canvas, tile, name, figure, style, name_style)


def _paint_table_row(canvas: Canvas, row: Rect, name: str, cells: Sequence[str], is_head: bool = False) -> None:
    y = row.middle[1]
    canvas.text(
        name, (row.x + 6, y), LEAD if is_head else BODY, theme.GOLD if is_head else theme.CREAM, most=0.44 * row.width
    )
    for place, cell in enumerate(reversed(cells)):
        at = row.right - 6 - 78 * place, y
        canvas.text(cell, at, SMALL if is_head else LABEL, theme.MUTED if is_head else theme.CREAM, align=1, most=74)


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
            most=tile.width - 50,
        )
        canvas.text(achievement.task, (x, y + 3), SMALL._replace(size=14), theme.MUTED, most=tile.width - 20)
        count = number(min(achievement.done, achievement.needed)) + " / " + number(achievement.needed)
        taken = canvas.text(count, (tile.right - 12, y + 21), TAG._replace(size=13), theme.MUTED, align=1)
        widgets.meter(canvas, Rect(x, y + 19, taken.x - x - 10, 5), achievement.done / achievement.needed, theme.GOLD)
