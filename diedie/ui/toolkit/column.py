"""This module lays widgets out downwards in a given width, so that a screen fits at any text size."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BODY, LABEL, LEAD, SMALL, TAG

Value = TypeVar("Value")

GAP = 10


class ButtonSpec(NamedTuple):
    label: str
    action: Action
    key: str = ""
    is_main: bool = False


class Column:
    """A column is an upright strip of a canvas. Its `y` moves down as things are added."""

    def __init__(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        self.canvas, self.x, self.y, self.width = canvas, x, y, width

    def take(self, height: float, gap: float = GAP) -> Rect:
        area = Rect(self.x, self.y, self.width, height)
        self.y += height + gap
        return area

    def heading(self, text: str, colour: Rgba = theme.GOLD, style: TextStyle = LEAD) -> None:
        area = self.take(style.leading, gap=4)
        self.canvas.text(text, (area.x, area.middle[1]), style, colour, most=area.width)

    def paragraph(self, text: str, style: TextStyle = BODY, colour: Rgba = theme.CREAM, most_lines: int = 8) -> None:
        lines, style = self.canvas.typesetter.block(text, style, self.width, most_lines)
        if lines:
            self.y = self.canvas.lines(lines, (self.x, self.y), style, colour) + style.size / 2

    def figure(self, name: str, value: str, height: float = 26, colour: Rgba = theme.CREAM) -> None:
        """Add a row with a name on the left and its value on the right."""
        area = self.take(height, gap=0)
        # A long name gives way to its value, but keeps at least half of the row.
        most = max(area.width - self.canvas.typesetter.width(value, TAG) - 9, area.width / 2)
        room = area.right - self.canvas.text(name, (area.x, area.middle[1]), SMALL, theme.MUTED, most=most).right - 8
        style = self.canvas.typesetter.largest(value, room, LABEL, TAG)
        self.canvas.text(value, (area.right, area.middle[1]), style, colour, align=1, most=room)

    def buttons(self, buttons: Sequence[ButtonSpec], height: float = 44, gap: float = GAP) -> None:
        """Add buttons side by side in as few rows as they fit, stretched to fill each row."""
        widths = [self.canvas.typesetter.width(each.label + " " + each.key, LABEL) + 12 + gap for each in buttons]
        for row in widgets.even_rows(widths, self.width + gap):
            area, spare = self.take(height, gap), (self.width + gap - sum(widths[each] for each in row)) / len(row)
            for number in row:
                area = area._replace(width=widths[number] + spare - gap)
                widgets.button(self.canvas, area, *buttons[number])
                area = area.moved(area.width + gap, 0)

    def choices(self, options: Mapping[str, Value], chosen: Value, choose: Callable[[Value], object]) -> None:
        actions = [(label, partial(choose, value)) for label, value in options.items()]
        place = next((place for place, value in enumerate(options.values()) if value == chosen), -1)
        self.y = widgets.choices(self.canvas, self.take(44), actions, place) + GAP

    def grid(self, count: int, least_width: float, height: float, gap: float = 8) -> list[Rect]:
        across = max(1, int((self.width + gap) // (least_width + gap)))
        width, tiles = (self.width + gap) / across - gap, list[Rect]()
        for first in range(0, count, across):
            row = self.take(height, gap)._replace(width=width)
            tiles += [row.moved(place * (width + gap), 0) for place in range(min(across, count - first))]
        return tiles

    def beside(self, shares: Sequence[float], least_width: float = 0, gap: float = 20) -> Iterator["Column"]:
        """Yield columns side by side, with widths in proportion to `shares`. Fill each before taking the next.

        If this column is narrower than `least_width`, they come one below another instead.
        """
        if self.width < least_width:
            yield from (self for _ in shares)
            return
        x, top, unit = self.x, self.y, (self.width - gap * (len(shares) - 1)) / sum(shares)
        for share in shares:
            yield (column := Column(self.canvas, x, top, share * unit))
            x, self.y = x + column.width + gap, max(self.y, column.y)

    @contextmanager
    def panel(self, colour: Rgba = theme.CARD, pad: float = 14, rim: Rgba | None = None) -> Iterator["Column"]:
        """Yield a column inside a panel, which is painted as tall as whatever is put in it."""
        bookmark, inner = self.canvas.bookmark(), Column(self.canvas, self.x + pad, self.y + pad, self.width - 2 * pad)
        yield inner
        area = self.take(inner.y - self.y + pad - 4, gap=min(GAP, pad - 4))
        with self.canvas.painting_under(bookmark):
            if rim:
                self.canvas.box(area.inset(-2), rim, 16)
            widgets.panel(self.canvas, area, colour)
