"""This module puts the odds of a move into plain words, and paints the panel that lists them all."""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.tower.dead_ends import SHORT_OF_ROOM
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.forecast.preview import Preview
from diedie.tower.structure import Structure
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG
from diedie.words import number, percent, tr, tr_as

POSSIBLE = 1e-12  # any smaller chance is the rounding of a sum

_LONG_FIGURE = 7  # characters, beyond which a row has no room for its whole name


class Chance(NamedTuple):
    """This is one way in which a turn may end."""

    name: str  # in the panel
    sentence: str  # in the tag, with its figure in braces
    figure: str
    chance: float
    colour: Rgba


class Mean(NamedTuple):
    """This figure is averaged over the move's cascades."""

    name: str
    figure: str
    colour: Rgba


def fall_text(cell_odds: CellOdds) -> str:
    return percent(cell_odds.fall) if cell_odds.settled else tr("at most {chance}", chance=percent(cell_odds.fall))


def room_text(open_cells: float) -> str:
    return number(open_cells, ".0f") if open_cells.is_integer() or open_cells >= 100 else number(open_cells, ".1f")


def pay_text(points: float) -> str:
    """Write a mean pay. A small one keeps its tenths, and only a move that can pay nothing reads 0."""
    if POSSIBLE < points < 0.05:
        return "<" + number(0.1)
    return number(points, ",.0f") if points >= 10 or abs(points - round(points)) < 1e-9 else number(points, ".1f")


def chances_of(structure: Structure, cell_odds: CellOdds | None, can_be_won: bool) -> tuple[Chance, ...]:
    """List every way that the turn may end, with the win last. Without its odds, the rows have no figures."""
    odds, level = cell_odds or CellOdds(0, 0, 0, settled=True), structure.level
    fall = tr("{chance} chance to fall") if odds.settled else tr("Up to {chance} chance to fall")
    blocked = (
        tr("{chance} chance to block a gem or the finish")
        if structure.gems_left
        else tr("{chance} chance to block the finish")
    )
    won = Chance(
        tr_as("chance of", "Win"),
        tr("{chance} chance to win this turn"),
        percent(odds.finish),
        odds.finish,
        theme.GOLD if odds.finish else theme.MUTED,
    )
    rows = [
        *[_danger(tr_as("chance of", "Break the glass"), tr("{chance} chance to break the glass"), odds.shatter)]
        * bool(level.glass),
        _danger(tr_as("chance of", "Fall"), fall, odds.fall)._replace(figure=fall_text(odds)),
        _danger(tr_as("chance of", "No place left"), tr("{chance} chance to leave no place to build"), odds.sealed),
        *[_danger(tr_as("chance of", "Block the way"), blocked, odds.cut_off)] * level.goal.has_finish,
        *[won] * can_be_won,
    ]
    return tuple(row if cell_odds else row._replace(figure="") for row in rows)


def _danger(name: str, sentence: str, chance: float) -> Chance:
    colour = theme.MUTED if chance <= POSSIBLE else theme.WARY if chance < 0.25 else theme.BAD
    return Chance(name, sentence, percent(chance), chance, colour)


def mean_of(structure: Structure, preview: Preview | None) -> Mean:
    if structure.level.goal.target:
        figure = pay_text(preview.points[1]) if preview else ""
        return Mean(tr("Average") if len(figure) > _LONG_FIGURE else tr("Average points"), figure, theme.GOLD)
    room = preview.open_cells if preview else 0.0
    return Mean(
        # Translators: This is how many legal cells there will be after the move, on average.
        tr("Places left after"),
        room_text(room) if preview else "",
        theme.WARY if room <= SHORT_OF_ROOM else theme.CREAM,
    )


def paint_odds(canvas: Canvas, rows: Sequence[Chance], mean: Mean, above: Rect) -> Rect:
    """Paint the panel below another, and return its area."""
    layout, outer = TowerLayout.of(canvas), column_below(canvas, above)
    top = outer.y
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 6
        if not layout.is_compact:
            column.heading(tr("Odds in this cell") if rows[0].figure else tr("Point at a mark"), theme.MUTED, TAG)
        for name, figure, colour in [*((row.name, row.figure, row.colour) for row in rows), mean]:
            column.figure(name, figure, 19 if layout.is_compact else 26, colour)
    return Rect(outer.x, top, outer.width, column.y + layout.pad - 4 - top)
