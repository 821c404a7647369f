"""In a game for points, each payment appears over its die and flies to the total."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.tower.payout import Payment
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import HEADING, LABEL, TAG

_RISE, _RISE_SECONDS, _DROP = 26, 0.25, 70  # the distances are in points
_LARGE_SHARE = 0.1  # of the target, from which a payment is written larger


class FlyingPoints(NamedTuple):
    text: str
    start: Point2D
    is_large: bool
    payment: Payment  # a copy, so that the canvas sees it change


def flying_points(scene: LevelScene, reduced_motion: bool) -> list[FlyingPoints]:
    """List the payments that are under way, each starting a little above its die."""
    flying, level = list[FlyingPoints](), scene.level
    for payment in scene.payout.payments:
        _, cell, points = payment.fill
        risen = 1.0 if reduced_motion else 1 - (1 - min(1.0, max(0.0, payment.age) / _RISE_SECONDS)) ** 3
        x, y = scene.camera.on_screen(np.array(level.lattice.middle(cell)))
        is_large = points >= _LARGE_SHARE * (level.goal.target or 0)
        flying.append(FlyingPoints(f"+{points:,}", (x, y - _RISE * risen), is_large, replace(payment)))
    return flying


def paint_flying(canvas: Canvas, flying: list[FlyingPoints]) -> None:
    """Paint each payment over its die, on its way to the total, or dropping if it is lost."""
    layout, starts = TowerLayout.of(canvas), list[Rect]()
    end_x, end_y = layout.left.x + 45, layout.left.y + 56
    # The last to leave is placed first, so that none moves when an earlier one has gone.
    for text, (x, y), is_large, payment in reversed(flying):
        style = (HEADING, LABEL, TAG)[layout.is_compact + (not is_large)]
        width, height = canvas.typesetter.width(text, style) + 16, style.size + 6
        area, flown = Rect(x - width / 2, y - height / 2, width, height), payment.flown
        while any(map(area.meets, starts)):
            area = area.moved(0, -6)
        starts.append(area.inset(-2))
        if payment.is_lost:
            area, face, alpha = area.moved(0, _DROP * flown**2), theme.MUTED, 1 - flown
        else:
            area = area.moved((end_x - x) * flown**2.5, (end_y - area.middle[1]) * flown**1.5)
            face, alpha = theme.GOLD, min(1.0, 8 * (1 - flown))
        if payment.age >= 0:
            canvas.box(area.inset(-2), theme.faded(theme.INK, alpha), height)
            canvas.box(area, theme.faded(face, alpha), height)
            canvas.text(text, area.middle, style, theme.faded(theme.INK, alpha), align=0.5)
