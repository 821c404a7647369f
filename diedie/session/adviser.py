"""Odds and hints come from a second process, so that working them out never holds up a frame."""

from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from diedie.errors import BadInput
from diedie.session.advice_scheduler import (
    AdviceReport,
    AdviceRequest,
    AdviceScheduler,
    CellReport,
    CellsReport,
)
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell
from diedie.tower.players.hint import Hint
from diedie.tower.puzzles.hints import PuzzleHint
from diedie.tower.rules import Position
from diedie.workers import Worker

_REPORTS_A_FRAME = 8
_TRIES_A_POSITION = 2


@dataclass
class Advice:
    """This is what is known so far of one position."""

    odds_at: dict[Cell, CellOdds] = field(default_factory=dict)
    previews: dict[Cell, Preview] = field(default_factory=dict)
    has_all_cells: bool = False
    hint: Hint | None = None
    puzzle_hint: PuzzleHint | None = None
    findings: int = 0  # grows whenever cells are forecast or settled

    def take(self, report: AdviceReport) -> None:
        match report:
            case CellReport(cell, cell_odds, preview):
                self.odds_at[cell] = cell_odds
                self.findings += cell_odds.settled
                if preview is not None:
                    self.previews[cell] = preview
            case CellsReport(odds_at, is_last):
                # A cell that has been narrowed keeps its sharper odds.
                self.odds_at = odds_at | self.odds_at
                self.has_all_cells = is_last
                self.findings += 1
            case Hint():
                self.hint = report
            case PuzzleHint():
                self.puzzle_hint = report


class Adviser:
    """Keeps a worker busy on the latest position and request. The worker starts when it is first needed."""

    def __init__(self) -> None:
        self._advice, self._request = Advice(), AdviceRequest()
        self._position: Position | None = None
        self._position_number = 0  # travels with the position and comes back with each report on it
        self._worker: Worker | None = None
        self._failures: list[str] = []  # on this position

    @property
    def has_given_up(self) -> bool:
        """Say whether no more advice will come for the latest position. The next position is tried afresh."""
        return len(self._failures) >= _TRIES_A_POSITION

    @property
    def failure(self) -> str:
        """Return the reason why it has given up, or an empty string if it has not."""
        return self._failures[-1] if self.has_given_up else ""

    def advice(self, position: Position, request: AdviceRequest) -> Advice:
        """Ask for advice on this position, and return what has been collected on it so far."""
        if position != self._position:
            self._position, self._failures = position, []
            self._start_on(position)
        elif self._worker is None and not self.has_given_up:
            self._start_on(position)
        if self._worker and request != self._request:
            self._request = request
            self._worker.send(request)
        return self._advice

    def collect(self) -> bool:
        """Take in some of what has arrived, and say whether anything had."""
        for count in range(_REPORTS_A_FRAME):
            if not (self._worker and self._worker.is_ready):
                return count > 0
            try:
                number, report = self._worker.receive()
            except BadInput as error:
                self._failures.append(str(error))
                self.close()
                break
            if number == self._position_number:
                self._advice.take(report)
        return True

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None

    def _start_on(self, position: Position) -> None:
        self._advice, self._request = Advice(), AdviceRequest()
        self._position_number += 1
        self._worker = self._worker or Worker(_serve, niceness=19)
        self._worker.send((self._position_number, position))


def _serve(pipe: Connection) -> None:
    number, scheduler, is_busy = 0, None, False
    while True:
        while not is_busy or pipe.poll():
            message = pipe.recv()
            if not isinstance(message, AdviceRequest):
                # The number changes only with the position, so no report can carry the number of another.
                number, position = message
                scheduler = AdviceScheduler(position)
            elif scheduler:
                scheduler.request = message
            is_busy = True
        report = scheduler.step() if scheduler else None
        is_busy = report is not None
        if is_busy:
            pipe.send((number, report))
