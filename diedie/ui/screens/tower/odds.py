"""The odds as the player sees them: a panel, and the legend of the marks."""

from diedie.tower.dead_ends import SHORT_OF_ROOM
from diedie.tower.forecast.narrowing import Reading
from diedie.ui.art import icons
from diedie.ui.art.faces import Mark
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BODY, LABEL, TAG
from diedie.words import percent


def fall_text(reading: Reading) -> str:
    return percent(reading.fall) if reading.settled else f"at most {percent(reading.fall)}"


def room_text(open_cells: float) -> str:
    return f"{open_cells:.0f}" if open_cells.is_integer() or open_cells >= 100 else f"{open_cells:.1f}"


def room_colour(open_cells: float) -> Rgba:
    return theme.WARY if open_cells <= SHORT_OF_ROOM else theme.CREAM


def risk_colour(chance: float) -> Rgba:
    return theme.GOOD if chance <= 1e-12 else theme.WARY if chance < 0.25 else theme.BAD


def paint_odds(canvas: Canvas, reading: Reading | None, room: float | None, with_legend: bool, keymap: Keymap) -> None:
    layout = HudLayout.of(canvas.overlay)
    area = layout.below(layout.deal, 136 if layout.is_compact else 176)
    if with_legend:
        _paint_legend(canvas, layout.below(area, 78 if layout.is_compact else 88), layout.pad)
    x, right = area.x + layout.pad, area.right - layout.pad
    widgets.panel(canvas, area)
    canvas.text(
        "Odds in this cell" if reading else f"Point at a cell, or use {keymap.name(Command.NEXT_CELL)}",
        (x, area.y + layout.pad + 4),
        TAG,
        theme.MUTED,
        most=right - x,
    )
    rows: list[tuple[str, str, float, Rgba]] = [(name, "", 0, theme.FAINT) for name in ("Fall", "Seal", "Finish")]
    if reading:
        rows = [
            ("Fall", fall_text(reading), reading.fall, risk_colour(reading.fall)),
            ("Seal", percent(reading.sealed), reading.sealed, risk_colour(reading.sealed)),
            ("Finish", percent(reading.finish), reading.finish, theme.GOLD if reading.finish else theme.MUTED),
        ]
    for number, (name, text, chance, colour) in enumerate(rows):
        y = area.y + layout.pad + 30 + (32 if layout.is_compact else 35) * number
        canvas.text(name, (x, y), BODY, theme.CREAM if reading else theme.MUTED)
        canvas.text(text, (right, y), LABEL, colour, align=1)
        widgets.meter(canvas, Rect(x, y + 13, right - x, 5), chance, colour)
    if not layout.is_compact:
        y = area.bottom - layout.pad - 7
        canvas.text("Open cells after", (x, y), BODY, theme.CREAM if reading else theme.MUTED)
        canvas.text("" if room is None else room_text(room), (right, y), LABEL, room_colour(room or 0), align=1)


def _paint_legend(canvas: Canvas, area: Rect, pad: float) -> None:
    """What the marks of "all cells" mean."""
    widgets.panel(canvas, area)
    canvas.text("Chance to lose, at most", (area.x + pad, area.y + pad + 3), TAG, theme.MUTED)
    for mark, text in zip(Mark, ("0%", "5%", "25%", "more", "wait"), strict=True):
        x = area.x + pad + 16 + (area.width - 2 * pad - 32) / 4 * mark
        icons.mark(canvas, (x, area.middle[1] + 1), 22, mark)
        canvas.text(text, (x, area.bottom - pad - 1), TAG, align=0.5)
