"""The progress of a game for points: the total, the target and the turns left, and the points that fly to the total."""

import numpy as np

from diedie.tower.rules import Game
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import counted

_RISE, _RISE_SECONDS, _DROP = 26, 0.25, 70  # the distances are in points
_LARGE_SHARE = 0.1  # of the target, from which a payment is written larger

FlyingText = tuple[str, Point2D, TextStyle, Rgba]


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


def flying_texts(scene: LevelScene, layout: HudLayout, reduced_motion: bool) -> list[FlyingText]:
    """Place each payment that has appeared: over its die, on its way to the total, or dropping if it is lost."""
    texts, area, target = list[FlyingText](), score_area(layout), scene.level.goal.target or 0
    end = np.array([area.x + 45, area.y + 26])
    for payment in scene.payout.payments:
        if payment.age < 0:
            continue
        (_, cell, points), flown = payment.fill, payment.flown
        risen = 1.0 if reduced_motion else 1 - (1 - min(1.0, payment.age / _RISE_SECONDS)) ** 3
        spot = np.array(scene.camera.on_screen(np.array(scene.level.lattice.middle(cell)))) - (0, _RISE * risen)
        if payment.is_lost:
            spot[1] += _DROP * flown**2
        else:
            spot += (end - spot) * (flown**2.5, flown**1.5)
        colour = theme.faded(theme.MUTED, 1 - flown) if payment.is_lost else theme.GOLD
        style = HEADING if points >= _LARGE_SHARE * target else LABEL
        texts.append((f"+{points:,}", (float(spot[0]), float(spot[1])), style, colour))
    return texts


def paint_flying(canvas: Canvas, texts: list[FlyingText]) -> None:
    for text, (x, y), style, colour in texts:
        width, height = canvas.typesetter.width(text, style) + 16, style.size + 6
        canvas.box(Rect(x - width / 2, y - height / 2, width, height), theme.faded(theme.PANEL, colour[3]), height / 2)
        canvas.text(text, (x, y), style, colour, align=0.5)
