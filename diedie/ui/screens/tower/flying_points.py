"""In a game for points, each payment appears over its die and flies to the total, or to the turn's subtotal."""

from typing import NamedTuple

import numpy as np

from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.tower.points_count import Payment, Subtotal
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, TAG
from diedie.words import number, tr

_RISE, _RISE_SECONDS, _DROP = 26, 0.25, 70  # the distances are in points
_LARGE_SHARE = 0.1  # of the target, from which a payment is written larger
_SWELL, _SWELL_SECONDS = 9, 0.22  # of the subtotal, as it changes
_SPARKS, _SPARK_SECONDS = 14, 0.9
_HEADLINES = (
    (1.0, tr("All in one turn!")),
    (0.7, tr("Huge turn!")),
    (0.0, tr("Big turn!")),
)  # by the share of the target


class FlyingPoints(NamedTuple):
    payment: Payment
    start: Point2D
    is_large: bool


class Flights(NamedTuple):
    """This is all that is in the air at one moment of a turn's count."""

    dice: list[FlyingPoints]
    is_lost: bool
    gathers: bool  # in a subtotal, even if none has arrived yet
    subtotal: Subtotal | None
    headline: str
    clear: Rect
    is_still: bool


def flying_points(scene: LevelScene, reduced_motion: bool) -> Flights | None:
    """List the payments that are under way, each starting a little above its die."""
    if not (count := scene.payout.count):
        return None
    flying, level = list[FlyingPoints](), scene.level
    for payment in count.payments:
        risen = 1.0 if reduced_motion else 1 - (1 - min(1.0, max(0.0, payment.age) / _RISE_SECONDS)) ** 3
        x, y = scene.camera.on_screen(np.array(level.lattice.middle(payment.cell)))
        is_large = payment.points >= _LARGE_SHARE * (level.goal.target or 0)
        flying.append(FlyingPoints(payment, (x, y - _RISE * risen), is_large))
    headline = next(words for least, words in _HEADLINES if count.share >= least)
    clear = scene.camera.clear
    return Flights(flying, count.is_lost, count.has_subtotal, count.subtotal, headline, clear, reduced_motion)


def paint_flying(canvas: Canvas, flights: Flights) -> None:
    """Paint each payment over its die, on its way, or dropping if it is lost."""
    layout, starts = TowerLayout.of(canvas), list[Rect]()
    # The subtotal lies below the place where a near miss is told.
    total, gathering = (layout.left.x + 45, layout.left.y + 56), (flights.clear.x + 85, flights.clear.y + 145)
    if flights.subtotal:
        area = _paint_subtotal(canvas, flights, flights.subtotal, gathering, total)
        starts += [area] * flights.is_still
    # The last to leave is placed first, so that none moves when an earlier one has gone.
    for payment, start, is_large in reversed(flights.dice):
        text, style = "+" + number(payment.points), (HEADING, LABEL, TAG)[layout.is_compact + (not is_large)]
        area, flown = pill_round(canvas, text, style, start), payment.flown
        while any(map(area.meets, starts)):
            area = area.moved(0, -6)
        starts.append(area.inset(-2))
        if flights.is_lost:
            area, face, alpha = area.moved(0, _DROP * flown**2), theme.MUTED, 1 - flown
        else:
            area = _on_the_way(area, gathering if flights.gathers else total, flown)
            face, alpha = theme.GOLD, min(1.0, 8 * (1 - flown))
        # Text lies over every shape, so a payment must be gone before it reaches the subtotal's figure.
        if payment.age >= 0 and not (flights.subtotal and flown > 0.85):
            paint_pill(canvas, area, text, style, theme.faded(face, alpha))


def pill_round(canvas: Canvas, text: str, style: TextStyle, middle: Point2D) -> Rect:
    """Return the area of a pill that holds this text."""
    width, height = canvas.typesetter.width(text, style) + 16, style.size + 6
    return Rect(middle[0] - width / 2, middle[1] - height / 2, width, height)


def paint_pill(canvas: Canvas, area: Rect, text: str, style: TextStyle, face: Rgba) -> None:
    ink = theme.faded(theme.INK, face[3])
    canvas.box(area.inset(-2), ink, area.height)
    canvas.box(area, face, area.height)
    canvas.text(text, area.middle, style, ink, align=0.5)


def _on_the_way(area: Rect, end: Point2D, flown: float) -> Rect:
    return area.moved((end[0] - area.middle[0]) * flown**2.5, (end[1] - area.middle[1]) * flown**1.5)


def _paint_subtotal(canvas: Canvas, flights: Flights, subtotal: Subtotal, middle: Point2D, total: Point2D) -> Rect:
    """Paint the turn's points so far, with a headline and a burst of sparks if it is big, and return their area."""
    text, is_compact, seconds_big = "+" + number(subtotal.points), canvas.overlay.is_compact, subtotal.seconds_big
    sizes = (BANNER._replace(size=52), BANNER, HEADING)[is_compact + (seconds_big is None) :]
    style = canvas.typesetter.largest("0" * len(text), 240, *sizes)
    area = pill_round(canvas, text, style, middle)
    area = _on_the_way(area._replace(x=max(area.x, flights.clear.x + 4)), total, subtotal.flown)
    swell = 0.0 if flights.is_still else _SWELL * max(0.0, 1 - subtotal.since_change / _SWELL_SECONDS)
    if seconds_big is not None and not flights.is_still:
        _paint_sparks(canvas, area, seconds_big / _SPARK_SECONDS)
    paint_pill(canvas, area.inset(-swell), text, style, theme.faded(theme.GOLD, min(1.0, 8 * (1 - subtotal.flown))))
    if seconds_big is None or subtotal.flown:
        return area
    style = LABEL if is_compact else LEAD
    banner = pill_round(canvas, flights.headline, style, (area.middle[0], area.bottom + style.size / 2 + 7))
    paint_pill(canvas, banner, flights.headline, style, theme.CREAM)
    return Rect(min(area.x, banner.x), area.y, max(area.width, banner.width), banner.bottom - area.y)


def _paint_sparks(canvas: Canvas, area: Rect, progress: float) -> None:
    for index in range(_SPARKS if progress < 1 else 0):
        way, reach = np.exp(2j * np.pi * (index + 0.3) / _SPARKS), (60 + 35 * (index % 3)) * (1 - (1 - progress) ** 3)
        x = area.middle[0] + way.real * (area.width / 2 + reach)
        y = area.middle[1] + way.imag * (area.height / 2 + 0.7 * reach) + 30 * progress**2
        colour = theme.CREAM if index % 2 else theme.GOLD
        widgets.star(canvas, (x, y), 1 + 17 * (1 - progress**2), colour, points=4, waist=0.36)
