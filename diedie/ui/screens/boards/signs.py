"""These words and meters lie over the dice's part of the case."""

from collections.abc import Sequence
from math import ceil

from diedie.match.scoring import Breakdown
from diedie.ui.screens.boards import panels
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BANNER, LABEL, TAG
from diedie.words import tr


def paint_banner(canvas: Canvas, text: str, colour: Rgba, has_stars: bool) -> None:
    """Paint a banner in the alley, while no dice lie there."""
    layout = panels.case_layout(canvas.overlay)
    (x, y), size = layout.alley.middle, layout.die * (0.72 if has_stars else 0.56)
    canvas.text(text, (x, y), style := BANNER._replace(size=size), colour, align=0.5, most=0.8 * layout.alley.width)
    half = canvas.typesetter.width(text, style) / 2
    for side in (-1, 1) if has_stars else ():
        for away, radius in ((0.6, 0.4), (1.3, 0.26)):
            widgets.star(canvas, (x + side * (half + away * size), y), radius * size, colour)


def paint_timer(canvas: Canvas, tenths: int, seconds: int) -> None:
    """Paint the timer on the rail between the rolled dice and the board, where the eyes already are."""
    board = panels.case_layout(canvas.overlay).board
    colour = theme.GOOD if tenths > 30 else theme.WARY if tenths > 15 else theme.BAD
    track = Rect(board.x + 10, board.y - 11, board.width - 20, 22)
    canvas.box(track, theme.SHEET, 11)
    canvas.text(tr("{seconds} s", seconds=ceil(tenths / 10)), (track.x + 12, track.middle[1]), LABEL, colour)
    widgets.meter(canvas, Rect(track.x + 48, track.y + 6, track.width - 56, 10), tenths / 10 / seconds, colour)


def paint_line_points(canvas: Canvas, points: Breakdown, spots: Sequence[Point2D]) -> None:
    """Paint each line's points on one of its dice, which is locked, so nothing that the player needs is hidden."""
    die = panels.case_layout(canvas.overlay).die
    style, taken = TAG._replace(size=0.3 * die), set[int]()
    for scored in points.lines:
        cell = min((scored.line.cells[place] for place in (2, 3, 1, 4, 0, 5)), key=taken.__contains__)
        taken.add(cell)
        canvas.disc(spots[cell], 0.54 * die, theme.GOLD)
        canvas.disc(spots[cell], 0.48 * die, theme.SHEET)
        canvas.text(f"+{scored.points}", spots[cell], style, theme.GOLD, align=0.5)
