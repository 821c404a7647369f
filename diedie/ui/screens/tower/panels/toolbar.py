"""These few small buttons undo, give a hint, show everything else, and leave."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, radians, sin

from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG
from diedie.words import joined

_HEIGHT, _ROW_HEIGHT = 50, 30
_LABEL = TAG._replace(size=12.5)
_LABEL_GAP = 4  # or long labels read as one word


def _paint_undo(canvas: Canvas, middle: Point2D, colour: Rgba) -> None:
    x, y = middle
    arc = [(x + 2 + 5.5 * cos(radians(turn)), y + 2 + 5.5 * sin(radians(turn))) for turn in range(-90, 91, 30)]
    for start, end in pairwise([(x - 3, y - 3.5), *arc, (x - 4, y + 7.5)]):
        canvas.line(start, end, 2.4, colour)
    canvas.polygon([(x - 9, y - 3.5), (x - 2.5, y - 8.5), (x - 2.5, y + 1.5)], colour)


def _paint_bulb(canvas: Canvas, middle: Point2D, colour: Rgba) -> None:
    x, y = middle
    canvas.disc((x, y - 2.5), 6.5, colour)
    canvas.line((x - 2, y + 7), (x + 2, y + 7), 3, colour)


def _paint_info(canvas: Canvas, middle: Point2D, colour: Rgba) -> None:
    x, y = middle
    canvas.disc(middle, 8.5, colour)
    canvas.disc((x, y - 4), 1.5, theme.INK)
    canvas.line((x, y), (x, y + 4), 2.6, theme.INK)


def _paint_lines(canvas: Canvas, middle: Point2D, colour: Rgba) -> None:
    x, y = middle
    for down in (-5.5, 0, 5.5):
        canvas.line((x - 7, y + down), (x + 7, y + down), 2.4, colour)


_ICONS: dict[Command, Callable[[Canvas, Point2D, Rgba], None]] = {
    Command.UNDO: _paint_undo,
    Command.HINT: _paint_bulb,
    Command.INFO: _paint_info,
    Command.MENU: _paint_lines,
}


def paint_toolbar(canvas: Canvas, keys: Sequence[KeyAction], others: Sequence[Command], keymap: Keymap | None) -> Rect:
    """Paint the buttons at the top of the right column, and return their area.

    Each of `others` has a row of its own. Given a `keymap`, the buttons show their keys in place of their pictures.
    """
    right, by_command = TowerLayout.of(canvas).right, {key.command: key for key in keys if key.label}
    small, wide = ([by_command[each] for each in group if each in by_command] for group in (_ICONS, others))
    area = right._replace(height=_HEIGHT + _ROW_HEIGHT * len(wide))
    widgets.panel(canvas, area)
    # A long label takes some of its neighbours' room.
    widths = [max(canvas.typesetter.width(key.label, _LABEL), (area.width - 8) / len(small)) for key in small]
    tile = Rect(area.x + 4, area.y + 3, 0, _HEIGHT - 6)
    for key, width in zip(small, widths, strict=True):
        tile = tile._replace(x=tile.right, width=width * (area.width - 8) / sum(widths))
        colour, is_pointed = _paint_face(canvas, tile, key)
        if name := keymap and keymap.name(key.command):
            widgets.key_cap(canvas, (tile.middle[0], tile.y + 15), name, most=tile.width)
        else:
            _ICONS[key.command](canvas, (tile.middle[0], tile.y + 15), theme.GOLD if is_pointed else colour)
        under = tile.middle[0], tile.bottom - 9
        canvas.text(key.label, under, _LABEL, colour, align=0.5, most=tile.width - _LABEL_GAP)
    for depth, key in enumerate(wide):
        row = Rect(area.x + 4, area.y + _HEIGHT - 3 + depth * _ROW_HEIGHT, area.width - 8, _ROW_HEIGHT)
        words = joined([key.label, keymap.name(key.command)], "  ") if keymap else key.label
        canvas.text(words, row.middle, _LABEL, _paint_face(canvas, row, key)[0], align=0.5, most=row.width)
    return area


def _paint_face(canvas: Canvas, area: Rect, key: KeyAction) -> tuple[Rgba, bool]:
    """Make the area a button, and return the colour of its label and whether it is pointed at."""
    if is_pointed := bool(key.action) and canvas.hotspot(area, key.action, is_tab_stop=False, subject=key.command):
        canvas.box(area, theme.FAINT, 11)
    return theme.CREAM if key.action else theme.mixed(theme.CREAM, theme.SHEET, 0.6), is_pointed
