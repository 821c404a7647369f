"""This module words the odds, and paints their panel and the legend of their marks."""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.tower.dead_ends import SHORT_OF_ROOM
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.forecast.preview import Preview
from diedie.tower.structure import Structure
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BODY, LABEL, SMALL, TAG
from diedie.words import percent


def fall_text(cell_odds: CellOdds) -> str:
    return percent(cell_odds.fall) if cell_odds.settled else f"at most {percent(cell_odds.fall)}"


def room_text(open_cells: float) -> str:
    return f"{open_cells:.0f}" if open_cells.is_integer() or open_cells >= 100 else f"{open_cells:.1f}"


def room_colour(open_cells: float) -> Rgba:
    return theme.WARY if open_cells <= SHORT_OF_ROOM else theme.CREAM


def risk_colour(chance: float) -> Rgba:
    return theme.GOOD if chance <= 1e-12 else theme.WARY if chance < 0.25 else theme.BAD


def pay_text(points: float) -> str:
    """Write a mean pay. A small one keeps its tenths, and only a move that can pay nothing reads 0."""
    if 1e-12 < points < 0.05:
        return "<0.1"
    return f"{points:,.0f}" if points >= 10 or abs(points - round(points)) < 1e-9 else f"{points:.1f}"


class Chance(NamedTuple):
    """One way in which a turn may end, as a row of the panel."""

    name: str
    text: str
    chance: float
    colour: Rgba


def chances_of(structure: Structure, cell_odds: CellOdds | None, can_be_won: bool) -> tuple[Chance, ...]:
    """List every way that the turn may end, with the win last. Without its odds, the rows have only their names."""
    shown, win = cell_odds or CellOdds(0, 0, 0, settled=True), "Finish" if structure.level.goal.has_finish else "Target"
    rows = [
        *[_danger("Shatter", shown.shatter)] * bool(structure.level.glass),
        _danger("Fall", shown.fall)._replace(text=fall_text(shown)),
        _danger("Seal", shown.sealed),
        *[_danger("Lose a gem", shown.cut_off)] * bool(structure.gems_left),
        *[Chance(win, percent(shown.finish), shown.finish, theme.GOLD if shown.finish else theme.MUTED)] * can_be_won,
    ]
    return tuple(row if cell_odds else Chance(row.name, "", 0, theme.FAINT) for row in rows)


def _danger(name: str, chance: float) -> Chance:
    return Chance(name, percent(chance), chance, risk_colour(chance))


class Mean(NamedTuple):
    """A figure that is averaged over the move's cascades, for the panel's last row."""

    name: str
    text: str
    colour: Rgba


def mean_of(structure: Structure, preview: Preview | None) -> Mean:
    if structure.level.goal.target:
        return Mean("Mean points", pay_text(preview.points[1]) if preview else "", theme.GOLD)
    room = preview.open_cells if preview else 0.0
    return Mean("Open cells after", room_text(room) if preview else "", room_colour(room))


def paint_odds(canvas: Canvas, rows: Sequence[Chance], mean: Mean, keymap: Keymap) -> None:
    layout, is_read = HudLayout.of(canvas.overlay), bool(rows[0].text)
    pitch = min(32, 100 / len(rows)) if layout.is_compact else min(35, 140 / len(rows))
    area = layout.below(layout.deal, pitch * len(rows) + (40 if layout.is_compact else 71))
    x, right = area.x + layout.pad, area.right - layout.pad
    widgets.panel(canvas, area)
    canvas.text(
        "Odds in this cell" if is_read else f"Point at a cell, or use {keymap.name(Command.NEXT_CELL)}",
        (x, area.y + layout.pad + 4),
        TAG,
        theme.MUTED,
        most=right - x,
    )
    for number, (name, text, chance, colour) in enumerate(rows):
        y = area.y + layout.pad + min(30, 14 + pitch / 2) + pitch * number
        canvas.text(name, (x, y), BODY if pitch > 24 else SMALL, theme.CREAM if is_read else theme.MUTED)
        canvas.text(text, (right, y), LABEL if pitch > 24 else TAG, colour, align=1)
        if pitch > 24:
            widgets.meter(canvas, Rect(x, y + min(13, pitch / 2.4), right - x, 5 if pitch > 30 else 3), chance, colour)
    if not layout.is_compact:
        y = area.bottom - layout.pad - 7
        taken = canvas.text(mean.name, (x, y), BODY, theme.CREAM if is_read else theme.MUTED)
        style = canvas.typesetter.largest(mean.text, right - taken.right - 6, LABEL, TAG)
        canvas.text(mean.text, (right, y), style, mean.colour, align=1)
