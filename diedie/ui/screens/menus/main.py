"""The main menu, beside a tower that builds itself."""

from collections.abc import Callable

from diedie.campaign.catalogue import campaign, puzzles
from diedie.campaign.course import Course, daily, endless, today
from diedie.campaign.modes import ENDLESS
from diedie.match.modes import Kind
from diedie.profile.progress import streak
from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW
from diedie.ui.art import icons
from diedie.ui.screens.context import Context
from diedie.ui.screens.menus.showcase import Showcase
from diedie.ui.screens.routes import Page, Route, ToChallenges, ToEditor, ToLeaderboard, ToLevel, ToLobby
from diedie.ui.screens.screen import Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.words import counted

MenuEntry = tuple[str, str, Action]

_WIDTH = 340


class MainMenu(Screen):
    """The ways into every part of the game."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context.overlay)
        self._context, self._canvas = context, self.new_canvas()
        self._entries, self.showcase = self._main_entries(), Showcase(context.stage, context.camera)

    def _main_entries(self) -> list[MenuEntry]:
        context, progress = self._context, self._context.profile.progress
        earned, levels = progress.stars(), campaign()
        if unfinished := progress.unfinished():
            first: MenuEntry = (
                "Continue",
                f"{unfinished[0].title}, turn {unfinished[0].turns + 1}",
                context.going(Page.LAST_GAME),
            )
        else:
            listing = progress.next_level()
            first = "Play", listing.title, lambda: context.go(ToLevel(Course.listed(listing)))
        stars = sum(len(earned.get(each.id, ())) for each in levels)
        solved = sum(each.id in earned for each in puzzles())
        days, best = progress.days_won(), progress.best_height(ENDLESS.name)
        run = streak(days, today())
        news = f"{'won; ' if today() in days else ''}{counted(run, 'day')} in a row" if run else "a new level each day"
        return [
            first,
            ("Levels", f"{stars} of {3 * len(levels)} stars", context.going(Page.LEVELS)),
            ("Puzzles", f"{solved} of {len(puzzles())} solved", context.going(Page.PUZZLES)),
            ("Daily", news, lambda: context.go(ToLevel(daily(today())))),
            (
                "Endless",
                f"best height {best}" if best else "how high can you go?",
                lambda: context.go(ToLevel(endless())),
            ),
        ]

    def update(self, seconds: float) -> None:
        whole, column = self._canvas.whole, _column(self._canvas)
        left = column.right + min(50, column.x)
        self.showcase.fit_window(whole, Rect(left, 30, whole.width - left - column.x, whole.height - 70))
        self.showcase.advance(seconds, is_paused=self.is_covered)
        self._canvas.show(_paint, self._entries, self._context.going, self._context.settings.vision)

    def close(self) -> None:
        super().close()
        self.showcase.scene.destroy()


def _paint(canvas: Canvas, entries: list[MenuEntry], going: Callable[[Route], Action], vision: Vision) -> None:
    area, is_compact = _column(canvas), canvas.overlay.is_compact
    widgets.panel(canvas, area.inset(-14 if is_compact else -26))
    column, (tall, short, gap) = Column(canvas, *area[:3]), (35, 32, 6) if is_compact else (44, 38, 7)
    (_paint_small_title if is_compact else _paint_title)(column, vision)
    for number, (label, note, action) in enumerate(entries):
        widgets.button(canvas, column.take(tall, gap), label, action, is_main=number == 0, note=note)
    column.y += gap
    for pair in (
        {"Dice Match": going(ToLobby(Kind.MATCH)), "Bingo": going(ToLobby(Kind.BINGO))},
        {"Challenge": going(ToChallenges()), "Leaderboards": going(ToLeaderboard())},
        {"Editor": going(ToEditor()), "Records": going(Page.RECORDS)},
    ):
        for tile, (label, action) in zip(column.grid(2, _WIDTH / 3, short, gap), pair.items(), strict=True):
            widgets.button(canvas, tile, label, action)
    last = {"How to play": going(Page.TOWER_RULES), "Settings": going(Page.SETTINGS), "Quit": going(Page.QUIT)}
    column.buttons([ButtonSpec(*each) for each in last.items()], short, gap)


def _paint_title(column: Column, vision: Vision) -> None:
    for step, colour in enumerate(RAINBOW[::2]):
        x, y = column.x + 42 + 66 * step, column.take(52, gap=6).middle[1]
        icons.die(column.canvas, (x, y), 50, colour, vision)
        column.canvas.text("Die!", (x + 38, y), TextStyle(56, is_bold=True))
    motto = column.take(24, gap=12).middle
    column.canvas.text("Glue dice. Know the odds. Don't fall.", motto, widgets.BODY, theme.MUTED, align=0.5)


def _paint_small_title(column: Column, vision: Vision) -> None:
    for tile, colour in zip(column.grid(3, 100, 46, gap=8), RAINBOW[::2], strict=True):
        icons.die(column.canvas, (tile.x + 18, tile.middle[1] - 2), 32, colour, vision)
        column.canvas.text("Die!", (tile.x + 42, tile.middle[1] - 2), TextStyle(33, is_bold=True))


def _column(canvas: Canvas) -> Rect:
    whole, (margin, height) = canvas.whole, (26, 416) if canvas.overlay.is_compact else (56, 648)
    return Rect(max(margin, whole.width / 2 - 560), (whole.height - height) / 2, _WIDTH, height)
