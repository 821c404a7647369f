"""The one set of widgets that every screen is painted with."""

from collections.abc import Sequence
from math import cos, pi, sin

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
LABEL = Style(18, is_bold=True)
TAG = Style(14, is_bold=True)
BODY = Style(17)
SMALL = Style(15)
KEY_BAR_HEIGHT = 58


def panel(canvas: Canvas, area: Rect, colour: Paint = theme.PANEL) -> None:
    canvas.box(area, colour, 14)
    canvas.hotspot(area)


def sheet(canvas: Canvas, title: str, close: Action, width: float, height: float) -> Rect:
    """A dialog in the middle of a dimmed screen. Gives the area below its title."""
    whole = canvas.whole
    area = Rect((whole.width - width) / 2, (whole.height - height) / 2, width, height)
    canvas.box(whole.inset(-4), theme.SHADE, 1)
    canvas.hotspot(whole)
    canvas.box(area.inset(-1.5), theme.faded(theme.GOLD, 0.3), 21)
    canvas.box(area, theme.SHEET, 20)
    canvas.text(title, (area.x + 28, area.y + 42), Style(32, is_bold=True))
    button(canvas, Rect(area.right - 148, area.y + 22, 120, 40), "Close", close, key="Esc")
    return Rect(area.x + 28, area.y + 80, width - 56, height - 104)


def button(
    canvas: Canvas, area: Rect, label: str, action: Action, key: str = "", is_main: bool = False, note: str = ""
) -> None:
    face, ink = (theme.GOLD, theme.INK) if is_main else (theme.CARD, theme.CREAM)
    if canvas.hotspot(area, action):
        face = theme.mixed(face, theme.CREAM, 0.4 if is_main else 0.16)
    canvas.box(area.moved(0, 3), theme.mixed(face, theme.INK, 0.6) if is_main else theme.SHADE, 11)
    canvas.box(area, face, 11)
    x, y = area.middle
    soft = theme.mixed(ink, face, 0.28)
    if note or area.width > 260:
        taken = canvas.text(label, (area.x + 20, y), Style(21, is_bold=True), ink).right
        canvas.text(note, (area.right - 18, y), SMALL, soft, align=1, most=area.right - taken - 34)
    elif key:
        width = canvas.lettering.width(label, LABEL) + 9 + canvas.lettering.width(key, TAG)
        canvas.text(key, (canvas.text(label, (x - width / 2, y), LABEL, ink).right + 9, y + 1), TAG, soft)
    else:
        canvas.text(label, (x, y), LABEL, ink, align=0.5, most=area.width - 12)


def choices(canvas: Canvas, area: Rect, options: Sequence[tuple[str, Action]], chosen: int) -> None:
    """A row of buttons of which one is down: tabs, or the values of a setting."""
    canvas.box(area, theme.SHADE, 12)
    widths = [canvas.lettering.width(label, LABEL) for label, _ in options]
    x, padding = area.x + 4, (area.width - 8 - sum(widths)) / len(options)
    for number, ((label, action), width) in enumerate(zip(options, widths, strict=True)):
        tab = Rect(x, area.y + 4, width + padding, area.height - 8)
        if canvas.hotspot(tab, action) or number == chosen:
            canvas.box(tab, theme.GOLD if number == chosen else theme.FAINT, 9)
        canvas.text(label, tab.middle, LABEL, theme.INK if number == chosen else theme.CREAM, align=0.5)
        x = tab.right


def key_bar(canvas: Canvas, keys: Sequence[tuple[str, str, Action | None]], mouse: str) -> None:
    """The strip along the bottom. Each key is a button too, and is dimmed while it would do nothing."""
    whole, lettering = canvas.whole, canvas.lettering
    strip = Rect(-4, whole.bottom - KEY_BAR_HEIGHT, whole.width + 8, KEY_BAR_HEIGHT + 4)
    canvas.box(strip, theme.PANEL, 1)
    canvas.hotspot(strip)
    caps = [max(22, lettering.width(key, TAG) + 12) for key, _, _ in keys]
    widths = [cap + lettering.width(label, SMALL) + 24 for cap, (_, label, _) in zip(caps, keys, strict=True)]
    x, y = (whole.width - sum(widths)) / 2, strip.y + 19
    for (key, label, action), cap, width in zip(keys, caps, widths, strict=True):
        area, strength = Rect(x, y - 15, width, 30), 1 if action else 0.4
        if action and canvas.hotspot(area, action):
            canvas.box(area, theme.FAINT, 8)
        canvas.box(Rect(x + 8, y - 11, cap, 22), theme.faded(theme.CREAM, 0.9 * strength), 5)
        canvas.text(key, (x + 8 + cap / 2, y), TAG, theme.INK, align=0.5)
        canvas.text(label, (x + cap + 14, y), SMALL, theme.faded(theme.CREAM, strength))
        x += width
    canvas.text(mouse, (whole.width / 2, strip.y + 45), Style(14), theme.MUTED, align=0.5)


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
    canvas.box(face.moved(0, size * 0.06), theme.mixed(theme.DICE[colour], theme.INK, 0.5), size * 0.2)
    canvas.box(face, theme.DICE[colour], size * 0.2)
    if colour is Colour.WHITE:
        canvas.disc(middle, size * 0.26, ink)
        canvas.disc(middle, size * 0.225, theme.DICE[colour])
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
