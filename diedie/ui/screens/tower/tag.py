"""This tag sums up the pointed cell's odds beside the tower."""

from collections.abc import Sequence

import numpy as np

from diedie.tower.dead_ends import SHORT_OF_ROOM
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Floats
from diedie.tower.structure import Structure
from diedie.ui.screens.tower.odds import Chance, pay_text, room_colour, room_text
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG

_PAD, _GAP, _ROW = 10, 10, 19
_STEP = 22  # points between the places that are tried


TagRow = list[tuple[str, Rgba]]


def tag_rows(structure: Structure, chances: Sequence[Chance], preview: Preview | None) -> list[TagRow]:
    """Choose the tag's words. In a game for points the pay comes first, and the rest only when it matters."""
    has_finish = structure.level.goal.has_finish
    always = ("Shatter", "Fall", "Finish") if has_finish else ()
    words = [
        (f"{each.name} {each.text}", each.colour) for each in chances if each.chance > 1e-12 or each.name in always
    ]
    rows = [words] if len(words) <= 3 else [words[:2], words[2:]]
    if preview and not has_finish:
        rows = _pay_rows(*preview.points) + rows
    if preview and (has_finish or preview.open_cells <= SHORT_OF_ROOM):
        after = preview.open_cells
        rows.append([(f"Open cells {len(structure.open)}, then {room_text(after)}", room_colour(after))])
    return list(filter(None, rows))


def _pay_rows(least: int, mean: float, most: int) -> list[TagRow]:
    if least == most:
        return [[(f"Pays {most:,}", theme.GOLD) if most else ("Pays nothing", theme.MUTED)]]
    return [[(f"Pays {pay_text(mean)} on average", theme.GOLD)], [(f"From {least:,} to {most:,}", theme.MUTED)]]


def paint_tag(canvas: Canvas, rows: Sequence[TagRow]) -> Rect:
    """Paint the tag at the canvas's origin, and return its area."""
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
    """Return the top left of the nearest place that covers the fewest squares, each given as x, y and half a side."""
    spans = ((within.x, within.right - size.width), (within.y, within.bottom - size.height))
    x, y = (each.ravel() for each in np.meshgrid(*(np.arange(low, max(low, high) + 1, _STEP) for low, high in spans)))
    across, down = x + size.width / 2, y + size.height / 2
    reach = squares[:, 2:]
    covers = (np.abs(across - squares[:, :1]) < reach + size.width / 2) & (
        np.abs(down - squares[:, 1:2]) < reach + size.height / 2
    )
    best = np.lexsort([np.hypot(across - near[0], 1.5 * (down - near[1])), covers.sum(axis=0)])[0]
    return float(x[best]), float(y[best])
