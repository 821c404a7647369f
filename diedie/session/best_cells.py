"""This module chooses the few cells whose mean points a player is shown without pointing at them."""

from collections.abc import Mapping

from diedie.tower.forecast.move_forecast import LIKELY, CellOdds
from diedie.tower.lattice import Cell

_MOST_CELLS = 3
_LEAST_SHARE = 0.5  # of the best mean, for another cell to be worth showing
_NOTHING = 1e-12


def best_cells(odds_at: Mapping[Cell, CellOdds]) -> list[Cell]:
    """List the cells with the highest means, and always the best that cannot lose, but none that is likely to.

    Of cells that pay alike the safest leads, and then the likeliest to be in view: the highest and the foremost.
    """

    def rank(cell: Cell) -> tuple[float, ...]:
        return -round(odds_at[cell].points, 6), round(odds_at[cell].loss, 6), -cell[1], cell[2], -cell[0]

    ranked = sorted((cell for cell, odds in odds_at.items() if odds.points > _NOTHING and odds.loss < LIKELY), key=rank)
    best = [cell for cell in ranked[:_MOST_CELLS] if odds_at[cell].points >= _LEAST_SHARE * odds_at[ranked[0]].points]
    safe = next((cell for cell in ranked if odds_at[cell].loss <= _NOTHING), None)
    return best if safe is None or safe in best else [*best[: _MOST_CELLS - 1], safe]
