"""This module describes the pointed move of a puzzle, which has no odds."""

from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.forecast.preview import Preview
from diedie.tower.level import Level
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import LABEL, SMALL, TAG


def paint_move(canvas: Canvas, level: Level, cell_odds: CellOdds | None, preview: Preview | None, key: str) -> None:
    """Describe the pointed move in the panel that other levels use for the odds."""
    layout = HudLayout.of(canvas.overlay)
    area = layout.below(layout.deal, 0)
    with Column(canvas, area.x, area.y, area.width).panel(theme.PANEL, layout.pad) as column:
        column.y -= 5
        if not (cell_odds and preview):
            column.heading(f"Point at a cell, or use {key}", theme.MUTED, TAG)
            column.y -= 6
            return
        if preview.ways > 1:
            column.heading(f"It can go {preview.ways:,} ways", theme.WARY, LABEL)
            column.paragraph("You will get the worst.", SMALL, theme.MUTED)
        else:
            column.heading("Forced" if preview.steps else "No cascade", theme.GOOD, LABEL)
            column.paragraph("It has one way to go." if preview.steps else "Just the one die.", SMALL, theme.MUTED)
        if level.goal.target:
            least, _, most = preview.points
            pays = f"It pays {least:,} to {most:,}." if least < most else f"It pays {most:,}."
            column.paragraph(pays if most else "It pays nothing.", SMALL, theme.GOLD if most else theme.MUTED)
        if cell_odds.shatter > 1e-12:
            column.paragraph("The glass will break.", SMALL, theme.BAD)
        elif cell_odds.fall > 1e-12:
            column.paragraph("The tower will fall." if cell_odds.settled else "The tower may fall.", SMALL, theme.BAD)
        column.y -= 8
