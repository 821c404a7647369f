"""These functions paint dice, marks, stars and pieces as flat icons on a canvas."""

from panda3d.core import TextureStage

from diedie.campaign.attempt import Stars
from diedie.match.game import CellState
from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW, Colour, DieKind
from diedie.ui.art import colours
from diedie.ui.art.faces import MARK_STROKES, PIP_PLACES, Mark, board_tile
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import ATLAS_BLEED, ATLAS_COLUMNS, ATLAS_ROWS
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG


def stars(canvas: Canvas, middle: Point2D, radius: float, earned: Stars) -> None:
    for place, kind in enumerate(Stars, start=-1):
        at = middle[0] + place * radius * 2.25, middle[1]
        # A missing star is smaller as well as darker, so it needs no colour to tell.
        widgets.star(canvas, at, *((radius, theme.GOLD) if kind in earned else (radius * 0.75, theme.FAINT)))


def die(canvas: Canvas, middle: Point2D, size: float, kind: DieKind, vision: Vision) -> None:
    (x, y), colour = middle, kind.colour
    face, ink = Rect(x - size / 2, y - size / 2, size, size), colours.PIPS[colour]
    paint = colours.DICE_FOR[vision][colour]
    canvas.box(face.moved(0, size * 0.06), theme.mixed(paint, theme.INK, 0.5), size * 0.2)
    canvas.box(face, paint, size * 0.2)
    if colour is Colour.WHITE:
        canvas.disc(middle, size * 0.26, ink)
        canvas.disc(middle, size * 0.225, paint)
        widgets.star(canvas, middle, size * 0.36, ink, points=4, waist=0.33)
    else:
        for across, up in PIP_PLACES[colour.limit]:
            canvas.disc(
                (x + across * size * 0.25, y - up * size * 0.25), size * (0.15 if colour.limit == 1 else 0.098), ink
            )


def mark(canvas: Canvas, middle: Point2D, size: float, kind: Mark) -> None:
    (x, y), (colour, ink) = middle, colours.MARKS[kind]
    canvas.disc(middle, size * 0.52, colour)
    for ends in MARK_STROKES[kind]:
        start, end = ((x + across * size, y - up * size) for across, up in ends)
        canvas.line(start, end, size * 0.15, ink)


def board_die(canvas: Canvas, middle: Point2D, size: float, face: int, state: CellState, colour: Rgba) -> None:
    """Paint a board game's die from the same texture as the dice in the tray."""
    part = canvas.picture(
        Rect(middle[0] - size / 2, middle[1] - size / 2, size, size), assets.texture("faces"), size / 7
    )
    row, column = divmod(board_tile(face, state), ATLAS_COLUMNS)
    part.set_tex_scale(
        TextureStage.get_default(), (1 - 2 * ATLAS_BLEED) / ATLAS_COLUMNS, (1 - 2 * ATLAS_BLEED) / ATLAS_ROWS
    )
    part.set_tex_offset(
        TextureStage.get_default(), (column + ATLAS_BLEED) / ATLAS_COLUMNS, (row + ATLAS_BLEED) / ATLAS_ROWS
    )
    part.set_color_scale(colour)


def deck(column: Column, entries: tuple[DieKind, ...], vision: Vision) -> None:
    """Paint a row with a die of each colour and, below it, how many of that colour the deck holds."""
    pitch, row = column.width / len(RAINBOW), column.take(46, gap=-2)
    for place, colour in enumerate(RAINBOW):
        x, count = row.x + (place + 0.5) * pitch, sum(kind.colour is colour for kind in entries)
        die(column.canvas, (x, row.y + 17), pitch - 4 if count else pitch / 2, colour, vision)
        ink = theme.CREAM if count else theme.MUTED
        column.canvas.text(str(count) if count < 100 else "+", (x, row.bottom - 5), TAG, ink, align=0.5)


def gem(canvas: Canvas, middle: Point2D, size: float, is_lit: bool = True) -> None:
    body = colours.GEM if is_lit else theme.TRACK
    _shape(canvas, middle, size, [(-0.27, -0.36), (0.27, -0.36), (0.5, -0.08), (0, 0.46), (-0.5, -0.08)], body)
    _shape(
        canvas,
        middle,
        size,
        [(-0.27, -0.36), (0.27, -0.36), (0.16, -0.08), (-0.16, -0.08)],
        theme.mixed(body, theme.CREAM, 0.6 if is_lit else 0.2),
    )
    _shape(
        canvas,
        middle,
        size,
        [(-0.16, -0.08), (0.16, -0.08), (0, 0.46)],
        theme.mixed(body, theme.CREAM, 0.25 if is_lit else 0.1),
    )


def vase(canvas: Canvas, middle: Point2D, size: float) -> None:
    x, y = middle
    _shape(canvas, middle, size, [(-0.24, -0.5), (0.24, -0.5), (0.06, -0.1), (-0.06, -0.1)], colours.GLASS)
    _shape(canvas, middle, size, [(-0.05, 0.3), (0.05, 0.3), (0.22, 0.5), (-0.22, 0.5)], colours.GLASS)
    canvas.disc((x, y + 0.08 * size), 0.29 * size, colours.GLASS)
    canvas.disc((x - 0.1 * size, y), 0.07 * size, theme.CREAM)


def ice(canvas: Canvas, middle: Point2D, size: float) -> None:
    x, y = middle
    canvas.box(Rect(x - 0.42 * size, y - 0.42 * size, 0.84 * size, 0.84 * size), colours.ICE, size / 5)
    canvas.line((x - 0.24 * size, y), (x, y - 0.24 * size), size / 11, theme.CREAM)
    canvas.line((x - 0.2 * size, y + 0.2 * size), (x + 0.2 * size, y - 0.2 * size), size / 14, theme.CREAM)


def arrow(canvas: Canvas, middle: Point2D, size: float, way: complex, colour: Rgba) -> None:
    """Paint an arrow along `way`, whose imaginary part points down the screen. If `way` is 0, paint a dot."""
    if not way:
        canvas.disc(middle, size / 6, colour)
        return
    for outline in ((-0.5 - 0.1j, 0.1 - 0.1j, 0.1 + 0.1j, -0.5 + 0.1j), (0.5, 0.34j, -0.34j)):
        corners = [each * way / abs(way) for each in outline]
        _shape(canvas, middle, size, [(each.real, each.imag) for each in corners], colour)


def _shape(canvas: Canvas, middle: Point2D, size: float, corners: list[Point2D], colour: Rgba) -> None:
    canvas.polygon([(middle[0] + x * size, middle[1] + y * size) for x, y in corners], colour)
