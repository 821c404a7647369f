"""These panels lie round a tower, both in play and in replays."""

from typing import NamedTuple

from diedie.profile.settings import Vision
from diedie.tower.dead_ends import is_short_of_room
from diedie.tower.level import Level
from diedie.tower.rules import Game
from diedie.ui.art import icons
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.tower import piece_bar
from diedie.ui.screens.tower.balance_panel import balance_area, paint_balance
from diedie.ui.screens.tower.deal import paint_deal
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG


class Figures(NamedTuple):
    """The panels show these facts, which a `Game` does not hold."""

    par: int | None = None  # in place of the level's
    best_height: int | None = None  # where height is the score
    has_seed: bool = True


def clear_of(layout: HudLayout, level: Level) -> Rect:
    """Return the part of the window that the panels leave for the tower."""
    clear = layout.clear_of(balance_area(layout, level))
    bar = (piece_bar.CHIP_HEIGHT + 12) * piece_bar.is_needed(level)
    return clear._replace(y=clear.y + bar, height=clear.height - bar)


def paint_game(canvas: Canvas, game: Game, figures: Figures, can_be_won: bool, vision: Vision) -> None:
    layout, level = HudLayout.of(canvas.overlay), game.level
    paint_balance(canvas, layout, game)
    if level.supply.size:
        return
    paint_deal(canvas, layout, game, vision)
    area, is_short = layout.below(balance_area(layout, level), 0), is_short_of_room(game.structure)
    outer = Column(canvas, area.x, area.y, area.width)
    if level.goal.has_finish:
        _paint_room(outer, layout, game)
        _paint_figures(outer, layout, game, figures, can_be_won)
    elif game.is_over:
        with outer.panel(theme.PANEL, layout.pad) as column:
            column.y -= 4
            _paint_seed(column, game, figures)
        return
    elif is_short:
        _paint_room(outer, layout, game)
    if layout.is_compact and is_short:
        return  # the warning has taken the deck's room
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        canvas.text("Deck", (column.x, column.take(16, gap=0).middle[1]), SMALL, theme.MUTED)
        icons.deck(column, level.supply.entries, vision)


def _paint_figures(outer: Column, layout: HudLayout, game: Game, figures: Figures, can_be_won: bool) -> None:
    level, height, turn = game.level, game.structure.height, game.turns + (not game.is_over)
    rows = {
        "Turn": f"{turn} of {level.most_turns}" if level.most_turns else turn,
        "Par": figures.par or level.par,
        "Height": f"{height} of {level.goal_height}" if can_be_won and not level.finish else height,
        "Best": figures.best_height,
    }
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        for name, value in rows.items():
            if value is not None:
                column.figure(name, str(value), 22 if layout.is_compact else 28)
        _paint_seed(column, game, figures)


def _paint_seed(column: Column, game: Game, figures: Figures) -> None:
    row, seed = column.take(22, gap=-2), game.seed.removeprefix("daily/") if figures.has_seed else "the server's"
    column.canvas.text("Seed", (row.x, row.middle[1]), SMALL, theme.MUTED)
    column.canvas.text(seed, (row.right, row.middle[1]), SMALL, theme.MUTED, align=1, most=row.width - 38)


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
