"""This panel tells how the pointed move's mean points add up, from the dice and from each scoring rule."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from diedie.tower.forecast.preview import Preview
from diedie.ui.screens.tower.odds import POSSIBLE
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import number, percent, tr

_TENTHS_BELOW = 10  # as the mean itself is written
_MILLION = 1_000_000


class ShareRow(NamedTuple):
    name: str
    chance: str  # that it acts, unless it is certain to
    figure: str


def share_rows(preview: Preview, names: Mapping[str, str]) -> list[ShareRow]:
    """Give a row for the dice, and one for each scoring rule that may act, in the order in which they act.

    It is the running sum that is rounded, so that the figures add up to the mean as the tag gives it.
    """
    shares = [each for each in preview.shares if each.chance > POSSIBLE or not each.source]
    if len(shares) < 2:
        return []
    digits = int(preview.points[1] < _TENTHS_BELOW)
    sums = [round(each, digits) for each in accumulate((share.points for share in shares), initial=0.0)]
    sums[-1] = round(preview.points[1], digits)
    gains = (_written(after - before, digits, "+") for before, after in pairwise(sums[1:]))
    rules = (
        ShareRow(names[source], percent(chance) if chance < 1 - POSSIBLE else "", gain)
        for (source, _, chance), gain in zip(shares[1:], gains, strict=True)
    )
    return [ShareRow(tr("Dice"), "", _written(sums[1], digits)), *rules]


def _written(points: float, digits: int, sign: str = "") -> str:
    if abs(points) >= _MILLION:
        # Translators: M is short for million.
        return tr("{millions}M", millions=number(points / _MILLION, sign + ",.1f"))
    return number(points, f"{sign},.{digits if round(points, digits) % 1 else 0}f")


def paint_shares(canvas: Canvas, rows: Sequence[ShareRow], above: Rect) -> None:
    """Paint the panel below another. A rule's chance to act is left out where its row has no room for it."""
    layout, typesetter = TowerLayout.of(canvas), canvas.typesetter
    style, height = (SMALL._replace(size=13), 14.5) if layout.is_compact else (SMALL._replace(size=14), 19)
    with column_below(canvas, above).panel(theme.PANEL, layout.pad) as column:
        column.y -= 5
        if not layout.is_compact:
            column.heading(tr("How the average adds up"), theme.MUTED, TAG)
        for name, chance, figure in rows:
            row = column.take(height, gap=0)
            y, colour = row.middle[1], theme.BAD if figure.startswith("-") else theme.GOLD
            right = canvas.text(figure, (row.right, y), style._replace(is_bold=True), colour, align=1).x - 4
            fitting = typesetter.largest(name, right - row.x, style, style._replace(size=11))
            x = canvas.text(name, (row.x, y), fitting, most=right - row.x).right + 6
            if x + typesetter.width(chance, style) <= right:
                canvas.text(chance, (x, y), style, theme.MUTED)
