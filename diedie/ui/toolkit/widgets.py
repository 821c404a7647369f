"""Every screen is painted with these widgets."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import ceil, cos, pi, sin

from panda3d.core import Texture, TextureStage

from diedie.ui.engine.gamepads import PadButton
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.pad_symbols import SYMBOL_OF, symbol
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.theme import Rgba

BANNER = TextStyle(38, is_bold=True)
HEADING = TextStyle(26, is_bold=True)
LEAD = TextStyle(21, is_bold=True)
LABEL = TextStyle(18, is_bold=True)
TAG = TextStyle(14, is_bold=True)
BODY = TextStyle(17)
SMALL = TextStyle(15)


def panel(canvas: Canvas, area: Rect, colour: Rgba = theme.PANEL) -> None:
    canvas.box(area, colour, 14)
    canvas.hotspot(area)


def button_face(canvas: Canvas, area: Rect, action: Action, is_main: bool = False) -> tuple[Rgba, Rgba]:
    """Paint an empty button, and return the colours for its label and for its smaller text."""
    face, ink = (theme.GOLD, theme.INK) if is_main else (theme.CARD, theme.CREAM)
    if canvas.hotspot(area, action, is_main=is_main):
        face = theme.mixed(face, theme.CREAM, 0.4 if is_main else 0.16)
    canvas.box(area.moved(0, 3), theme.mixed(face, theme.INK, 0.6) if is_main else theme.SHADE, 11)
    canvas.box(area, face, 11)
    return ink, theme.mixed(ink, face, 0.28)


def button(
    canvas: Canvas, area: Rect, label: str, action: Action, key: str = "", is_main: bool = False, note: str = ""
) -> None:
    (ink, soft), (x, y) = button_face(canvas, area, action, is_main), area.middle
    if canvas.overlay.is_on_pad:
        key = _on_a_pad(key, has_focus=(pointed := canvas.pointed()) is not None and pointed.area == area)
    width = canvas.typesetter.width(label, LABEL) + 9 + canvas.typesetter.width(key, TAG)
    if note:
        taken = canvas.text(label, (area.x + 16, y), LEAD, ink, most=area.width * 0.6).right
        canvas.text(note, (area.right - 14, y), SMALL, soft, align=1, most=area.right - taken - 26)
    elif key and width <= area.width - 10:
        canvas.text(key, (canvas.text(label, (x - width / 2, y), LABEL, ink).right + 9, y + 1), TAG, soft)
    else:
        style = canvas.typesetter.largest(label, area.width - 12, LABEL, TAG)
        canvas.text(label, (x, y), style, ink, align=0.5, most=area.width - 12)


def _on_a_pad(key: str, has_focus: bool) -> str:
    """Return the symbol for the gamepad's button that does what one of the menus' own keys does, if any does."""
    if key in ("Enter", "Space") and has_focus:
        return symbol(PadButton.A)
    return symbol(PadButton.B) if key == "Esc" else key if key in SYMBOL_OF else ""


def link(canvas: Canvas, area: Rect, label: str, action: Action, style: TextStyle = LABEL) -> None:
    """Paint a button that is only text until it is pointed at, for an action that should not catch the eye."""
    if is_pointed := canvas.hotspot(area, action):
        canvas.box(area, theme.FAINT, 9)
    canvas.text(label, area.middle, style, theme.GOLD if is_pointed else theme.CREAM, align=0.5, most=area.width - 2)


def key_cap(canvas: Canvas, middle: Point2D, name: str, most: float) -> None:
    """Paint the name of a key on a small cap, over any other shapes. A gamepad's symbol needs no cap."""
    if not name or name in SYMBOL_OF:
        canvas.text(name, middle, TAG, align=0.5)
        return
    style = TAG._replace(size=12)
    width = min(most, max(17, canvas.typesetter.width(name, style) + 8))
    with canvas.over_pictures():
        canvas.box(Rect(middle[0] - width / 2, middle[1] - 8, width, 16), theme.CREAM, 4)
    canvas.text(name, middle, style, theme.INK, align=0.5, most=most)


def side_shade(canvas: Canvas, right: float) -> None:
    """Darken the scene from the left edge to about `right`, as a background for a column of widgets."""
    # The two parts meet on a whole pixel, or the seam would show.
    seam, height = round((right - 60) * canvas.overlay.scale) / canvas.overlay.scale, canvas.whole.height + 8
    dark = theme.faded(theme.PANEL, 0.88)
    canvas.gradient(Rect(-4, -4, seam + 4, height), theme.PANEL, dark)
    canvas.gradient(Rect(seam, -4, 190, height), dark, theme.faded(dark, 0))


def postcard(
    canvas: Canvas, area: Rect, image: Texture, shade: float = 0, radius: float = 10, detail: float | None = None
) -> None:
    """Fill the area with an image that is three times as wide as high, cutting off what does not fit.

    Given a `detail`, it zooms in on that part of the image, from 0 for the left to 1 for the right.
    """
    width, along = max(area.width, 3 * area.height), 0.5
    if detail is not None:
        width, along = 1.7 * width, detail
    spread = Rect(area.x - along * (width - area.width), area.middle[1] - width / 6, width, width / 3)
    part = canvas.picture(area, image, radius, spread)
    part.clear_texture()
    part.set_texture(_opaque(), image)
    if shade:
        with canvas.over_pictures():
            canvas.box(area, (*theme.SHADE[:3], shade), radius)


@cache
def _opaque() -> TextureStage:
    """Return a texture stage that ignores the texture's alpha, which holds gloss in the scene's textures."""
    stage = TextureStage("opaque")
    stage.set_combine_rgb(TextureStage.CM_replace, TextureStage.CS_texture, TextureStage.CO_src_color)
    stage.set_combine_alpha(TextureStage.CM_replace, TextureStage.CS_primary_color, TextureStage.CO_src_alpha)
    return stage


def choices(
    canvas: Canvas, area: Rect, options: Sequence[tuple[str, Action]], chosen: int, are_stops: bool = True
) -> float:
    """Paint a row of tabs or of a setting's values, with one chosen. It may wrap, so return the y of its bottom."""
    widths = [canvas.typesetter.width(label, LABEL) for label, _ in options]
    rows, pitch = even_rows([width + 20 for width in widths], area.width - 8), area.height - 8
    whole = area._replace(height=8 + pitch * len(rows))
    canvas.box(whole, theme.SHADE, 12)
    for depth, row in enumerate(rows):
        x, padding = area.x + 4, (area.width - 8 - sum(widths[number] for number in row)) / len(row)
        for number in row:
            (label, action), tab = options[number], Rect(x, area.y + 4 + pitch * depth, widths[number] + padding, pitch)
            if canvas.hotspot(tab, action, are_stops) or number == chosen:
                canvas.box(tab, theme.GOLD if number == chosen else theme.FAINT, 9)
            canvas.text(label, tab.middle, LABEL, theme.INK if number == chosen else theme.CREAM, align=0.5)
            x = tab.right
    return whole.bottom


def even_rows(widths: Sequence[float], room: float) -> list[range]:
    """Split items of these widths into the fewest rows that fit the room, with about as many items in each."""
    for count in range(1, len(widths) + 1):
        rows = [range(ceil(len(widths) * row / count), ceil(len(widths) * (row + 1) / count)) for row in range(count)]
        if all(sum(widths[number] for number in row) <= room for row in rows):
            break
    return rows


def meter(canvas: Canvas, area: Rect, share: float, colour: Rgba) -> None:
    canvas.box(area, theme.TRACK, area.height / 2)
    if share > 1e-12:
        canvas.box(area._replace(width=max(area.height, area.width * min(share, 1))), colour, area.height / 2)


def figure_tile(canvas: Canvas, area: Rect, name: str, figure: str, style: TextStyle, name_style: TextStyle) -> None:
    x, y = area.middle
    canvas.box(area, theme.CARD, 12)
    fitting = canvas.typesetter.largest(figure, area.width - 12, style, style._replace(size=0.8 * style.size))
    canvas.text(figure, (x, y - name_style.size * 0.7), fitting, theme.GOLD, align=0.5, most=area.width - 12)
    canvas.text(name, (x, y + style.size * 0.6), name_style, align=0.5, most=area.width - 8)


def star(canvas: Canvas, middle: Point2D, radius: float, colour: Rgba, points: int = 5, waist: float = 0.5) -> None:
    spokes = [(pi * corner / points, radius * (waist if corner % 2 else 1)) for corner in range(2 * points)]
    canvas.polygon(
        [(middle[0] + length * sin(turn), middle[1] - length * cos(turn)) for turn, length in spokes], colour
    )


def pointer_mark(canvas: Canvas, middle: Point2D, size: float, colour: Rgba) -> None:
    """Paint a triangle that points right, to mean "then" or "play"."""
    x, y = middle
    canvas.polygon([(x - size * 0.4, y - size / 2), (x + size * 0.5, y), (x - size * 0.4, y + size / 2)], colour)


def padlock(canvas: Canvas, middle: Point2D, size: float, colour: Rgba) -> None:
    x, y = middle
    arch = [(x + size * 0.24 * cos(pi * step / 6), y - size * (0.22 + 0.24 * sin(pi * step / 6))) for step in range(7)]
    for start, end in pairwise([(arch[0][0], y), *arch, (arch[-1][0], y)]):
        canvas.line(start, end, size * 0.12, colour)
    canvas.box(Rect(x - size * 0.4, y - size * 0.1, size * 0.8, size * 0.6), colour, size * 0.12)
    canvas.disc((x, y + size * 0.2), size * 0.09, theme.INK)
