"""The right-hand panel shows what the picks are worth, the dice still to lock, a remark, and the buttons."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from diedie.match import scoring
from diedie.match.board import CELLS, FACES, Board, Direction
from diedie.match.game import CellState
from diedie.match.modes import Kind
from diedie.match.scoring import Breakdown
from diedie.ui.art import icons
from diedie.ui.screens.boards import panels
from diedie.ui.screens.hud import Remark
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import number, plural, tr

_UNEARNED = theme.faded(theme.MUTED, 0.75)
_RIBBON = theme.rgba("c8402f")

LINE_NAMES = {Direction.ROW: tr("A row"), Direction.COLUMN: tr("A column"), Direction.DIAGONAL: tr("A diagonal")}


class Account(NamedTuple):
    """The panel sets out the points of these turns, under this title."""

    title: str
    turns: tuple[Breakdown, ...]
    picks: tuple[int, ...]  # that are not yet locked


def paint_foot(canvas: Canvas, remark: Remark | None, buttons: Sequence[ButtonSpec]) -> float:
    """Paint the panel's foot upwards, so that the main button keeps its place, and return the foot's top."""
    area, is_compact = panels.panel_area(canvas.overlay, 1), canvas.overlay.is_compact
    top, gap = area.bottom + 6, 9
    for index, button in enumerate(buttons):
        height = (46 if is_compact else 66) * (0.68 if index else 1)
        top -= height + gap
        widgets.button(canvas, Rect(area.x, top, area.width, height), *button._replace(is_main=index == 0))
    if remark:
        (text, colour), style = remark, SMALL._replace(size=14) if is_compact else BODY if area.width > 260 else SMALL
        lines = canvas.typesetter.wrapped(text, style, area.width - 12, most_lines=9)
        height = max(len(lines), 2 if area.width > 260 else 3) * style.leading + 12
        top -= height + gap
        canvas.box(Rect(area.x, top, area.width, height), theme.SHADE, 11)
        canvas.lines(lines, (area.middle[0], top + (height - len(lines) * style.leading) / 2), style, colour, align=0.5)
    return top - gap


def paint(
    canvas: Canvas, kind: Kind, account: Account, board: Board, colours: Mapping[CellState, Rgba], bottom: float
) -> None:
    area, is_compact = panels.panel_area(canvas.overlay, 1), canvas.overlay.is_compact
    column = Column(canvas, area.x, area.y, area.width)
    row, total = column.take(26 if is_compact else 40, gap=2), "+" + number(sum(turn.total for turn in account.turns))
    room = (
        row.right - canvas.text(account.title, (row.x, row.middle[1]), TAG, theme.GOLD, most=0.62 * row.width).right - 4
    )
    style = canvas.typesetter.largest(total, room, LEAD if is_compact else HEADING, LABEL, TAG)
    canvas.text(total, (row.right, row.middle[1]), style, align=1)

    style = SMALL._replace(size=13) if area.width < 190 else SMALL if area.width < 260 else BODY
    pitch = min(style.size * (1.4 if is_compact else 1.7), (bottom - column.y) / 6)
    for index, (name, value, is_earned) in enumerate(_rows(kind, account.turns)):
        row = column.take(pitch, gap=0)
        y = row.middle[1]
        if index % 2 == 0:
            panels.stripe(canvas, row)
        ink, figure = (theme.CREAM, theme.GOLD) if is_earned else (_UNEARNED, _UNEARNED)
        taken = canvas.text(
            value, (area.right, y), style._replace(is_bold=is_earned), figure, align=1, most=0.42 * area.width
        )
        canvas.text(name, (area.x, y), style, ink, most=taken.x - area.x - 3)
    if bottom - column.y > 72:
        panels.rule(column, 3 if is_compact else 9)
        if board.is_full:
            _paint_medal(canvas, column.take(bottom - column.y))
        else:
            _paint_tally(column, bottom, board, account.picks, colours)


def _rows(kind: Kind, turns: Sequence[Breakdown]) -> list[tuple[str, str, bool]]:
    """List each way to score, with what it has earned, or else what it would pay."""

    def row(earned: int, name: str, offer: tuple[str, str]) -> tuple[str, str, bool]:
        return (name, number(earned), True) if earned else (*offer, False)

    dice = plural(sum(len(turn.cells) for turn in turns), "Faces of {count} die", "Faces of {count} dice")
    rows = [row(sum(turn.faces for turn in turns), dice, (tr("A die"), tr("its face")))]
    lines = Counter(scored.line.direction for turn in turns for scored in turn.lines)
    for way, each in scoring.LINE_POINTS[kind].items():
        rows.append(row(lines[way] * each, _lines(way, lines[way]), (LINE_NAMES[way], str(each))))
    several, each = sum(turn.multi_line for turn in turns), scoring.MULTI_LINE_POINTS
    name = (
        tr("Lines at once") if turns[1:] else plural(several // each, "{count} line at once", "{count} lines at once")
    )
    rows.append(row(several, name, (tr("Lines at once"), tr("{pay} each", pay=each))))
    full = sum(turn.full_board for turn in turns)
    return [*rows, row(full, tr("Full board"), (tr("A full board"), number(scoring.FULL_BOARD_POINTS) + "+"))]


def _lines(way: Direction, count: int) -> str:
    return {
        Direction.ROW: plural(count, "{count} row", "{count} rows"),
        Direction.COLUMN: plural(count, "{count} column", "{count} columns"),
        Direction.DIAGONAL: plural(count, "{count} diagonal", "{count} diagonals"),
    }[way]


def _paint_medal(canvas: Canvas, area: Rect) -> None:
    radius, (x, y) = min(0.4 * area.height, 0.3 * area.width), area.middle
    y -= 0.14 * radius
    for side in (-1, 1):
        tail = (0, 0.2), (0.5, 0), (0.95, 1.08), (0.6, 1.02), (0.42, 1.32)
        canvas.polygon([(x + side * across * radius, y + down * radius) for across, down in tail], _RIBBON)
    widgets.star(canvas, (x, y), radius, theme.GOLD, points=18, waist=0.87)
    canvas.disc((x, y), 0.72 * radius, theme.mixed(theme.GOLD, theme.INK, 0.35))
    canvas.disc((x, y), 0.66 * radius, theme.GOLD)
    canvas.text(str(len(CELLS)), (x, y), HEADING._replace(size=0.72 * radius), theme.INK, align=0.5)


def _paint_tally(
    column: Column, bottom: float, board: Board, picks: Sequence[int], colours: Mapping[CellState, Rgba]
) -> None:
    """Paint a pile of counters for each face, with those that are picked on top."""
    canvas = column.canvas
    free, picked = (Counter(board.faces[cell] for cell in cells) for cells in (board.free, picks))
    column.heading(tr("Still to lock"), theme.GOLD, TAG)
    pitch = column.width / len(FACES)
    size = min(pitch * 0.8, 54, max(38, (bottom - column.y) / 4), bottom - column.y - 20)
    base = bottom - size - 4
    room = base - column.y - 20
    step = min(room / max(free.values()), size * 0.8)
    for face in FACES:
        x, count = column.x + (face - 0.5) * pitch, free[face]
        state = CellState.FREE if count else CellState.IN_LINE
        icons.board_die(canvas, (x, bottom - size / 2), size, face, state, colours[state])
        for level in range(count if step > 3 else 0):
            colour = colours[CellState.PICKED] if level >= count - picked[face] else theme.MUTED
            canvas.box(Rect(x - size / 2, base - (level + 0.8) * step, size, step * 0.72), colour, 4)
        canvas.text(str(count - picked[face]), (x, base - count * step * (step > 3) - 9), TAG, align=0.5)
