"""The left-hand panel shows the game's name, its score, a card, and the score sheet."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from diedie.match.game import CellState, Game, Phase
from diedie.match.scoring import Breakdown
from diedie.ui.art import icons
from diedie.ui.art.colours import IVORY
from diedie.ui.screens.boards import panels
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import number, tr

_LEAST_ROW = 22.0


class Card(Protocol):
    """A card adds something to this panel, such as an opponent or a result. Equal cards are painted alike."""

    def paint(self, column: Column) -> None: ...


class ScoreFacts(NamedTuple):
    caption: str
    game: Game
    sheet: Mapping[int, Breakdown]  # by turn
    bonus_dice: int | None


def paint(canvas: Canvas, facts: ScoreFacts, card: Card | None) -> Rect:
    """Paint the panel, and return the row left for the score, which counts up on a canvas of its own."""
    area, is_compact, rules = panels.panel_area(canvas.overlay, 0), canvas.overlay.is_compact, facts.game.rules
    column, gap = Column(canvas, area.x, area.y, area.width), 2 if is_compact else 7
    column.paragraph(facts.caption, TAG, theme.GOLD, most_lines=2)
    column.y -= 9
    styles = (LEAD, LABEL) if is_compact else (BANNER._replace(size=32), HEADING)
    column.heading(rules.mode.label, theme.CREAM, canvas.typesetter.largest(rules.mode.label, area.width, *styles))
    if not (is_compact or card):
        column.paragraph(panels.blurb(rules), SMALL, theme.MUTED)
    panels.rule(column, gap)
    score = column.take(34 if is_compact else 54, gap=0)
    for name, value in _figures(facts):
        column.figure(name, str(value), 21 if is_compact else 25)
    if card:
        panels.rule(column, gap + 2)
        card.paint(column)
    if area.bottom - column.y > 2 * _LEAST_ROW + 2 * gap + 6:
        panels.rule(column, gap + 2)
        _paint_sheet(column, area.bottom - column.y, facts)
    return score


def paint_score(canvas: Canvas, row: Rect, score: int) -> None:
    panels.large_figure(Column(canvas, row.x, row.y, row.width), tr("Score"), number(score), theme.GOLD, row.height - 6)


def _figures(facts: ScoreFacts) -> list[tuple[str, int]]:
    game, rules = facts.game, facts.game.rules
    rows = [(tr("Rolls so far"), game.totals.rolls) if game.turns_left is None else (tr("Turns left"), game.turns_left)]
    if rules.rolls > 1:
        rows.append((tr("Rolls left"), game.rolls_left))
    if rules.goes_on:
        rows.append((tr("Board"), game.board_number))
    if rules.has_bonus_die and facts.bonus_dice is not None:
        rows.append((tr("Bonus Dice"), facts.bonus_dice))
    return [*rows, (tr("Lines"), game.totals.lines)][:3]


def _paint_sheet(column: Column, height: float, facts: ScoreFacts) -> None:
    """Paint a row for each turn, or for as many as fit, up to the one in play."""
    game, sheet = facts.game, facts.sheet
    latest = max(game.turn, *sheet, 0)
    count = min(max(game.turns_allowed, latest), int(height // _LEAST_ROW))
    first = max(1, latest - count + 1)
    for turn in range(first, first + count):
        row, is_in_play = column.take(height / count, gap=0), turn == game.turn and game.phase is Phase.PICKING
        if is_in_play:
            panels.stripe(column.canvas, row, theme.faded(theme.GOLD, 0.2))
        elif turn % 2:
            panels.stripe(column.canvas, row)
        _paint_turn(column.canvas, row, turn, game.preview if is_in_play else sheet.get(turn))


def _paint_turn(canvas: Canvas, row: Rect, turn: int, points: Breakdown | None) -> None:
    y, is_wide = row.middle[1], row.width > 240
    canvas.text(str(turn), (row.x + 10, y), TAG, theme.CREAM if points else theme.MUTED, align=0.5)
    pitch = min(row.height - 5, (row.width - (124 if is_wide else 74)) / 6)
    faces = sorted(points.board.faces[cell] for cell in points.cells) if points else []
    for place in range(6):
        middle = row.x + 24 + (place + 0.5) * pitch, y
        if place < len(faces):
            icons.board_die(canvas, middle, pitch * 0.88, faces[place], CellState.FREE, IVORY)
        else:
            canvas.disc(middle, 2, theme.FAINT)
    if points:
        colour = theme.GOLD if points.lines else theme.CREAM
        canvas.text(number(points.total), (row.right - 2, y), LABEL if is_wide else TAG, colour, align=1)
        if points.lines and is_wide:
            x = row.x + 36 + 6 * pitch
            widgets.star(canvas, (x, y), 8, theme.GOLD)
            canvas.text(str(len(points.lines)), (x + 11, y), TAG, theme.GOLD)
