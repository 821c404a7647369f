"""This panel names the balance in a word, and shows the footing from above."""

from collections.abc import Sequence

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.lattice import Floats
from diedie.tower.level import Luck
from diedie.tower.rules import Game, Outcome
from diedie.tower.scoring import CREAKING
from diedie.tower.structure import Structure
from diedie.tower.tipping import tipping_margin
from diedie.ui.art import colours
from diedie.ui.scene.tower.strain import STRAIN_BEGINS, footprint_of, slide_of
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG
from diedie.words import tr_as

_HEIGHTS = 122, 104  # of the panel, usually and with large text
_CAPTION = 28  # of that height


def _balance_of(game: Game) -> tuple[str, Rgba]:
    if game.outcome is Outcome.FELL:
        return tr_as("the tower's balance", "Toppled"), theme.BAD
    balance = game.structure.balance
    if game.outcome is Outcome.SHATTERED and balance is not Balance.STEADY:
        return tr_as("the tower's balance", "Unsteady"), theme.BAD
    if balance is Balance.STEADY and game.structure.margin <= CREAKING:
        return tr_as("the tower's balance", "Creaking"), theme.BAD
    if balance is Balance.STEADY and tipping_margin(game.structure) < STRAIN_BEGINS:
        return tr_as("the tower's balance", "Leaning"), theme.WARY
    coming = () if game.is_over else (game.structure.after_next_thaw, game.structure.after_next_gust)
    if balance is Balance.STEADY and any(later and later.balance is not Balance.STEADY for later in coming):
        return tr_as("the tower's balance", "Falls later"), theme.WARY
    words = {
        Balance.STEADY: tr_as("the tower's balance", "Steady"),
        Balance.TEETER: tr_as("the tower's balance", "Teetering"),
        Balance.TOPPLE: tr_as("the tower's balance", "Braced"),
    }
    return words[balance], colours.BALANCE[balance]


def paint_balance(canvas: Canvas, game: Game, above: Rect) -> Rect:
    """Paint the panel below another, with room for the top view, and return its area."""
    layout, (word, colour) = TowerLayout.of(canvas), _balance_of(game)
    area = column_below(canvas, above).take(_HEIGHTS[layout.is_compact])
    widgets.panel(canvas, area)
    canvas.text(word, (area.middle[0], area.bottom - _CAPTION / 2 - 2), TAG, colour, align=0.5, most=area.width - 8)
    return area


def paint_top_view(
    canvas: Canvas, game: Game, panel: Rect, yaw: float, centres: Sequence[tuple[float, float, float]] = ()
) -> None:
    """Paint the footing from above, turned as the camera is, with the centre of mass and where the move may take it.

    Before a thaw only the footing that will remain is shaded. A ring shows where the next gust will push the weight.
    """
    structure, area = game.structure, panel._replace(y=panel.y + 8, height=panel.height - 8 - _CAPTION)
    radius, (_, colour) = area.height / 2, _balance_of(game)
    canvas.disc(area.middle, radius, theme.faded(theme.FAINT, 0.4))
    if not structure.has_footing:
        return
    thawed, blown = (None, None) if game.is_over else (structure.after_next_thaw, structure.after_next_gust)
    corners, weight = footprint_of(structure), _plumb_foot(structure)
    pushed = _plumb_foot(blown) if blown and blown.has_footing else weight
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    reach = max(1.2, np.abs((np.vstack([corners, weight, pushed]) - middle) @ (1, 1j)).max())

    def on_screen(places: Floats) -> list[Point2D]:
        points = (places.reshape(-1, 2) - middle) @ (1, 1j) * np.exp(-1j * np.radians(yaw)) * 0.82 * radius / reach
        points /= np.maximum(1, np.abs(points) / radius)
        return [(area.middle[0] + point.real, area.middle[1] - point.imag) for point in points.tolist()]

    _paint_footing(
        canvas, on_screen(corners), theme.faded(colours.ICE, 0.7) if thawed else colour, is_shaded=not thawed
    )
    if thawed and thawed.footing.corners:
        _paint_footing(canvas, on_screen(footprint_of(thawed)), theme.GOOD, is_shaded=True)
    centre, ring = on_screen(np.array([weight, pushed]))
    if blown and blown.has_footing:
        canvas.line(centre, ring, 2, _readiness(blown))
        canvas.disc(ring, 7, _readiness(blown))
        canvas.disc(ring, 4.5, theme.INK)
    canvas.disc(centre, 6.5, theme.INK)
    canvas.disc(centre, 4.5, theme.CREAM)
    ahead = structure.ahead
    slide = np.array(ahead.ground.pull) * (ahead.resting_rows[0] or structure.resting_rows[0])
    for x, z, chance in centres:
        (spot,), is_steady = on_screen((x, z) - slide), Balance.at(ahead.footing.margin(x, z)) is Balance.STEADY
        size = 2.6 if game.level.luck is Luck.WORST else 1.4 + 2.6 * chance**0.5
        canvas.disc(spot, size, theme.HINT if is_steady else theme.BAD)


def _plumb_foot(structure: Structure) -> Floats:
    foot: Floats = structure.plumb_point - slide_of(structure)
    return foot


def _readiness(later: Structure) -> Rgba:
    return theme.GOOD if later.balance is Balance.STEADY else theme.BAD


def _paint_footing(canvas: Canvas, outline: list[Point2D], colour: Rgba, is_shaded: bool) -> None:
    if is_shaded:
        canvas.polygon(outline, theme.faded(colour, 0.25))
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        canvas.line(start, end, 2 if is_shaded else 1.2, colour)
