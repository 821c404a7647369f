"""This panel names the balance in a word, and shows the footing from above."""

from collections.abc import Sequence

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.lattice import Floats, Lattice
from diedie.tower.level import Level, Luck
from diedie.tower.rules import Game, Outcome
from diedie.tower.structure import Structure
from diedie.ui.art import colours
from diedie.ui.scene.tower.strain import NEAR_MISS, footprint_of, slide_of
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.tower.score_panel import score_area
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import LABEL, SMALL


def balance_area(layout: HudLayout, level: Level) -> Rect:
    if level.goal.target:
        return layout.below(score_area(layout), 104 if layout.is_compact else 164)
    return layout.top_right(154, 124) if layout.is_compact else layout.top_right(176, 204)


def shown_margin(structure: Structure) -> float:
    """A wall cannot tip across itself, so its margin is measured along it."""
    if structure.level.lattice is Lattice.CUBE or structure.ground.pull[1] or not structure.has_footing:
        return structure.margin
    x, ends = structure.plumb_point[0], [x for x, _ in structure.footing.corners]
    return min(x - min(ends), max(ends) - x)


def _balance_of(game: Game) -> tuple[str, Rgba]:
    if game.outcome is Outcome.FELL:
        return "Toppled", theme.BAD
    balance = game.structure.balance
    if game.outcome is Outcome.SHATTERED and balance is not Balance.STEADY:
        return "Unsteady", theme.BAD
    if balance is Balance.STEADY and game.structure.margin < NEAR_MISS:
        return "Creaking", theme.WARY
    words = {Balance.STEADY: "Steady", Balance.TEETER: "Teetering", Balance.TOPPLE: "Braced"}
    return words[balance], colours.BALANCE[balance]


def paint_balance(canvas: Canvas, layout: HudLayout, game: Game) -> None:
    area, (word, colour) = balance_area(layout, game.level), _balance_of(game)
    y = area.bottom - layout.pad - 5
    widgets.panel(canvas, area)
    canvas.text("Balance", (area.x + layout.pad, area.y + layout.pad + 2), SMALL, theme.MUTED)
    canvas.text(word, (area.x + layout.pad, y), LABEL._replace(size=16) if layout.is_compact else LABEL, colour)
    if game.structure.has_footing:
        canvas.text(f"{shown_margin(game.structure):+.2f}", (area.right - layout.pad, y), SMALL, theme.MUTED, align=1)


def paint_top_view(canvas: Canvas, game: Game, yaw: float, centres: Sequence[tuple[float, float, float]] = ()) -> None:
    """Paint the footing from above, turned as the camera is, with the centre of mass and where the move may take it.

    Before a thaw only the footing that will remain is shaded. A ring shows where the next gust will push the weight.
    """
    layout, structure = HudLayout.of(canvas.overlay), game.structure
    whole = balance_area(layout, game.level)
    area = whole._replace(y=whole.y + layout.pad + 6, height=whole.height - 2 * layout.pad - 18)
    radius, (_, colour) = area.height * 0.46, _balance_of(game)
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
        _paint_footing(canvas, on_screen(footprint_of(thawed)), _readiness(thawed), is_shaded=True)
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
