"""Notices are short messages at the top of whatever screen is open."""

from collections import deque
from typing import NamedTuple

from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas, Overlay
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba

_WIDTH = 480


class Notice(NamedTuple):
    text: str
    colour: Rgba
    heading: str = ""


class Notices:
    """Notices show one at a time, each for as long as it takes to read, below any trouble that lasts."""

    def __init__(self, overlay: Overlay) -> None:
        self.canvas = Canvas(overlay, depth=2)
        self._waiting: deque[Notice] = deque()
        self._shown_for = 0.0
        self.bottom = 0.0  # of those that are shown, so that nothing else lies under them

    def tell(self, text: str, colour: Rgba = theme.CREAM) -> None:
        if (notice := Notice(text, colour)) not in self._waiting:
            self._waiting.append(notice)

    def announce(self, heading: str, text: str) -> None:
        """Show good news at once in large letters, ahead of any notices that are waiting."""
        self._waiting = deque(
            [Notice(text, theme.GOLD, heading), *(each for each in self._waiting if not each.heading)]
        )
        self._shown_for = 0.0

    def update(self, seconds: float, trouble: str, progress: str = "") -> None:
        if self._waiting:
            self._shown_for += seconds
            if self._shown_for > 2.5 + len(self._waiting[0].text) / 12:
                self._waiting.popleft()
                self._shown_for = 0.0
        shown = [each for each in (Notice(trouble, theme.WARY), Notice(progress, theme.CREAM)) if each.text]
        self.bottom = self.canvas.show(_paint, [*shown, *list(self._waiting)[:1]])


def _paint(canvas: Canvas, notices: list[Notice]) -> float:
    """Paint the notices one below another, and return the y below the last."""
    y, x, style = 12.0, canvas.whole.width / 2 + 20, widgets.SMALL
    room = min(_WIDTH, canvas.whole.width - 390)  # between the panels
    for text, colour, heading in notices:
        lines = canvas.typesetter.wrapped(text, style, room - 32, most_lines=8)
        large = canvas.typesetter.largest(heading, room - 48, widgets.BANNER, widgets.HEADING)
        head = large.leading if heading else 0
        width = (
            max(canvas.typesetter.width(heading, large) + 16, *(canvas.typesetter.width(line, style) for line in lines))
            + 32
        )
        area = Rect(x - width / 2, y, width, head + len(lines) * style.leading + 16)
        canvas.box(area.inset(-1.5), colour, 13)
        canvas.box(area, theme.SHEET, 12)
        if heading:
            canvas.text(heading, (x, y + 8 + head / 2), large, align=0.5, most=room - 48)
        canvas.lines(lines, (x, y + 8 + head), style, colour, align=0.5)
        y = area.bottom + 8
    return y
