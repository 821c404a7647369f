"""These panels warn of a lack of room and, on request, give every figure of the game and its deck."""

from typing import NamedTuple

from diedie.profile.settings import Vision
from diedie.tower.dead_ends import is_short_of_room
from diedie.tower.rules import Game
from diedie.tower.tipping import tipping_margin
from diedie.ui.art import icons
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import number, out_of, plural, tr, tr_as


class Figures(NamedTuple):
    """The panels show these facts, which a `Game` does not hold."""

    par: int | None = None  # in place of the level's
    best_height: int | None = None  # where height is the score
    has_seed: bool = True
    is_lost: bool = False  # though the rules let it go on


def is_cramped(game: Game) -> bool:
    """Tell whether the player should be warned of a lack of room. A puzzle is meant to be tight."""
    return not game.is_over and not game.level.supply.size and is_short_of_room(game.structure)


def paint_room(canvas: Canvas, game: Game, above: Rect) -> Rect:
    """Paint the warning below another panel, and return its area."""
    column = column_below(canvas, above)
    area, words = column.take(30), plural(len(game.structure.open), "{count} place left", "{count} places left")
    canvas.box(area, theme.WARY, 14)
    canvas.box(area.inset(2), theme.SHEET, 12)
    canvas.hotspot(area)
    canvas.text(words, area.middle, TAG, theme.WARY, align=0.5, most=area.width - 12)
    return area


def paint_figures(canvas: Canvas, game: Game, above: Rect, figures: Figures, vision: Vision) -> None:
    layout, outer, level = TowerLayout.of(canvas), column_below(canvas, above), game.level
    if level.supply.size:
        return
    turn, height = game.turns + (not game.is_over), game.structure.height
    has_ring = level.goal.has_finish and not level.finish and figures.best_height is None
    rows = {
        tr("Turn"): out_of(turn, level.most_turns) if level.most_turns else turn,
        tr("Par"): figures.par or level.par,
        tr("Height"): out_of(height, level.goal_height) if has_ring else height,
        # Translators: This is the distance from the plumb line to the edge of the footing.
        tr("To the edge"): number(tipping_margin(game.structure), ".2f") if game.structure.has_footing else None,
        tr("Places left"): None if is_cramped(game) else len(game.structure.open),
    }
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        for name, value in rows.items():
            if value is not None:
                column.figure(name, str(value), 19 if layout.is_compact else 25)
        row, seed = (
            column.take(20, gap=0),
            game.seed.removeprefix("daily/") if figures.has_seed else tr_as("seed", "the server's"),
        )
        canvas.text(tr("Seed"), (row.x, row.middle[1]), SMALL, theme.MUTED)
        canvas.text(seed, (row.right, row.middle[1]), SMALL, theme.MUTED, align=1, most=row.width - 40)
        if not layout.is_compact:
            canvas.text(
                tr("The mix of dice"),
                (column.x, column.take(24, gap=0).middle[1] + 2),
                SMALL,
                theme.MUTED,
                most=column.width,
            )
        icons.deck(column, level.supply.entries, vision)
