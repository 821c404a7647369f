"""The rote and greedy players read the odds and never look at the tower, so they show whether a level needs thought.

They are blind to a cut-off, since avoiding one is part of that thought.
"""

from bisect import bisect

import numpy as np

from diedie.tower.dice import Colour
from diedie.tower.forecast.odds import Odds, forecast
from diedie.tower.lattice import Cell, as_array
from diedie.tower.players.distances import nearest_cells, straight_distances
from diedie.tower.players.goals import next_goal
from diedie.tower.rules import Move, Position

_BANDS = (1e-12, 0.05, 0.25)  # of the chance to lose
_RINGS = (1e-9, 1.1, 2.1)  # steps behind the nearest cell: each ring of cells is forecast only if it is needed
_PLUGS = Colour.BLUE, Colour.PURPLE


def loss_band(chance: float) -> int:
    """Give 0 for no chance to lose this turn, 1 for under 5%, 2 for under 25%, and 3 for more."""
    return bisect(_BANDS, chance)


def rote_moves(position: Position) -> list[Move]:
    """List the moves of the safest band that are nearest the next goal.

    Blue and purple go furthest from it, unless they could reach it.
    """
    structure, kind = position.structure, position.dealt
    level, legal, is_plug = next_goal(structure), structure.legal_cells(kind), kind.colour in _PLUGS

    def odds_at(cells: list[Cell]) -> list[Odds]:
        return forecast(structure, kind, cells, position.to_come(kind), finds_cut_off=False)

    # Most turns have a safe cell among the nearest, which saves forecasting the rest.
    distances, found = straight_distances(level, as_array(legal)), list[Odds]()
    rings = np.digitize(distances - distances.min(), () if is_plug else _RINGS)
    for ring in np.unique(rings):
        found += odds_at([legal[index] for index in np.flatnonzero(rings == ring)])
        if 0 in map(_band_of, found):
            break
    lowest = min(map(_band_of, found))
    safest = [odds for odds in found if _band_of(odds) == lowest]
    goes_away = is_plug and not any(odds.finish or odds.cell in structure.level.gems for odds in safest)
    cells = nearest_cells(level, sorted(odds.cell for odds in safest), sign=-1 if goes_away else 1)
    return [Move(kind, cell) for cell in cells]


def greedy_moves(position: Position) -> list[Move]:
    """List the moves of the safest band that pay the most points now."""
    ranks = {
        Move(kind, odds.cell): (_band_of(odds), -round(odds.points, 9))
        for kind in position.colours
        for odds in forecast(position.structure, kind, to_come=position.to_come(kind))
    }
    best = min(ranks.values())
    return [move for move, rank in ranks.items() if rank == best]


def _band_of(odds: Odds) -> int:
    return loss_band(odds.ruin + odds.sealed)
