"""This panel shows the total, the target and the turns left in a game for points, and points fly to it."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from diedie.tower.rules import Game
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.tower.payout import Payment
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import counted

_RISE, _RISE_SECONDS, _DROP = 26, 0.25, 70  # the distances are in points
_LARGE_SHARE = 0.1  # of the target, from which a payment is written larger


class FlyingPoints(NamedTuple):
    text: str
    start: Point2D
    is_large: bool
    payment: Payment  # a copy, so that the canvas sees it change


def score_area(layout: HudLayout) -> Rect:
    return layout.top_right(154, 92) if layout.is_compact else layout.top_right(176, 120)


def paint_score(canvas: Canvas, game: Game, total: int, par: int | None) -> None:
    """Paint the panel with `total`, which lags behind the game's points while it climbs."""
    layout, target = HudLayout.of(canvas.overlay), game.level.goal.target or 0
    area, typesetter = score_area(layout), canvas.typesetter
    x, width = area.x + layout.pad, area.width - 2 * layout.pad
    total_y, target_y, meter_y, turns_y = (
        area.y + down for down in ((21, 44, 56, 76) if layout.is_compact else (30, 59, 74, 99))
    )
    widgets.panel(canvas, area)
    styles = (BANNER, HEADING, LEAD, LABEL, TAG)[layout.is_compact :]
    # The size suits the widest total of as many digits, so that it does not flicker while the total climbs.
    style = typesetter.largest(f"{total:,}".translate(str.maketrans("123456789", "0" * 9)), width, *styles)
    canvas.text(f"{total:,}", (x, total_y), style, theme.GOOD if total >= target else theme.GOLD)
    wordings = f"of {counted(target, 'point')}", f"of {target:,}"
    words = next((each for each in wordings if typesetter.width(each, SMALL) <= width), wordings[-1])
    canvas.text(words, (x, target_y), SMALL, theme.MUTED)
    widgets.meter(canvas, Rect(x, meter_y, width, 7), total / target, theme.GOOD if total >= target else theme.GOLD)
    words, colour = _turns_left(game)
    taken = canvas.text(words, (x, turns_y), typesetter.largest(words, width, TAG, TAG._replace(size=12)), colour)
    if par and taken.width + 6 + typesetter.width(f"Par {par:,}", SMALL) <= width:
        canvas.text(f"Par {par:,}", (x + width, turns_y), SMALL, theme.MUTED, align=1)


def _turns_left(game: Game) -> tuple[str, Rgba]:
    left = (game.level.most_turns or 0) - game.turns
    if left == 1 and not game.is_over:
        return "Last turn", theme.WARY
    return f"{counted(left, 'turn')} left", theme.MUTED if game.is_over else theme.CREAM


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
    layout, starts = HudLayout.of(canvas.overlay), list[Rect]()
    end_x, end_y = score_area(layout).x + 45, score_area(layout).y + 26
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
