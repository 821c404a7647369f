"""The review lies beside a replay. It graphs the chance to win, and shows the turning point on the tower."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from diedie.campaign.modes import TowerMode
from diedie.sentences import tell_finding, tell_reason
from diedie.tower.formats.record import Record
from diedie.tower.level import Luck
from diedie.tower.players.review import Review, turn_reviews
from diedie.tower.rules import Outcome
from diedie.ui.input.commands import Command
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.playback import Playback
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import joined, plural, sentence, tr
from diedie.workers import BackgroundJob

Retry = Callable[[int], None]  # goes back into the game, with that many turns played

_BETTER_CELL = tr("The ghost is your move, and the framed cell was better.")
_BETTER_DIE = tr("The ghost is your move, and the {kind} die in the framed cell was better.")


class ReviewView:
    """The review is worked out in another process, and its graph grows as the turns come in."""

    def __init__(
        self,
        screen: Screen,
        table: TowerTable,
        record: Record,
        mode: TowerMode,
        playback: Playback,
        retry: Retry | None,
    ) -> None:
        self._table, self._record, self._playback, self._retry = table, record, playback, retry
        self._canvas = screen.new_canvas()
        self._job = BackgroundJob(partial(turn_reviews, record))
        self._is_puzzle = record.level.luck is Luck.WORST
        # Estimates have no per cent sign, which is kept for the exact chances of one move.
        estimate = tr("Prospects, out of 100") if mode.scores_height else tr("Likely wins in 100 games")
        self._heading = tr("A sure win, or none") if self._is_puzzle else estimate
        self._marked: int | None = None

    @property
    def _review(self) -> Review:
        return Review(tuple(self._job.yielded))

    @property
    def _has_verdict(self) -> bool:
        """There is a verdict once every turn is reviewed, but not in a puzzle, whose key it would give away."""
        return self._job.is_over and not self._job.failure and not self._is_puzzle

    @property
    def _turning_point(self) -> int | None:
        return self._review.turning_point if self._has_verdict else None

    @property
    def _shown_turn(self) -> int | None:
        """Return the turning point if the replay is paused just before it."""
        turn, playback = self._turning_point, self._playback
        return turn if turn == playback.place + 1 and playback.is_paused else None

    def keys(self) -> list[KeyAction]:
        if self._shown_turn and self._retry:
            return [KeyAction(Command.GO_BACK, tr("Try again from here"), self._try_again)]
        if (turn := self._turning_point) and not self._shown_turn:
            return [KeyAction(Command.GO_BACK, tr("See turn {turn}", turn=turn), self._see_turning_point)]
        return []

    def remarks(self) -> list[Remark]:
        """Give the verdict or, at the turning point, what was better there."""
        if not self._has_verdict:
            return []
        if not (number := self._shown_turn):
            findings = self._review.verdict(self._record.outcome is Outcome.WON)
            return [(joined(map(tell_finding, findings)), theme.GOLD)]
        turn = self._review.turns[number - 1]
        words = _BETTER_DIE if self._record.level.supply.offers_choice else _BETTER_CELL
        better = words.format(kind=turn.best.kind)
        return [(joined([better, tell_reason(turn.reason)]), theme.HINT)]

    def show(self) -> None:
        self._job.poll()
        buttons = [ButtonSpec(key.label, key.action, is_main=True) for key in self.keys() if key.action]
        status = "" if self._job.is_over else tr("Working it out")
        if self._job.failure:
            status = joined([tr("The review could not be finished."), sentence(self._job.failure)])
        self._canvas.show(
            self._paint, self._review, self._playback.place, status, buttons, self._table.panels.lowest_card
        )
        if self._shown_turn != self._marked:
            self._marked = self._shown_turn
            self._mark(self._marked)

    def close(self) -> None:
        self._job.close()

    def _mark(self, number: int | None) -> None:
        scene = self._table.scene
        made, best = (
            (self._record.turns[number - 1].move, self._review.turns[number - 1].best) if number else (None, None)
        )
        scene.markers.show_ghost(made)
        scene.markers.show_hint(best.cell if best else None)
        if made and best:
            self._table.close_in()
            scene.turn_to_see(made.cell)
            scene.turn_to_see(best.cell)

    def _see_turning_point(self) -> None:
        if turn := self._turning_point:
            self._playback.go_to(turn - 1)

    def _try_again(self) -> None:
        if self._retry:
            self._retry(self._playback.place)

    def _paint(
        self, canvas: Canvas, review: Review, place: int, status: str, buttons: list[ButtonSpec], above: Rect
    ) -> None:
        layout, turns = TowerLayout.of(canvas), len(self._record.turns)
        with column_below(canvas, above).panel(theme.PANEL, layout.pad) as column:
            column.y -= 4
            column.paragraph(self._heading, TAG, theme.MUTED)
            graph = column.take(40 if layout.is_compact else 92, gap=4)
            _paint_graph(canvas, graph, review, turns, place, self._turning_point)
            self._playback.make_track(canvas, graph)
            column.paragraph(
                plural(turns, "{place} of {count} turn played", "{place} of {count} turns played", place=place), SMALL
            )
            if status:
                column.paragraph(status, SMALL, theme.MUTED)
            if buttons and not layout.is_compact:
                column.buttons(buttons, height=40)


def _paint_graph(canvas: Canvas, area: Rect, review: Review, turns: int, place: int, turning_point: int | None) -> None:
    """A choice's cost is a straight drop, and luck is the slope that follows."""

    def spot(played: int, chance: float) -> Point2D:
        return area.x + area.width * played / max(1, turns), area.bottom - 4 - (area.height - 8) * chance

    canvas.box(area, theme.faded(theme.FAINT, 0.4), 4)
    canvas.line(spot(0, 0.5), spot(max(1, turns), 0.5), 1, theme.FAINT)
    canvas.line(spot(place, 0), spot(place, 1), 1, theme.MUTED)
    tops = [turn.before for turn in review.turns] + [turn.after for turn in review.turns[-1:]]
    for played, (turn, (top, then)) in enumerate(zip(review.turns, pairwise(tops), strict=True)):
        canvas.line(spot(played, turn.chosen), spot(played + 1, then), 2, theme.CREAM)
        if turn.cost > 0.01:
            canvas.line(spot(played, top), spot(played, turn.chosen), 4, theme.WARY)
        if played + 1 == turning_point:
            canvas.disc(spot(played, top), 5, theme.HINT)
