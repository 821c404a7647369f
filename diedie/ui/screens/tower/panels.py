"""The panels round a tower game, shared by play and replays."""

import numpy as np

from diedie.profile.settings import Vision
from diedie.tower.balance import Balance
from diedie.tower.rules import Game, Outcome
from diedie.ui.art import colours, icons
from diedie.ui.scene.level_scene import NEAR_MISS
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import counted


def clear_of(layout: HudLayout) -> Rect:
    return layout.clear_of(_balance_area(layout))


def paint_game(canvas: Canvas, game: Game, best_height: int | None, has_seed: bool, vision: Vision) -> None:
    """`best_height` is given where height is the score."""
    layout, level, height = HudLayout.of(canvas.overlay), game.level, game.structure.height
    _paint_deal(canvas, layout, game, vision)
    _paint_balance(canvas, layout, game)
    turn, area = game.turns + (not game.is_over), layout.below(_balance_area(layout), 0)
    figures = {
        "Turn": f"{turn} of {level.turn_limit}" if level.turn_limit else turn,
        "Par": level.par,
        "Height": f"{height} of {level.goal_height}" if best_height is None and not level.finish else height,
        "Best": best_height,
    }
    with Column(canvas, area.x, area.y, area.width).panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        for name, value in figures.items():
            if value is not None:
                column.figure(name, str(value), 22 if layout.is_compact else 28)
        row, seed = column.take(22, gap=-2), game.seed.removeprefix("daily/") if has_seed else "the server's"
        canvas.text("Seed", (row.x, row.middle[1]), SMALL, theme.MUTED)
        canvas.text(seed, (row.right, row.middle[1]), SMALL, theme.MUTED, align=1, most=row.width - 38)


def _paint_deal(canvas: Canvas, layout: HudLayout, game: Game, vision: Vision) -> None:
    if not (colour := game.dealt):
        return
    area, size = layout.deal, 44 if layout.is_compact else 58
    x, y = area.x + layout.pad, area.y + layout.pad + size / 2 - 1
    widgets.panel(canvas, area)
    icons.die(canvas, (x + size / 2, y), size, colour, vision)
    beside, limit = x + size + layout.gap + 4, f"up to {counted(colour.limit, 'neighbour')}"
    canvas.text(colour.title(), (beside, y - 12), LEAD if layout.is_compact else HEADING)
    canvas.text(limit, (beside, y + size / 4 + 1), SMALL._replace(size=14), theme.MUTED)
    spawns, y = colour.chain[1:], area.bottom - layout.pad - 9
    canvas.text("then spawns" if spawns else "spawns nothing", (x, y - 26), TAG, theme.MUTED)
    pitch = (area.width - 2 * layout.pad - 28) / 4
    for step, spawned in enumerate(spawns):
        icons.die(canvas, (x + 14 + step * pitch, y), 24 if layout.is_compact else 27, spawned, vision)
        if step:
            widgets.pointer_mark(canvas, (x + 14 + (step - 0.5) * pitch, y + 1), 8, theme.MUTED)


def _balance_area(layout: HudLayout) -> Rect:
    return layout.top_right(154, 130) if layout.is_compact else layout.top_right(176, 192)


def _balance_of(game: Game) -> tuple[str, Rgba]:
    if game.outcome is Outcome.FELL:
        return "Toppled", theme.BAD
    balance = game.structure.balance
    if balance is Balance.STEADY and game.structure.margin < NEAR_MISS:
        return "Creaking", theme.WARY
    words = {Balance.STEADY: "Steady", Balance.TEETER: "Teetering", Balance.TOPPLE: "Braced"}
    return words[balance], colours.BALANCE[balance]


def _paint_balance(canvas: Canvas, layout: HudLayout, game: Game) -> None:
    area, (word, colour) = _balance_area(layout), _balance_of(game)
    y = area.bottom - layout.pad - 5
    widgets.panel(canvas, area)
    canvas.text(word, (area.x + layout.pad, y), LABEL._replace(size=16) if layout.is_compact else LABEL, colour)
    canvas.text(f"{game.structure.margin:+.2f}", (area.right - layout.pad, y), SMALL, theme.MUTED, align=1)


def paint_top_view(canvas: Canvas, game: Game, yaw: float) -> None:
    """The footing and the centre of mass from above, turned as the camera is."""
    layout, structure = HudLayout.of(canvas.overlay), game.structure
    area = _balance_area(layout)._replace(height=_balance_area(layout).height - 28)
    x, _, z = structure.centre_of_mass
    corners, radius = np.array(structure.footing.corners), area.height * 0.43
    points = (np.vstack([corners, (x, z)]) - (corners.min(axis=0) + corners.max(axis=0)) / 2) @ (1, 1j)
    points *= np.exp(-1j * np.radians(yaw)) * 0.82 * radius / max(1.2, np.abs(points).max())
    *outline, centre = [(area.middle[0] + point.real, area.middle[1] - point.imag) for point in points.tolist()]
    _, colour = _balance_of(game)
    canvas.disc(area.middle, radius, theme.faded(theme.FAINT, 0.4))
    canvas.polygon(outline, theme.faded(colour, 0.25))
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        canvas.line(start, end, 2, colour)
    canvas.disc(centre, 7, theme.INK)
    canvas.disc(centre, 5, theme.CREAM)
