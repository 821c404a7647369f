"""An object explains itself on a small card while the pointer or the keyboard's focus is on it."""

from typing import NamedTuple

from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BODY, LABEL, SMALL

_WIDTH, _PAD, _GAP = 290, 12, 12


class Tooltip(NamedTuple):
    """A hotspot that has this as its subject gets a card. Any part of it may be empty."""

    title: str = ""
    text: str = ""
    note: str = ""  # what a click would do
    objection: str = ""  # why a click would be refused


class TooltipLayer:
    """Shows the tooltip of whatever is pointed at. Make it after the canvases that it must cover."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._canvas = screen, screen.new_canvas()

    def show(self) -> None:
        for canvas in self._screen.canvases:
            if (spot := canvas.pointed()) and isinstance(spot.subject, Tooltip) and any(spot.subject):
                self._canvas.show(paint_tooltip, spot.subject, spot.area.moved(*canvas.origin))
                return
        self._canvas.clear()


def explain(canvas: Canvas, area: Rect, tooltip: Tooltip) -> bool:
    """Give a tooltip to something that has no action, and return whether it is pointed at."""
    return canvas.hotspot(area, _stay, subject=tooltip)


def _stay() -> None:
    """Do nothing. Only a hotspot with an action can take the keyboard's focus."""


def paint_tooltip(canvas: Canvas, tooltip: Tooltip, beside: Rect) -> None:
    whole, typesetter = canvas.whole, canvas.typesetter
    styles = LABEL, SMALL if canvas.overlay.is_compact else BODY, SMALL, SMALL
    colours = theme.GOLD, theme.CREAM, theme.MUTED, theme.BAD
    parts = [
        (typesetter.wrapped(text, style, _WIDTH, most_lines=6), style, colour)
        for text, style, colour in zip(tooltip, styles, colours, strict=True)
        if text
    ]
    width = max(typesetter.width(line, style) for lines, style, _ in parts for line in lines) + 2 * _PAD
    height = sum(len(lines) * style.leading + 2 for lines, style, _ in parts) + 2 * _PAD - 6
    is_above = beside.y - _GAP - height > 4
    x = min(max(beside.middle[0] - width / 2, 6), whole.width - width - 6)
    area = Rect(x, beside.y - _GAP - height if is_above else beside.bottom + _GAP, width, height)
    tip_x = min(max(beside.middle[0], area.x + 22), area.right - 22)
    edge, way = (area.bottom, 1) if is_above else (area.y, -1)
    canvas.box(area.inset(-2).moved(0, 4), theme.SHADE, 14)
    canvas.polygon([(tip_x - 10, edge), (tip_x + 10, edge), (tip_x, edge + 10 * way)], theme.GOLD)
    canvas.box(area.inset(-1.5), theme.GOLD, 13)
    canvas.box(area, theme.SHEET, 12)
    y = area.y + _PAD - 2
    for lines, style, colour in parts:
        y = canvas.lines(lines, (area.middle[0], y), style, colour, align=0.5) + 2
