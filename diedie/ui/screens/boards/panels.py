"""The panels round a board game, shared by play and replays."""

from collections import Counter
from math import ceil

from diedie.match.game import Game
from diedie.match.modes import Mode, Rules
from diedie.match.scoring import Breakdown
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.flat import Rect
from diedie.ui.screens.hud import DEAL, EDGE, LEFT, PAD
from diedie.ui.widgets import BANNER, KEY_BAR_HEIGHT, LABEL, SMALL, TAG
from diedie.words import counted

_POINTS_HEIGHT = 178


def blurb(rules: Rules) -> str:
    if rules.seconds:
        return f"One board and {rules.turns} turns, with {rules.seconds} seconds for each."
    return {
        Mode.STANDARD: f"One board, and {rules.turns} turns to lock as much of it as you can.",
        Mode.CONTINUOUS: "Fill a board to earn the next. Turns that you save go with you.",
        Mode.THREE_ROLL: "Roll your spare dice twice more each turn. Fill a board to earn the next.",
        Mode.NO_LOSE: "Play until the board is full, in as few rolls as you can.",
    }[rules.mode]


def clear_of(whole: Rect) -> Rect:
    """What the panels leave for the tray."""
    return Rect(LEFT + 2 * EDGE, 30, whole.width - 2 * LEFT - 4 * EDGE, whole.height - KEY_BAR_HEIGHT - 76)


def right_column(whole: Rect) -> Rect:
    return Rect(whole.right - EDGE - LEFT, EDGE, LEFT, whole.height - KEY_BAR_HEIGHT - 2 * EDGE)


def below_points(whole: Rect) -> Rect:
    column = right_column(whole)
    top = 2 * (_POINTS_HEIGHT + 10)
    return Rect(column.x, column.y + top, column.width, column.height - top)


def paint_game(canvas: Canvas, game: Game, preview: Breakdown, last: Breakdown | None, bonus_dice: int | None) -> None:
    rules, x, right = game.rules, DEAL.x + PAD, DEAL.right - PAD
    rows = [("Rolls so far", game.totals.rolls) if game.turns_left is None else ("Turns left", game.turns_left)]
    if rules.rolls > 1:
        rows.append(("Rolls left", game.rolls_left))
    if rules.goes_on:
        rows.append(("Board", game.board_number))
    if rules.has_bonus_die and bonus_dice is not None:
        rows.append(("Bonus Dice", bonus_dice))
    widgets.panel(canvas, DEAL)
    canvas.text("Score", (x, DEAL.y + 34), SMALL, theme.MUTED)
    canvas.text(f"{game.score:,}", (right, DEAL.y + 32), BANNER, theme.GOLD, align=1, most=160)
    for number, (name, value) in enumerate([*rows, ("Lines", game.totals.lines)][:3]):
        y = DEAL.y + 70 + 25 * number
        canvas.text(name, (x, y), SMALL, theme.MUTED)
        canvas.text(str(value), (right, y), LABEL, align=1)

    area = right_column(canvas.whole)._replace(height=_POINTS_HEIGHT)
    _paint_points(canvas, area, "These picks", preview)
    _paint_points(canvas, area.moved(0, _POINTS_HEIGHT + 10), "Last turn", last)


def _paint_points(canvas: Canvas, area: Rect, title: str, points: Breakdown | None) -> None:
    x, right = area.x + PAD, area.right - PAD
    widgets.panel(canvas, area)
    canvas.text(title, (x, area.y + 24), TAG, theme.MUTED)
    canvas.text(f"+{points.total if points else 0:,}", (right, area.y + 24), LABEL._replace(size=22), align=1)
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


def paint_timer(canvas: Canvas, tenths: int, seconds: int) -> None:
    area = DEAL._replace(y=DEAL.bottom + 10, height=84)
    colour = theme.GOOD if tenths > 30 else theme.WARY if tenths > 15 else theme.BAD
    widgets.panel(canvas, area)
    canvas.text("Time", (area.x + PAD, area.y + 32), SMALL, theme.MUTED)
    canvas.text(f"{ceil(tenths / 10)} s", (area.right - PAD, area.y + 30), BANNER, colour, align=1)
    widgets.meter(canvas, Rect(area.x + PAD, area.y + 58, area.width - 2 * PAD, 10), tenths / 10 / seconds, colour)


def paint_gain(canvas: Canvas, points: int) -> None:
    """A turn's total, to float up from the tray."""
    text, style = f"+{points:,}", BANNER._replace(size=44)
    width = canvas.lettering.width(text, style) + 40
    canvas.box(Rect(-width / 2, -30, width, 60), theme.PANEL, 30)
    canvas.text(text, (0, 0), style, theme.GOLD, align=0.5)
