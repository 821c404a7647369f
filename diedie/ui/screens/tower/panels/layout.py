"""The panels keep to a column at each side of the window, so that the tower has the whole of its height."""

from typing import NamedTuple

from diedie.ui.screens import key_bar
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect

_REMARK_HEIGHT = 56  # kept free below the tower, for a line or two of text


class TowerLayout(NamedTuple):
    """This gives the two columns in a window of some size. Large text leaves little room, so they are then narrower."""

    whole: Rect
    is_compact: bool

    @classmethod
    def of(cls, canvas: Canvas) -> "TowerLayout":
        return cls(canvas.whole, canvas.overlay.is_compact)

    @property
    def edge(self) -> float:
        """This is the space round the panels, and between them."""
        return 8 if self.is_compact else 12

    @property
    def pad(self) -> float:
        """This is the space inside a panel."""
        return 10 if self.is_compact else 12

    @property
    def left(self) -> Rect:
        return Rect(self.edge, self.edge, 204 if self.is_compact else 216, self.whole.height - 2 * self.edge)

    @property
    def right(self) -> Rect:
        width = 160
        return self.left._replace(x=self.whole.right - self.edge - width, width=width)

    def clear(self, has_key_bar: bool = False) -> Rect:
        """Return the part of the window that no panel ever covers."""
        x, top = self.left.right + self.edge, 22
        bottom = self.whole.bottom - _REMARK_HEIGHT - key_bar.HEIGHT * has_key_bar
        return Rect(x, top, self.right.x - self.edge - x, bottom - top)


def column_below(canvas: Canvas, above: Rect) -> Column:
    """Begin a column as wide as that panel, a gap below it."""
    return Column(canvas, above.x, above.bottom + (6 if canvas.overlay.is_compact else 8), above.width)
