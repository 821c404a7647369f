"""The gist of the pointed cell's odds, beside the tower."""

from collections.abc import Sequence

import numpy as np

from diedie.tower.lattice import Floats
from diedie.ui.screens.tower.odds import Chance, room_colour, room_text
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import TAG

_PAD, _GAP, _ROW = 10, 10, 19
_STEP = 22  # points between the places that are tried


def paint_tag(canvas: Canvas, chances: Sequence[Chance], open_now: int, open_after: float | None) -> Rect:
    """At the canvas's origin. Gives its size."""
    shown = [each for each in chances if each.chance > 1e-12 or each.name in ("Shatter", "Fall", "Finish")]
    words = [(f"{each.name} {each.text}", each.colour) for each in shown]
    rows = [words] if len(words) <= 3 else [words[:2], words[2:]]
    if open_after is not None:
        rows.append([(f"Open cells {open_now}, then {room_text(open_after)}", room_colour(open_after))])
    bookmark, width = canvas.bookmark(), 0.0
    for number, row in enumerate(rows):
        x = float(_PAD)
        for text, colour in row:
            x = canvas.text(text, (x, 14 + _ROW * number), TAG, colour).right + _GAP
        width = max(width, x - _GAP + _PAD)
    area = Rect(0, 0, width, 9 + _ROW * len(rows))
    with canvas.painting_under(bookmark):
        canvas.box(area, theme.PANEL, 12)
    return area


def clear_place(size: Rect, near: Point2D, within: Rect, squares: Floats) -> Point2D:
    """The top left of the nearest place that covers the fewest of these squares: (x, y, half of the side)."""
    spans = ((within.x, within.right - size.width), (within.y, within.bottom - size.height))
    x, y = (each.ravel() for each in np.meshgrid(*(np.arange(low, max(low, high) + 1, _STEP) for low, high in spans)))
    across, down = x + size.width / 2, y + size.height / 2
    reach = squares[:, 2:]
    covers = (np.abs(across - squares[:, :1]) < reach + size.width / 2) & (
        np.abs(down - squares[:, 1:2]) < reach + size.height / 2
    )
    best = np.lexsort([np.hypot(across - near[0], 1.5 * (down - near[1])), covers.sum(axis=0)])[0]
    return float(x[best]), float(y[best])
