"""The main menu is set in the place that the player has reached, beside a tower that builds itself."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple

from diedie import files
from diedie.campaign.catalogue import campaign, puzzles, read_record
from diedie.campaign.course import Course, daily, endless, skyward, title_of, today
from diedie.high_roller.run import RunOutcome
from diedie.match.modes import Kind
from diedie.profile.progress import streak
from diedie.profile.settings import Vision
from diedie.session.high_roller import run_played_last
from diedie.tower.dice import RAINBOW
from diedie.ui.art import icons
from diedie.ui.art.places import place_of
from diedie.ui.engine import assets
from diedie.ui.screens.context import Context
from diedie.ui.screens.menus.showcase import Showcase
from diedie.ui.screens.menus.tiles import left_margin
from diedie.ui.screens.routes import (
    Page,
    Route,
    ToCasino,
    ToChallenges,
    ToEditor,
    ToLeaderboard,
    ToLevel,
    ToLobby,
    ToTrainer,
)
from diedie.ui.screens.screen import Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.widgets import BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import plural, tr

_TURNS_SHOWN, _SECONDS_A_TURN = 5, 0.8  # so that, with its confetti, it is over within ten seconds
_THE_REST: dict[str, dict[str, Route]] = {
    tr("Board games and online"): {
        tr("Dice Match"): ToLobby(Kind.MATCH),
        tr("Bingo"): ToLobby(Kind.BINGO),
        tr("Challenge"): ToChallenges(),
        tr("Leaderboards"): ToLeaderboard(),
    },
    tr("Your own"): {tr("Dice sets"): Page.DICE_SETS, tr("Records"): Page.RECORDS, tr("Editor"): ToEditor()},
    tr("The game"): {tr("How to play"): Page.TOWER_RULES, tr("Settings"): Page.SETTINGS, tr("Quit"): Page.QUIT},
}


class MenuEntry(NamedTuple):
    label: str
    note: str
    action: Action
    share: float | None = None  # of it that is done
    is_won: bool = False
    postcard: str = ""  # the texture that shows where it is played


class MainMenu(Screen):
    """The ways into the tower come first, and the rest lie along the foot."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context.overlay)
        self._context, self._canvas = context, self.new_canvas()
        self._day = today()
        self._entries, self._showcase = _entries(context, self._day), Showcase(context.stage, context.camera)
        place = place_of(context.profile.progress.world_reached().folder)
        self._showcase.show_game(
            place, read_record(files.shipped("levels") / "showcase.json"), _TURNS_SHOWN, _SECONDS_A_TURN
        )

    def update(self, seconds: float) -> None:
        if (day := today()) != self._day:
            self._day, self._entries = day, _entries(self._context, day)
        clear = self._canvas.show(_paint, self._entries, self._context.going, self._context.settings.vision)
        self._showcase.advance(seconds, self._canvas.whole, clear, is_paused=self.is_covered)

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self._canvas.set_hidden(is_covered)

    def close(self) -> None:
        super().close()
        self._showcase.close()


def _entries(context: Context, day: date) -> list[MenuEntry]:
    progress = context.profile.progress
    journey = progress.journey()
    if stored := run_played_last(context.profile.runs, progress):
        first = MenuEntry(
            tr("Continue"), tr("High Roller, tower {tower}", tower=stored.towers + 1), context.going(Page.LAST_GAME)
        )
    elif unfinished := progress.unfinished():
        latest = unfinished[0]
        note = tr("{title}, turn {turn}", title=title_of(latest.course, latest.title), turn=latest.turns + 1)
        first = MenuEntry(tr("Continue"), note, context.going(Page.LAST_GAME))
    else:
        listing = journey.next_level
        first = MenuEntry(tr("Play"), listing.title, context.going(ToLevel(Course.listed(listing))))
    levels, solved = journey.tally(campaign()), journey.tally(puzzles())
    days, rating = progress.days_won(), progress.trainer_totals().rating
    run = streak(days, day)
    news = plural(run, "{count} day in a row", "{count} days in a row") if run else tr("new each day")
    return [
        first,
        MenuEntry(
            tr("High Roller"),
            _high_roller_note(context),
            context.going(ToCasino()),
            postcard=place_of("loaded-dice").postcard,
        ),
        MenuEntry(
            tr("Levels"),
            plural(levels.most_stars, "{stars} of {count} star", "{stars} of {count} stars", stars=levels.stars),
            context.going(Page.LEVELS),
            levels.stars / levels.most_stars,
            postcard=place_of(progress.world_reached().folder).postcard,
        ),
        MenuEntry(
            tr("Puzzles"),
            tr("{solved} of {all} solved", solved=solved.won, all=solved.levels),
            context.going(Page.PUZZLES),
        ),
        MenuEntry(
            tr("Trainer"),
            tr("rating {rating:,}", rating=rating) if rating else tr("puzzles at your level"),
            context.going(ToTrainer()),
        ),
        MenuEntry(tr("Daily"), news, lambda: context.go(ToLevel(daily(day))), is_won=day in days),
        _climb_entry(context, endless(), tr("up to the stars")),
        _climb_entry(context, skyward(), tr("ever changing")),
    ]


def _climb_entry(context: Context, course: Course, blurb: str) -> MenuEntry:
    best = context.profile.progress.best_height(course.id)
    return MenuEntry(
        course.title, tr("best height {best}", best=best) if best else blurb, context.going(ToLevel(course))
    )


def _high_roller_note(context: Context) -> str:
    wins = sum(each.outcome is RunOutcome.WON for each in context.profile.runs.all())
    return plural(wins, "{count} run won", "{count} runs won") if wins else tr("beat the house")


def _paint(canvas: Canvas, entries: list[MenuEntry], going: Callable[[Route], Action], vision: Vision) -> Rect:
    """Paint the menu, and return the area that is left for the scene."""
    whole, is_compact = canvas.whole, canvas.overlay.is_compact
    margin = left_margin(canvas) + (4 if is_compact else 28)
    width, length, foot = (344, 380, 76) if is_compact else (384, 600, 70)
    widgets.side_shade(canvas, margin + width)
    column = Column(canvas, margin, (whole.height - foot - length) / 2, width)
    (_paint_small_title if is_compact else _paint_title)(column, vision)
    first, run, levels, *others = entries
    tall, low, gap = (64, 46, 6) if is_compact else (74, 52, 9)
    for entry in first, run, levels:
        _paint_entry(canvas, column.take(tall, gap), entry, is_main=entry is first)
    for row in others[:2], others[2:]:
        for tile, entry in zip(column.grid(len(row), width / len(row) - gap, low, gap), row, strict=True):
            _paint_small_entry(canvas, tile, entry)
    canvas.box(Rect(-4, whole.height - foot, whole.width + 8, foot + 4), theme.PANEL, 1)
    bar = Rect(margin, whole.height - foot, whole.width - 2 * margin, foot)
    (_paint_rest_in_rows if is_compact else _paint_rest)(canvas, bar, going)
    left = margin + width + 24
    return Rect(left, 30, whole.width - left - margin, whole.height - foot - 54)


def _paint_entry(canvas: Canvas, area: Rect, entry: MenuEntry, is_main: bool) -> None:
    ink, soft = widgets.button_face(canvas, area, entry.action, is_main)
    x, y = area.x + 20, area.middle[1] - 4 * (entry.share is not None)
    style = HEADING._replace(size=32) if is_main else HEADING
    canvas.text(entry.label, (x, y - 11), style, ink, most=area.right - x - (52 if is_main else 2 * area.height))
    canvas.text(entry.note, (x, y + style.size / 2 + 2), BODY if is_main else SMALL, soft, most=area.right - x - 52)
    if is_main:
        widgets.pointer_mark(canvas, (area.right - 34, y), 28, ink)
        return
    card = Rect(area.right - 2 * area.height + 6, area.y + 6, 2 * area.height - 12, area.height - 12)
    widgets.postcard(canvas, card, assets.texture(entry.postcard), radius=7)
    if entry.share is not None:
        widgets.meter(canvas, Rect(x, area.bottom - 12, card.x - x - 16, 4), entry.share, theme.GOLD)


def _paint_small_entry(canvas: Canvas, area: Rect, entry: MenuEntry) -> None:
    (ink, soft), (x, y) = widgets.button_face(canvas, area, entry.action), area.middle
    canvas.text(
        entry.label,
        (x, y - 10),
        canvas.typesetter.largest(entry.label, area.width - 10, LEAD, LABEL, TAG),
        ink,
        align=0.5,
        most=area.width - 6,
    )
    style = canvas.typesetter.largest(entry.note, area.width - 10, SMALL._replace(size=14), SMALL._replace(size=12))
    canvas.text(entry.note, (x, y + 13), style, soft, align=0.5, most=area.width - 6)
    if entry.is_won:
        canvas.text(tr("won"), (area.right - 6, area.y + 10), TAG._replace(size=12), theme.GOLD, align=1)


def _paint_rest(canvas: Canvas, bar: Rect, going: Callable[[Route], Action]) -> None:
    """Paint the entries along the foot, with each group under its name."""
    style = LABEL._replace(size=17)
    labels = [label for group in _THE_REST.values() for label in group]
    style = _narrowed(canvas, labels, style, bar.width - 16 * len(labels))
    widths = {label: canvas.typesetter.width(label, style) + 16 for label in labels}
    spare = bar.width + 16 - sum(widths.values())
    padding = min(12, spare / 2 / len(labels))
    x, between = bar.x - 8 - padding / 2, (spare - padding * (len(labels) - 1)) / (len(_THE_REST) - 1)
    for name, group in _THE_REST.items():
        canvas.text(name, (x + 8 + padding / 2, bar.y + 17), SMALL._replace(size=13), theme.MUTED)
        for label, route in group.items():
            widgets.link(canvas, area := Rect(x, bar.y + 28, widths[label] + padding, 34), label, going(route), style)
            x = area.right
        x += between


def _paint_rest_in_rows(canvas: Canvas, bar: Rect, going: Callable[[Route], Action]) -> None:
    games, *others = _THE_REST.values()
    for depth, row in enumerate((games, {label: route for group in others for label, route in group.items()})):
        style, x = _narrowed(canvas, row, TAG._replace(size=17), bar.width - 24 * (len(row) - 1)), bar.x - 12
        for label, route in row.items():
            area = Rect(x, bar.y + 5 + 33 * depth, canvas.typesetter.width(label, style) + 24, 33)
            widgets.link(canvas, area, label, going(route), style)
            x = area.right


def _narrowed(canvas: Canvas, labels: Iterable[str], style: TextStyle, room: float) -> TextStyle:
    """Narrow the style as far as the labels need, to stand side by side in that room."""
    return style._replace(narrowing=min(1.0, room / sum(canvas.typesetter.width(label, style) for label in labels)))


def _paint_title(column: Column, vision: Vision) -> None:
    for step, colour in enumerate(RAINBOW[::2]):
        x, y = column.x + 27 + 92 * step, column.take(56, gap=6).middle[1]
        icons.die(column.canvas, (x, y), 54, colour, vision)
        column.canvas.text("Die!", (x + 41, y), TextStyle(62, is_bold=True))
    motto = column.take(30, gap=24).middle
    column.canvas.text(
        tr("Glue dice. Know the odds. Don't fall."),
        motto,
        BODY._replace(size=19),
        theme.MUTED,
        align=0.5,
        most=column.width + 40,
    )


def _paint_small_title(column: Column, vision: Vision) -> None:
    for tile, colour in zip(column.grid(3, 90, 72, gap=4), RAINBOW[::2], strict=True):
        icons.die(column.canvas, (tile.x + 16, tile.middle[1]), 32, colour, vision)
        column.canvas.text("Die!", (tile.x + 38, tile.middle[1]), TextStyle(33, is_bold=True))
