"""The adviser's work, cut into small steps and taken in the order in which the player needs it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from diedie.tower.forecast import forecast
from diedie.tower.forecast.narrowing import Narrowing, Reading
from diedie.tower.lattice import Cell
from diedie.tower.players.hint import Hint, hint
from diedie.tower.rules import Position

_CELLS_A_STEP = 64
_VERDICTS_A_STEP = 12


class Wishes(NamedTuple):
    pointed: Cell | None = None
    all_cells: bool = False
    hint: bool = False


class Closeup(NamedTuple):
    cell: Cell
    reading: Reading
    cloud: dict[Cell, float] | None = None  # comes once, with the first reading


class Survey(NamedTuple):
    readings: dict[Cell, Reading]
    is_last: bool


Report = Closeup | Survey | Hint


class Desk:
    """For one position. A new position gets a new desk, which is how stale work is dropped."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.wishes = Wishes()
        self._narrowings: dict[Cell, Iterator[Reading]] = {}
        self._settled: set[Cell] = set()
        self._unsurveyed = position.structure.legal_cells(position.dealt)
        self._doubtful: dict[Cell, float] = {}  # surveyed cells whose risk is only a bound
        self._has_hinted = False

    def step(self) -> Report | None:
        """The most urgent piece of work, or None when all that was wished for is done."""
        cell, all_cells, wants_hint = self.wishes
        if cell is not None and cell not in self._narrowings:
            return self._narrow(cell)
        if wants_hint and not self._has_hinted:
            self._has_hinted = True
            return hint(self._position)
        if all_cells and self._unsurveyed:
            return self._survey()
        if cell is not None and cell not in self._settled:
            return self._narrow(cell)
        if all_cells and (left := self._doubtful.keys() - self._settled):
            return self._narrow(min(left, key=lambda each: (self._doubtful[each], each)))
        return None

    def _survey(self) -> Survey:
        structure, dealt, _ = self._position
        cells, self._unsurveyed = self._unsurveyed[:_CELLS_A_STEP], self._unsurveyed[_CELLS_A_STEP:]
        readings = {odds.cell: Reading.of(odds) for odds in forecast(structure, dealt, cells)}
        self._doubtful |= {cell: reading.fall for cell, reading in readings.items() if not reading.settled}
        return Survey(readings, is_last=not self._unsurveyed)

    def _narrow(self, cell: Cell) -> Closeup:
        if cell in self._narrowings:
            *_, reading = islice(self._narrowings[cell], _VERDICTS_A_STEP)
            cloud = None
        else:
            narrowing = Narrowing(self._position.structure, self._position.dealt, cell)
            self._narrowings[cell] = narrowing.readings()
            reading, cloud = next(self._narrowings[cell]), narrowing.cloud()
        if reading.settled:
            self._settled.add(cell)
            self._narrowings[cell] = iter(())  # lets go of its cascades
        return Closeup(cell, reading, cloud)
