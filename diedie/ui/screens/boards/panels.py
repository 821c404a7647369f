"""The panels round a board game, shared by play and replays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil

from diedie.match.challenge import Opponent
from diedie.match.game import Game
from diedie.match.modes import Mode, Rules
from diedie.match.scoring import Breakdown
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BANNER, BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import counted


def blurb(rules: Rules) -> str:
    if rules.seconds:
        return f"One board and {rules.turns} turns, with {rules.seconds} seconds for each."
    return {
        Mode.STANDARD: f"One board, and {rules.turns} turns to lock as much of it as you can.",
        Mode.CONTINUOUS: "Fill a board to earn the next. Turns that you save go with you.",
        Mode.THREE_ROLL: "Roll your spare dice twice more each turn. Fill a board to earn the next.",
        Mode.NO_LOSE: "Play until the board is full, in as few rolls as you can.",
        Mode.CHALLENGE: "Two players get the same board and rolls. The higher score wins.",
    }[rules.mode]


def clear_of(layout: HudLayout) -> Rect:
    return layout.clear_of(_points_area(layout))


def _points_area(layout: HudLayout) -> Rect:
    return layout.top_right(180 if layout.is_compact else layout.title.width, 178)


def paint_game(canvas: Canvas, game: Game, last: Breakdown | None, bonus_dice: int | None) -> None:
    rules, layout = game.rules, HudLayout.of(canvas.overlay)
    rows = [("Rolls so far", game.totals.rolls) if game.turns_left is None else ("Turns left", game.turns_left)]
    if rules.rolls > 1:
        rows.append(("Rolls left", game.rolls_left))
    if rules.goes_on:
        rows.append(("Board", game.board_number))
    if rules.has_bonus_die and bonus_dice is not None:
        rows.append(("Bonus Dice", bonus_dice))
    widgets.panel(canvas, layout.deal)
    column = Column(
        canvas, layout.deal.x + layout.pad, layout.deal.y + layout.pad - 4, layout.deal.width - 2 * layout.pad
    )
    _paint_large_figure(column, "Score", f"{game.score:,}", theme.GOLD)
    for name, value in [*rows, ("Lines", game.totals.lines)][:3]:
        column.figure(name, str(value), 22 if layout.is_compact else 25)

    _paint_points(canvas, layout, _points_area(layout), "These picks", game.preview)
    if not layout.is_compact:
        _paint_points(canvas, layout, layout.below(_points_area(layout), 178), "Last turn", last)


def _paint_large_figure(column: Column, name: str, value: str, colour: Rgba) -> None:
    style = HEADING if column.canvas.overlay.is_compact else BANNER
    row = column.take(style.size + 7, gap=0)
    room = row.right - column.canvas.text(name, (row.x, row.middle[1]), SMALL, theme.MUTED).right - 6
    column.canvas.text(value, (row.right, row.middle[1] - 2), style, colour, align=1, most=room)


def _paint_points(canvas: Canvas, layout: HudLayout, area: Rect, title: str, points: Breakdown | None) -> None:
    x, right = area.x + layout.pad, area.right - layout.pad
    widgets.panel(canvas, area)
    canvas.text(title, (x, area.y + 24), TAG, theme.MUTED)
    canvas.text(f"+{points.total if points else 0:,}", (right, area.y + 24), LEAD, align=1)
    if not points or not points.cells:
        return
    counts, sums = Counter[str](), Counter[str]()
    for scored in points.lines:
        counts[scored.line.direction] += 1
        sums[scored.line.direction] += scored.points
    rows = [(f"Faces of {counted(len(points.cells), 'die', 'dice')}", points.faces)]
    rows += [(counted(count, direction), sums[direction]) for direction, count in counts.items()]
    rows += [(f"{len(points.lines)} lines at once", points.multi_line), ("Full board", points.full_board)]
    for number, (name, value) in enumerate(row for row in rows if row[1]):
        y, colour = area.y + 53 + 21 * number, theme.GOLD if number else theme.CREAM
        canvas.text(name, (x, y), SMALL, colour)
        canvas.text(f"{value:,}", (right, y), SMALL, colour, align=1)


@contextmanager
def below_score(canvas: Canvas, colour: Rgba = theme.PANEL, rim: Rgba | None = None) -> Iterator[Column]:
    layout = HudLayout.of(canvas.overlay)
    area = layout.below(layout.deal, 0)
    with Column(canvas, area.x, area.y + 2 * bool(rim), area.width).panel(colour, layout.pad, rim) as column:
        column.y -= 4
        yield column


def paint_timer(canvas: Canvas, tenths: int, seconds: int) -> None:
    colour = theme.GOOD if tenths > 30 else theme.WARY if tenths > 15 else theme.BAD
    with below_score(canvas) as column:
        _paint_large_figure(column, "Time", f"{ceil(tenths / 10)} s", colour)
        widgets.meter(canvas, column.take(10, gap=4), tenths / 10 / seconds, colour)


def paint_opponent(canvas: Canvas, opponent: Opponent | None, turns: int, room: str, addresses: Sequence[str]) -> None:
    with below_score(canvas) as column:
        if opponent:
            column.heading("The computer" if opponent.computer else "Your opponent", theme.GOLD, TAG)
            column.paragraph(opponent.name, LABEL, most_lines=2)
            _paint_large_figure(column, "Score", f"{opponent.score:,}", theme.CREAM)
            column.figure("Turn", "finished" if opponent.finished else f"{opponent.turn} of {turns}")
        elif room:
            column.heading("Room code", theme.GOLD, TAG)
            column.heading(room, theme.CREAM, canvas.typesetter.largest(room, column.width, BANNER, LABEL, TAG))
            column.heading("Address", theme.GOLD, TAG)
            for address in addresses:
                column.paragraph(address, canvas.typesetter.largest(address, column.width, BODY, SMALL), most_lines=2)
        else:
            column.heading("Quick Match", theme.GOLD, TAG)
            column.paragraph("The next player to ask for one gets this board and these rolls.", SMALL)


def paint_buttons(canvas: Canvas, buttons: list[ButtonSpec]) -> None:
    """The main one first."""
    layout = HudLayout.of(canvas.overlay)
    area = _points_area(layout) if layout.is_compact else layout.below(_points_area(layout), 178)
    column, height = Column(canvas, area.x, area.bottom + layout.gap + 4, area.width), 50 if layout.is_compact else 66
    for number, button in enumerate(buttons):
        area = column.take(height * 0.68 if number else height, gap=layout.gap + 2)
        widgets.button(canvas, area, *button._replace(is_main=number == 0))


def paint_gain(canvas: Canvas, points: int) -> None:
    """A turn's total, to float up from the tray."""
    text, style = f"+{points:,}", BANNER._replace(size=44)
    width = canvas.typesetter.width(text, style) + 40
    canvas.box(Rect(-width / 2, -30, width, 60), theme.PANEL, 30)
    canvas.text(text, (0, 0), style, theme.GOLD, align=0.5)
