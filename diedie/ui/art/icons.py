"""These functions paint dice, marks, stars and pieces as flat icons on a canvas."""

from collections import Counter
from itertools import pairwise

from panda3d.core import TextureStage

from diedie.campaign.attempt import Stars
from diedie.match.game import CellState
from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW, Colour, Die, DieKind, largest_first
from diedie.ui.art import colours
from diedie.ui.art.faces import CLOUD_PUFF_RADIUS, CLOUD_PUFFS, Face, FaceStyle, board_tile
from diedie.ui.art.marks import MARK_SHAPES, Mark
from diedie.ui.art.traits import TRAIT_LOOKS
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


def die(canvas: Canvas, middle: Point2D, size: float, kind: DieKind | Die, vision: Vision) -> None:
    """Paint a kind of die, or one die of a cascade, as it looks on the tower."""
    (x, y), shown = middle, kind if isinstance(kind, Die) else kind.dice[0]
    colour, style, look = shown.colour, FaceStyle.of(shown), TRAIT_LOOKS[shown.trait] if shown.trait else None
    paint, ink = colours.DICE_FOR[vision][colour], colours.PIPS[colour]
    body = look.material.body if look else colours.WEIGHTLESS if style is FaceStyle.WEIGHTLESS else paint
    face = Rect(x - size / 2, y - size / 2, size, size)
    canvas.box(face.moved(0, size * 0.06), theme.mixed(body, theme.INK, 0.5), size * 0.2)
    if look:
        # A dark casing would be lost on a dark panel without this edge.
        canvas.box(face, theme.mixed(body, theme.CREAM, 0.4), size * 0.14)
        canvas.box(face.inset(size * 0.03), body, size * 0.12)
        for outlines, layer_colour in look.layers:
            for outline in outlines:
                _shape(canvas, middle, size, [(each.real, -each.imag) for each in outline], layer_colour or paint)
        x, y = x + look.pips_at.real * size, y - look.pips_at.imag * size
    else:
        canvas.box(face, body, size * 0.2)
    if style is FaceStyle.WEIGHTLESS:
        for radius, shade in ((CLOUD_PUFF_RADIUS + 0.03, colours.CLOUD_EDGE), (CLOUD_PUFF_RADIUS, paint)):
            for puff in CLOUD_PUFFS:
                canvas.disc((x + puff.real * size, y - puff.imag * size), size * radius, shade)
        canvas.disc(middle, size * 0.3, paint)
    if colour is Colour.WHITE:
        canvas.disc(middle, size * 0.26, ink)
        canvas.disc(middle, size * 0.225, paint)
        widgets.star(canvas, middle, size * 0.36, ink, points=4, waist=0.33)
    else:
        for across, up, radius in Face(colour, style, colour.limit).pips:
            canvas.disc((x + across * size, y - up * size), size * radius * 1.06, ink)


def mark(canvas: Canvas, middle: Point2D, size: float, kind: Mark) -> None:
    """Paint a legal cell's mark as it looks on the tower, where `size` is a little over half a die."""
    for outline, colour, hole in MARK_SHAPES[kind]:
        if not hole:
            _shape(canvas, middle, size, [(each.real, -each.imag) for each in outline], colour)
            continue
        corners = [complex(*middle) + each.conjugate() * size * (1 + hole) / 2 for each in outline]
        width = abs(outline[0]) * size * (1 - hole)
        for start, end in pairwise([*corners, corners[0]]):
            canvas.line((start.real, start.imag), (end.real, end.imag), width, colour)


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
    """Paint each kind of die in the deck, with how many there are of it.

    A plain deck shows every colour. Any other shows its special dice first, and counts the kinds that do not fit.
    """
    counts, across = Counter(entries), len(RAINBOW)
    is_plain = not any(kind.trait for kind in counts)
    kinds = RAINBOW if is_plain else sorted(largest_first(counts), key=lambda kind: kind.trait is None)
    pitch, room = column.width / across, across * (1 if column.canvas.overlay.is_compact else 2)
    for place, kind in enumerate(kinds[:room]):
        if place % across == 0:
            column.y += 6 * bool(place)
            row = column.take(46, gap=-2)
        x, count = row.x + (place % across + 0.5) * pitch, counts[kind]
        if place == room - 1 and len(kinds) > room:
            column.canvas.text(f"+{len(kinds) - place}", (x, row.y + 17), TAG, theme.MUTED, align=0.5)
            return
        die(column.canvas, (x, row.y + 17), pitch - (2 if kind.trait else 4) if count else pitch / 2, kind, vision)
        ink = theme.CREAM if count else theme.MUTED
        column.canvas.text(str(count) if count < 100 else "+", (x, row.bottom - 5), TAG, ink, align=0.5)


def gem(canvas: Canvas, middle: Point2D, size: float, is_lit: bool = True) -> None:
    body = colours.GEM if is_lit else theme.mixed(theme.TRACK, theme.MUTED, 0.45)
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
