"""The adviser's work is cut into small steps, which are taken in the order in which the player needs them."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.forecast.move_forecast import CellOdds, MoveForecast, odds_by_cell
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell
from diedie.tower.level import Luck
from diedie.tower.players.hint import Hint, hint
from diedie.tower.puzzles.hints import PuzzleHint, puzzle_hint
from diedie.tower.rules import Position

_CELLS_A_STEP = 16  # more would only swell the worker, since a red die has a thousand cascades from one cell
_VERDICTS_A_STEP = 12


class AdviceRequest(NamedTuple):
    pointed: Cell | None = None
    all_cells: bool = False
    hint: bool = False


class CellReport(NamedTuple):
    cell: Cell
    cell_odds: CellOdds
    preview: Preview | None = None  # comes with the first odds, and with settled odds that hold a cut-off


class CellsReport(NamedTuple):
    odds_at: dict[Cell, CellOdds]
    is_last: bool


AdviceReport = CellReport | CellsReport | Hint | PuzzleHint


class AdviceScheduler:
    """Does the work on one position. A new position gets a new scheduler, which is how stale work is dropped."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.request = AdviceRequest()
        self._refining: dict[Cell, Iterator[CellOdds]] = {}
        self._forecasts: dict[Cell, MoveForecast] = {}
        self._settled: set[Cell] = set()
        self._to_forecast = position.structure.legal_cells(position.dealt)
        self._doubtful: dict[Cell, float] = {}  # forecast cells whose risk is only a bound
        self._has_hinted = False

    def step(self) -> AdviceReport | None:
        """Do the most urgent piece of work and report on it, or return None if all that was asked for is done."""
        position, (cell, all_cells, wants_hint) = self._position, self.request
        if cell is not None and cell not in self._refining:
            return self._narrow(cell)
        if wants_hint and not self._has_hinted:
            self._has_hinted = True
            is_puzzle = position.structure.level.luck is Luck.WORST
            return puzzle_hint(position.structure, position.held) if is_puzzle else hint(position)
        if all_cells and self._to_forecast:
            return self._forecast_some()
        if cell is not None and cell not in self._settled:
            return self._narrow(cell)
        if all_cells and (left := self._doubtful.keys() - self._settled):
            return self._narrow(min(left, key=lambda each: (self._doubtful[each], each)))
        return None

    def _forecast_some(self) -> CellsReport:
        structure, dealt = self._position.structure, self._position.dealt
        to_come = self._position.to_come(dealt)
        cells, self._to_forecast = self._to_forecast[:_CELLS_A_STEP], self._to_forecast[_CELLS_A_STEP:]
        odds_at = {
            cell: each
            for batch in all_cascades(structure, dealt, cells)
            for cell, each in odds_by_cell(batch, to_come).items()
        }
        self._doubtful |= {cell: cell_odds.fall for cell, cell_odds in odds_at.items() if not cell_odds.settled}
        return CellsReport(odds_at, is_last=not self._to_forecast)

    def _narrow(self, cell: Cell) -> CellReport:
        if cell in self._refining:
            *_, cell_odds = islice(self._refining[cell], _VERDICTS_A_STEP)
            preview = self._forecasts[cell].preview() if cell_odds.settled and cell_odds.cut_off else None
        else:
            move_forecast = self._forecasts[cell] = MoveForecast(self._position, cell)
            self._refining[cell] = move_forecast.refined_odds()
            cell_odds, preview = next(self._refining[cell]), move_forecast.preview()
        if cell_odds.settled:
            self._settled.add(cell)
            self._refining[cell] = iter(())
            del self._forecasts[cell]  # lets go of its cascades
        return CellReport(cell, cell_odds, preview)
