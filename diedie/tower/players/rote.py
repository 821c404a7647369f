"""The rote player, who reads the odds and never looks at the tower: the baseline for whether a level needs thought."""

from bisect import bisect

from diedie.tower.dice import Colour
from diedie.tower.forecast.odds import forecast
from diedie.tower.lattice import Cell
from diedie.tower.players.distances import nearest_cells
from diedie.tower.rules import Position

_BANDS = (1e-12, 0.05, 0.25)  # of the chance to lose


def loss_band(chance: float) -> int:
    """0 for no chance to lose this turn, then under 5%, under 25%, and more."""
    return bisect(_BANDS, chance)


def rote_cells(position: Position) -> list[Cell]:
    """Of the safest band, the nearest to the finish. Blue and purple go furthest, unless they could finish."""
    found = forecast(position.structure, position.dealt)
    bands = [loss_band(odds.risk + odds.sealed) for odds in found]
    safest = [odds for odds, band in zip(found, bands, strict=True) if band == min(bands)]
    is_plug = position.dealt in (Colour.BLUE, Colour.PURPLE) and not any(odds.finish for odds in safest)
    return nearest_cells(position.structure.level, [odds.cell for odds in safest], sign=-1 if is_plug else 1)
