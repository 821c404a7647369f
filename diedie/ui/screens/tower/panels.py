"""The panels round a tower game, shared by play and replays."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np

from diedie.profile.settings import Vision
from diedie.tower.balance import Balance
from diedie.tower.dead_ends import is_short_of_room
from diedie.tower.dice import Colour
from diedie.tower.lattice import Lattice
from diedie.tower.rules import Game, Outcome
from diedie.tower.structure import Structure
from diedie.ui.art import colours, icons
from diedie.ui.scene.level_scene import NEAR_MISS
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import counted


def clear_of(layout: HudLayout) -> Rect:
    return layout.clear_of(_balance_area(layout))


def paint_game(canvas: Canvas, game: Game, best_height: int | None, has_seed: bool, vision: Vision) -> None:
    """`best_height` is given where height is the score."""
    layout, level, height = HudLayout.of(canvas.overlay), game.level, game.structure.height
    _paint_balance(canvas, layout, game)
    if level.puzzle:
        return
    _paint_deal(canvas, layout, game, vision)
    turn, area = game.turns + (not game.is_over), layout.below(_balance_area(layout), 0)
    outer = Column(canvas, area.x, area.y, area.width)
    _paint_room(outer, layout, game)
    figures = {
        "Turn": f"{turn} of {level.turn_limit}" if level.turn_limit else turn,
        "Par": level.par,
        "Height": f"{height} of {level.goal_height}" if best_height is None and not level.finish else height,
        "Best": best_height,
    }
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        for name, value in figures.items():
            if value is not None:
                column.figure(name, str(value), 22 if layout.is_compact else 28)
        row, seed = column.take(22, gap=-2), game.seed.removeprefix("daily/") if has_seed else "the server's"
        canvas.text("Seed", (row.x, row.middle[1]), SMALL, theme.MUTED)
        canvas.text(seed, (row.right, row.middle[1]), SMALL, theme.MUTED, align=1, most=row.width - 38)
    if layout.is_compact and is_short_of_room(game.structure):
        return  # the warning has taken the deck's room
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        canvas.text("Deck", (column.x, column.take(16, gap=0).middle[1]), SMALL, theme.MUTED)
        icons.deck(column, level.deck, vision)


def _paint_room(outer: Column, layout: HudLayout, game: Game) -> None:
    is_short = is_short_of_room(game.structure) and not game.is_over
    with outer.panel(theme.PANEL, layout.pad, rim=theme.WARY if is_short else None) as column:
        column.y -= 6
        column.figure("Open cells", str(len(game.structure.open)), 22, theme.WARY if is_short else theme.CREAM)
        if is_short:
            warning, y = "Running out of room", column.take(18, gap=0).middle[1]
            style = column.canvas.typesetter.largest(warning, column.width, TAG, TAG._replace(size=12.5))
            column.canvas.text(warning, (column.x, y), style, theme.WARY)
        column.y -= 2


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
    y = area.bottom - layout.pad - 9
    canvas.text("its cascade" if colour.chain[1:] else "no cascade", (x, y - 26), TAG, theme.MUTED)
    paint_cascade(canvas, layout, colour, vision, y)


def paint_cascade(canvas: Canvas, layout: HudLayout, colour: Colour, vision: Vision, y: float) -> None:
    """The dice that follow this one, in a row across the deal's panel."""
    x, pitch = layout.deal.x + layout.pad, (layout.deal.width - 2 * layout.pad - 28) / 4
    for step, spawned in enumerate(colour.chain[1:]):
        icons.die(canvas, (x + 14 + step * pitch, y), 24 if layout.is_compact else 27, spawned, vision)
        if step:
            widgets.pointer_mark(canvas, (x + 14 + (step - 0.5) * pitch, y + 1), 8, theme.MUTED)


def _balance_area(layout: HudLayout) -> Rect:
    return layout.top_right(154, 124) if layout.is_compact else layout.top_right(176, 204)


def shown_margin(structure: Structure) -> float:
    """A wall cannot tip across itself, so its margin is measured along it."""
    if structure.level.lattice is Lattice.CUBE:
        return structure.margin
    x, ends = structure.centre_of_mass[0], [x for x, _ in structure.footing.corners]
    return min(x - min(ends), max(ends) - x)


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
    canvas.text("Balance", (area.x + layout.pad, area.y + layout.pad + 2), SMALL, theme.MUTED)
    canvas.text(word, (area.x + layout.pad, y), LABEL._replace(size=16) if layout.is_compact else LABEL, colour)
    canvas.text(f"{shown_margin(game.structure):+.2f}", (area.right - layout.pad, y), SMALL, theme.MUTED, align=1)


def paint_top_view(canvas: Canvas, game: Game, yaw: float, centres: Sequence[tuple[float, float, float]] = ()) -> None:
    """The footing and the centre of mass from above, turned as the camera is, and where the move may take it."""
    layout, structure = HudLayout.of(canvas.overlay), game.structure
    whole = _balance_area(layout)
    area = whole._replace(y=whole.y + layout.pad + 6, height=whole.height - 2 * layout.pad - 18)
    x, _, z = structure.centre_of_mass
    corners, radius = np.array(structure.footing.corners), area.height * 0.46
    points = (
        np.vstack([corners, (x, z), *(each[:2] for each in centres)]) - (corners.min(axis=0) + corners.max(axis=0)) / 2
    ) @ (1, 1j)
    points *= np.exp(-1j * np.radians(yaw)) * 0.82 * radius / max(1.2, np.abs(points[: len(corners) + 1]).max())
    points /= np.maximum(1, np.abs(points) / radius)
    spots = [(area.middle[0] + point.real, area.middle[1] - point.imag) for point in points.tolist()]
    outline, (centre, *landings) = spots[: len(corners)], spots[len(corners) :]
    _, colour = _balance_of(game)
    canvas.disc(area.middle, radius, theme.faded(theme.FAINT, 0.4))
    canvas.polygon(outline, theme.faded(colour, 0.25))
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        canvas.line(start, end, 2, colour)
    canvas.disc(centre, 6.5, theme.INK)
    canvas.disc(centre, 4.5, theme.CREAM)
    for spot, (x, z, chance) in zip(landings, centres, strict=True):
        is_steady = Balance.at(structure.footing.margin(x, z)) is Balance.STEADY
        canvas.disc(spot, 2.6 if game.level.puzzle else 1.4 + 2.6 * chance**0.5, theme.HINT if is_steady else theme.BAD)


def paint_finish_pointer(canvas: Canvas, spot: Point2D, degrees: int) -> None:
    """At the edge of the view, towards a finish that lies beyond it."""
    (x, y), way = spot, complex(cos(radians(degrees)), sin(radians(degrees)))
    canvas.box(Rect(x - 46, y - 15, 92, 30), theme.PANEL, 15)
    corners = [complex(x - 27, y) + way * each for each in (9, -6 + 7j, -6 - 7j)]
    canvas.polygon([(corner.real, corner.imag) for corner in corners], theme.GOLD)
    canvas.text("Finish", (x - 12, y), TAG, theme.GOLD)


def paint_cell_pointers(canvas: Canvas, clear: Rect, counts: tuple[int, int], show_all: Action) -> None:
    """How many legal cells lie beyond the left of the view, and beyond its right."""
    for side, count in zip((-1, 1), counts, strict=True):
        if count:
            area = Rect(clear.x if side < 0 else clear.right - 96, clear.y + 34, 96, 28)
            x, y = area.middle
            canvas.box(area, theme.CARD if canvas.hotspot(area, show_all, is_stop=False) else theme.PANEL, 14)
            canvas.polygon([(x + side * 40, y), (x + side * 30, y - 6), (x + side * 30, y + 6)], colours.LEGAL)
            canvas.text(counted(count, "cell"), (x - side * 7, y), TAG, colours.LEGAL, align=0.5)
