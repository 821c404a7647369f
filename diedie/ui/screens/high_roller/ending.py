"""When a run is won or over, its best turn is played again beside its figures and its build."""

from datetime import date
from functools import partial
from itertools import pairwise

from diedie.high_roller import tuning
from diedie.high_roller.choices import GoOn, Retire, RunChoice
from diedie.high_roller.record import RunRecord, replay_run
from diedie.high_roller.run import Run, RunOutcome, RunPhase, RunTower
from diedie.high_roller.sharing import day_of, share_line
from diedie.language.dates import dated
from diedie.profile.runs import Opened
from diedie.session.high_roller import RunSession
from diedie.ui.art import icons
from diedie.ui.art.charms import paint_bag, paint_charm
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.high_roller.holdings import describe_held, paint_road, paint_socket
from diedie.ui.screens.high_roller.objects import STAKE_COLOURS, explain_die, paint_chip
from diedie.ui.screens.high_roller.table import CASINO, CasinoTable
from diedie.ui.screens.high_roller.tooltips import TooltipLayer, explain
from diedie.ui.screens.menus.showcase import Showcase
from diedie.ui.screens.menus.tiles import left_margin
from diedie.ui.screens.routes import Page, ToCasino, ToRunSession
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.screens.tower.share_line import ShareLineDialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import DOT, joined, number, tr, tr_as

_TURNS_SHOWN, _SECONDS_A_TURN = 4, 0.7


class RunEndScreen(Screen):
    """After the ninth tower it asks whether to go on. Otherwise it leads to a new run, and gives the line to share."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context, session: RunSession) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._session, self._run = context, session, session.run
        self._canvas, self._tooltips = self.new_canvas(), TooltipLayer(self)
        self._opened, self._best = context.profile.runs.opened(), _tower_at_best_turn(session.run)
        self._showcase, self._table = (
            Showcase(context.stage, context.camera),
            CasinoTable(context.stage, context.camera),
        )
        if self._best:
            self._showcase.show_turns(CASINO, self._best.games, self._best.turns, _TURNS_SHOWN, _SECONDS_A_TURN)
        if self._run.phase is RunPhase.VICTORY:
            context.sounds.play("win")

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.MENU, "", self._context.going(Page.MENU))]

    def update(self, seconds: float) -> None:
        clear = self._canvas.show(self._paint, self._context.settings.vision)
        if self._best:
            self._showcase.advance(seconds, self._canvas.whole, clear, is_paused=self.is_covered)
        else:
            self._table.advance(seconds, self._canvas.whole)
        self._tooltips.show()

    def close(self) -> None:
        super().close()
        self._showcase.close()

    def _choose(self, choice: RunChoice) -> None:
        self._session.choose(choice)
        self._context.go(ToRunSession(self._session))

    def _share(self) -> None:
        self._context.dialogs.open(ShareLineDialog(self._context, tr("Share your run"), share_line(self._run)))

    def _paint(self, canvas: Canvas, *_: object) -> Rect:
        """Paint the screen, and return the area that is left for the scene."""
        whole, is_compact, run = canvas.whole, canvas.overlay.is_compact, self._run
        margin, width = left_margin(canvas) + (4 if is_compact else 28), 350 if is_compact else 430
        length = 456 if is_compact else 620
        widgets.side_shade(canvas, margin + width)
        column = Column(canvas, margin, (whole.height - length) / 2, width)
        foot = Column(canvas, margin, column.y + length - (92 if is_compact else 116), width)
        _paint_result(column, run)
        self._paint_build(column)
        self._paint_ways_on(foot)
        left = margin + width + 24
        clear = Rect(left, 70, whole.width - left - margin, whole.height - 160)
        below = _paint_opened(canvas, clear, self._session.opened_before, self._opened)
        if is_compact and below > clear.y:
            clear = clear._replace(y=below, height=clear.bottom - below)
        if self._best:
            _paint_best_turn(canvas, clear, run.best_turn)
        return clear

    def _paint_build(self, column: Column) -> None:
        canvas, run, is_compact = column.canvas, self._run, column.canvas.overlay.is_compact
        slots = column.grid(tuning.CHARM_SLOTS, column.width / tuning.CHARM_SLOTS - 8, 58 if is_compact else 80)
        for slot in slots:
            paint_socket(canvas, slot.middle, slot.height)
        for slot, held in zip(slots, run.charms, strict=False):
            explain(canvas, slot, describe_held(run, held.charm))
            paint_charm(canvas, slot.middle, slot.height, held.charm.id)
        pitch = column.width / 12
        for tile, kind in zip(column.grid(len(run.dice), pitch - 3, pitch - 2, gap=2), run.dice, strict=True):
            explain_die(canvas, tile, kind)
            icons.die(canvas, tile.middle, 0.9 * tile.width, kind, self._context.settings.vision)

    def _paint_ways_on(self, column: Column) -> None:
        going, (tall, low) = self._context.going, (48, 34) if column.canvas.overlay.is_compact else (62, 44)
        if self._run.phase is RunPhase.VICTORY:
            widgets.button(
                column.canvas,
                column.take(tall),
                tr("Go on"),
                partial(self._choose, GoOn()),
                is_main=True,
                note=tr("Targets soar. Your win is safe."),
            )
            column.buttons([ButtonSpec(tr("Retire a winner"), partial(self._choose, Retire()))], low)
        else:
            widgets.button(column.canvas, column.take(tall), tr("New run"), going(ToCasino()), is_main=True)
            column.buttons(
                [ButtonSpec(tr("Share"), self._share), ButtonSpec(tr("Menu"), going(Page.MENU), tr_as("key", "Esc"))],
                low,
            )


def _tower_at_best_turn(run: Run) -> RunTower | None:
    """Give the tower as it stood just after the run's best turn, or None if no turn has paid."""
    moments = pairwise(replay_run(RunRecord.of(run)))
    return next((after.tower for before, after in moments if before.best_turn < after.best_turn == run.best_turn), None)


def _paint_result(column: Column, run: Run) -> None:
    canvas, is_compact, day = column.canvas, column.canvas.overlay.is_compact, day_of(run.setup)
    bag, stake = tuning.STARTING_BAGS[run.setup.bag], tuning.STAKES[run.setup.stake - 1]
    column.heading(
        joined([tr("Daily run"), _dated(day)] if day else [bag.name, stake.name], DOT),
        theme.GOLD,
        TAG._replace(size=16),
    )
    headline = tr("You beat the house!") if run.outcome is RunOutcome.WON else tr("The house wins")
    sizes = (BANNER._replace(size=size) for size in range(40 if is_compact else 56, 20, -4))
    column.heading(headline, theme.CREAM, canvas.typesetter.largest(headline, column.width, *sizes))
    paint_road(canvas, column.take(42 if is_compact else 64), run, is_over=True)
    figures = {
        tr("towers won"): run.towers_won,
        tr_as("under a figure", "points"): run.points,
        tr("best turn"): run.best_turn,
    }
    tiles = column.grid(len(figures), column.width / len(figures) - 8, 56 if is_compact else 84)
    for tile, (name, figure) in zip(tiles, figures.items(), strict=True):
        style = canvas.typesetter.largest(number(figure), tile.width - 12, LEAD if is_compact else BANNER, LEAD, TAG)
        widgets.figure_tile(canvas, tile, name, number(figure), style, SMALL)
    column.y += 4 if is_compact else 16


def _dated(day: str) -> str:
    """Write a daily run's date, unless a chosen seed has something else in its place."""
    try:
        return dated(date.fromisoformat(day))
    except ValueError:
        return day


def _paint_opened(canvas: Canvas, clear: Rect, before: Opened, now: Opened) -> float:
    """Show the bag and the stake that this run's win has opened, and return the y below them."""
    size, y = (44 if canvas.overlay.is_compact else 64), 14.0
    bags, stakes = now.bags[len(before.bags) :], range(before.top_stake, now.top_stake)
    rows = [
        (tuning.STARTING_BAGS[bag].name, tr("A new bag is open."), partial(paint_bag, size=size, bag_id=bag))
        for bag in bags
    ]
    rows += [
        (
            tuning.STAKES[stake].name,
            tr("A new stake is open."),
            partial(paint_chip, radius=0.4 * size, colour=STAKE_COLOURS[stake]),
        )
        for stake in stakes
    ]
    for name, text, picture in rows:
        card = Rect(clear.right - size - 176, y, size + 176, size + 8)
        canvas.box(card.inset(-1.5), theme.GOLD, 15)
        canvas.box(card, theme.SHEET, 14)
        picture(canvas, (card.x + size / 2 + 8, card.middle[1]))
        canvas.text(name, (card.x + size + 16, card.middle[1] - 10), LABEL, theme.GOLD, most=154)
        canvas.text(text, (card.x + size + 16, card.middle[1] + 11), SMALL, most=154)
        y = card.bottom + 10
    return y


def _paint_best_turn(canvas: Canvas, clear: Rect, points: int) -> None:
    figure, (x, y) = "+" + number(points), (clear.middle[0], canvas.whole.height - 50)
    width = max(canvas.typesetter.width(figure, HEADING), canvas.typesetter.width(tr("Your best turn"), SMALL)) + 40
    canvas.box(Rect(x - width / 2, y - 33, width, 66), theme.PANEL, 14)
    canvas.text(figure, (x, y - 10), HEADING, theme.GOLD, align=0.5)
    canvas.text(tr("Your best turn"), (x, y + 17), SMALL, theme.MUTED, align=0.5)
