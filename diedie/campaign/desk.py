"""The adviser's work, cut into small steps and taken in the order in which the player needs it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from diedie.tower.forecast import forecast
from diedie.tower.hint import Hint, hint
from diedie.tower.lattice import Cell
from diedie.tower.narrowing import Narrowing, Reading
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
        self._has_hinted = False

    def step(self) -> Report | None:
        """The most urgent piece of work, or None when all that was wished for is done."""
        structure, dealt, _ = self._position
        cell = self.wishes.pointed
        if cell is not None and cell not in self._narrowings:
            narrowing = Narrowing(structure, dealt, cell)
            self._narrowings[cell] = narrowing.readings()
            return self._narrowed(cell, 1)._replace(cloud=narrowing.cloud())
        if self.wishes.hint and not self._has_hinted:
            self._has_hinted = True
            return hint(self._position)
        if self.wishes.all_cells and self._unsurveyed:
            cells, self._unsurveyed = self._unsurveyed[:_CELLS_A_STEP], self._unsurveyed[_CELLS_A_STEP:]
            readings = {odds.cell: Reading.of(odds) for odds in forecast(structure, dealt, cells)}
            return Survey(readings, is_last=not self._unsurveyed)
        if cell is not None and cell not in self._settled:
            return self._narrowed(cell, _VERDICTS_A_STEP)
        return None

    def _narrowed(self, cell: Cell, verdicts: int) -> Closeup:
        *_, reading = islice(self._narrowings[cell], verdicts)
        if reading.settled:
            self._settled.add(cell)
        return Closeup(cell, reading)
