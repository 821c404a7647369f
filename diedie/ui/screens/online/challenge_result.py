"""A Challenge ends with both boards shown side by side."""

from collections.abc import Callable, Mapping

from diedie.match.board import CELLS, SIDE
from diedie.match.challenge import ChallengeResult, FinishedChallenge
from diedie.match.game import CellState, Game
from diedie.ui.art import icons
from diedie.ui.art.colours import state_colours
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import HEADING, LABEL, TAG
from diedie.words import number, tr, tr_as

_TITLES = {
    ChallengeResult.WIN: tr("You win!"),
    ChallengeResult.DRAW: tr("A draw"),
    ChallengeResult.LOSS: tr("You lose"),
}
_SECONDS_LOCKED = 0.8
_WOOD = theme.rgba("74432a")


class ChallengeResultDialog(Dialog):
    """This dialog shows both boards and scores, and the ways on."""

    width = 860.0

    def __init__(
        self, context: Context, finished: FinishedChallenge, ways_on: list[ButtonSpec], news: Callable[[], str]
    ) -> None:
        super().__init__(context)
        self._finished, self._ways_on, self._news, self.locked_for = finished, ways_on, news, _SECONDS_LOCKED
        self.title = _TITLES[finished.result]

    def facts(self) -> object:
        return self._news()

    def update(self, seconds: float) -> None:
        self.locked_for -= seconds
        super().update(seconds)

    def press(self, button: str, command: Command | None) -> bool:
        """Ignore Enter and Space until the player stops tapping them, since they were meant for the last turn."""
        if button in ("enter", "space") and self.locked_for > 0:
            self.locked_for = _SECONDS_LOCKED
            return True
        return super().press(button, command)

    def paint(self, column: Column) -> None:
        finished = self._finished
        opponent = finished.opponent
        them = tr("{name} (computer)", name=opponent.name) if opponent.computer else opponent.name
        sides = (
            (tr("You"), finished.own, finished.result is ChallengeResult.WIN),
            (them, finished.theirs, finished.result is ChallengeResult.LOSS),
        )
        for part, side in zip(column.beside([1, 1]), sides, strict=True):
            self._paint_side(part, *side)
        column.paragraph(self._news(), widgets.SMALL, theme.GOLD)
        *others, rematch = self._ways_on
        column.buttons([*others, rematch._replace(key=tr_as("key", "Enter"), is_main=True)], height=42)

    def _paint_side(self, column: Column, name: str, game: Game, has_won: bool) -> None:
        canvas, tints = column.canvas, state_colours(self.context.settings)
        size = 36 if canvas.overlay.is_compact else 56
        with column.panel(pad=12, rim=theme.GOLD if has_won else None) as panel:
            row = panel.take(30, gap=8)
            y = row.middle[1]
            score = canvas.text(number(game.score), (row.right, y), HEADING, theme.GOLD if has_won else theme.CREAM, 1)
            room = score.x - row.x - 10
            canvas.text(name, (row.x, y), canvas.typesetter.largest(name, room, LABEL, TAG), most=room)
            middle = panel.take((SIDE + 0.5) * size, gap=4).middle
            _paint_board(canvas, middle, size, game, tints)


def _paint_board(canvas: Canvas, middle: Point2D, size: float, game: Game, tints: Mapping[CellState, Rgba]) -> None:
    """Paint a board as it lies in the tray, with a rod through each line."""
    spots = [complex(*middle) + size * complex(cell % SIDE - 2.5, cell // SIDE - 2.5) for cell in CELLS]
    frame = Rect(*middle, 0, 0).inset(-(SIDE + 0.5) * size / 2)
    canvas.box(frame, _WOOD, size / 6)
    canvas.box(frame.inset(size / 4.5), theme.INK, size / 8)
    for line in game.board.lines:
        first, last = spots[line.cells[0]], spots[line.cells[-1]]
        start, end = ((spot.real, spot.imag) for spot in (first + (first - last) / 8, last + (last - first) / 8))
        canvas.line(start, end, size / 8, theme.GOLD)
    for spot, face, state in zip(spots, game.board.faces, game.cell_states, strict=True):
        icons.board_die(canvas, (spot.real, spot.imag), size * 0.84, face, state, tints[state])
