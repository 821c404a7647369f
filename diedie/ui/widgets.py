"""The one set of widgets that every screen is painted with."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin

from panda3d.core import TextureStage

from diedie.campaign.attempt import Stars
from diedie.match.game import CellState
from diedie.tower.dice import Colour
from diedie.ui import assets, theme
from diedie.ui.canvas import Action, Canvas
from diedie.ui.faces import BLEED, COLUMNS, MARK_STROKES, PIP_PLACES, ROWS, Mark, board_tile
from diedie.ui.flat import Rect, Spot
from diedie.ui.lettering import Style
from diedie.ui.theme import Paint

BANNER = Style(38, is_bold=True)
HEADING = Style(26, is_bold=True)
LEAD = Style(21, is_bold=True)
LABEL = Style(18, is_bold=True)
TAG = Style(14, is_bold=True)
BODY = Style(17)
SMALL = Style(15)


def panel(canvas: Canvas, area: Rect, colour: Paint = theme.PANEL) -> None:
    canvas.box(area, colour, 14)
    canvas.hotspot(area)


def button(
    canvas: Canvas, area: Rect, label: str, action: Action, key: str = "", is_main: bool = False, note: str = ""
) -> None:
    face, ink = (theme.GOLD, theme.INK) if is_main else (theme.CARD, theme.CREAM)
    if canvas.hotspot(area, action, is_main=is_main):
        face = theme.mixed(face, theme.CREAM, 0.4 if is_main else 0.16)
    canvas.box(area.moved(0, 3), theme.mixed(face, theme.INK, 0.6) if is_main else theme.SHADE, 11)
    canvas.box(area, face, 11)
    x, y = area.middle
    soft = theme.mixed(ink, face, 0.28)
    width = canvas.lettering.width(label, LABEL) + 9 + canvas.lettering.width(key, TAG)
    if note:
        taken = canvas.text(label, (area.x + 16, y), LEAD, ink, most=area.width * 0.6).right
        canvas.text(note, (area.right - 14, y), SMALL, soft, align=1, most=area.right - taken - 26)
    elif key and width <= area.width - 10:
        canvas.text(key, (canvas.text(label, (x - width / 2, y), LABEL, ink).right + 9, y + 1), TAG, soft)
    else:
        style = canvas.lettering.largest(label, area.width - 12, LABEL, TAG)
        canvas.text(label, (x, y), style, ink, align=0.5, most=area.width - 12)


def choices(canvas: Canvas, area: Rect, options: Sequence[tuple[str, Action]], chosen: int) -> float:
    """Buttons of which one is down: tabs, or the values of a setting. They may take more rows; gives their bottom."""
    widths = [canvas.lettering.width(label, LABEL) for label, _ in options]
    rows, pitch = even_rows([width + 20 for width in widths], area.width - 8), area.height - 8
    whole = area._replace(height=8 + pitch * len(rows))
    canvas.box(whole, theme.SHADE, 12)
    for depth, row in enumerate(rows):
        x, padding = area.x + 4, (area.width - 8 - sum(widths[number] for number in row)) / len(row)
        for number in row:
            (label, action), tab = options[number], Rect(x, area.y + 4 + pitch * depth, widths[number] + padding, pitch)
            if canvas.hotspot(tab, action) or number == chosen:
                canvas.box(tab, theme.GOLD if number == chosen else theme.FAINT, 9)
            canvas.text(label, tab.middle, LABEL, theme.INK if number == chosen else theme.CREAM, align=0.5)
            x = tab.right
    return whole.bottom


def even_rows(widths: Sequence[float], room: float) -> list[range]:
    """The fewest rows, of about as many things each, in which these fit."""
    for count in range(1, len(widths) + 1):
        rows = [range(ceil(len(widths) * row / count), ceil(len(widths) * (row + 1) / count)) for row in range(count)]
        if all(sum(widths[number] for number in row) <= room for row in rows):
            break
    return rows


def meter(canvas: Canvas, area: Rect, share: float, colour: Paint) -> None:
    canvas.box(area, theme.TRACK, area.height / 2)
    if share > 1e-12:
        canvas.box(area._replace(width=max(area.height, area.width * min(share, 1))), colour, area.height / 2)


def star(canvas: Canvas, middle: Spot, radius: float, colour: Paint, points: int = 5, waist: float = 0.5) -> None:
    spokes = [(pi * corner / points, radius * (waist if corner % 2 else 1)) for corner in range(2 * points)]
    canvas.polygon(
        [(middle[0] + length * sin(turn), middle[1] - length * cos(turn)) for turn, length in spokes], colour
    )


def stars(canvas: Canvas, middle: Spot, radius: float, earned: Stars) -> None:
    for place, kind in enumerate(Stars, start=-1):
        at = middle[0] + place * radius * 2.25, middle[1]
        # A missing star is smaller as well as darker, so it needs no colour to tell.
        star(canvas, at, *((radius, theme.GOLD) if kind in earned else (radius * 0.75, theme.FAINT)))


def pointer_mark(canvas: Canvas, middle: Spot, size: float, colour: Paint) -> None:
    """A triangle that points right: "then", or "play"."""
    x, y = middle
    canvas.polygon([(x - size * 0.4, y - size / 2), (x + size * 0.5, y), (x - size * 0.4, y + size / 2)], colour)


def die(canvas: Canvas, middle: Spot, size: float, colour: Colour) -> None:
    x, y = middle
    face, ink = Rect(x - size / 2, y - size / 2, size, size), theme.PIPS[colour]
    paint = theme.DICE_FOR[canvas.overlay.settings.vision][colour]
    canvas.box(face.moved(0, size * 0.06), theme.mixed(paint, theme.INK, 0.5), size * 0.2)
    canvas.box(face, paint, size * 0.2)
    if colour is Colour.WHITE:
        canvas.disc(middle, size * 0.26, ink)
        canvas.disc(middle, size * 0.225, paint)
        star(canvas, middle, size * 0.36, ink, points=4, waist=0.33)
    else:
        for across, up in PIP_PLACES[colour.limit]:
            canvas.disc(
                (x + across * size * 0.25, y - up * size * 0.25), size * (0.15 if colour.limit == 1 else 0.098), ink
            )


def mark(canvas: Canvas, middle: Spot, size: float, kind: Mark) -> None:
    (x, y), (colour, ink) = middle, theme.MARKS[kind]
    canvas.box(Rect(x - size / 2, y - size / 2, size, size), colour, size * 0.15)
    for ends in MARK_STROKES[kind]:
        start, end = ((x + across * size, y - up * size) for across, up in ends)
        canvas.line(start, end, size * 0.15, ink)


def board_die(canvas: Canvas, middle: Spot, size: float, face: int, state: CellState, colour: Paint) -> None:
    """The very face that the tray shows."""
    part = canvas.picture(
        Rect(middle[0] - size / 2, middle[1] - size / 2, size, size), assets.texture("faces"), size / 7
    )
    row, column = divmod(board_tile(face, state), COLUMNS)
    part.set_tex_scale(TextureStage.get_default(), (1 - 2 * BLEED) / COLUMNS, (1 - 2 * BLEED) / ROWS)
    part.set_tex_offset(TextureStage.get_default(), (column + BLEED) / COLUMNS, (row + BLEED) / ROWS)
    part.set_color_scale(colour)
