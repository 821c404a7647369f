"""The rote player, who reads the odds and never looks at the tower: the baseline for whether a level needs thought."""

from bisect import bisect

from diedie.tower.dice import Colour
from diedie.tower.forecast.odds import Odds, forecast
from diedie.tower.lattice import Cell
from diedie.tower.players.distances import nearest_cells
from diedie.tower.players.goals import next_goal
from diedie.tower.rules import Position

_BANDS = (1e-12, 0.05, 0.25)  # of the chance to lose


def loss_band(chance: float) -> int:
    """0 for no chance to lose this turn, then under 5%, under 25%, and more."""
    return bisect(_BANDS, chance)


def rote_cells(position: Position) -> list[Cell]:
    """Of the safest band, the nearest to the next goal. Blue and purple go furthest, unless they could reach it."""
    structure, colour = position.structure, position.dealt
    level, legal, is_plug = next_goal(structure), structure.legal_cells(colour), colour in (Colour.BLUE, Colour.PURPLE)

    def bands_at(cells: list[Cell]) -> dict[Odds, int]:
        found = forecast(structure, colour, cells, position.to_come(colour))
        return {odds: loss_band(odds.ruin + odds.sealed) for odds in found}

    # Most turns have a safe cell among the nearest, which saves forecasting the rest.
    bands = {} if is_plug else bands_at(nearest_cells(level, legal))
    if 0 not in bands.values():
        bands = bands_at(legal)
    lowest = min(bands.values())
    safest = [odds for odds, band in bands.items() if band == lowest]
    goes_away = is_plug and not any(odds.finish or odds.cell in structure.level.gems for odds in safest)
    return nearest_cells(level, [odds.cell for odds in safest], sign=-1 if goes_away else 1)
