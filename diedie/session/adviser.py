"""Odds and hints from a second process, so that working them out never holds up a frame."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from diedie.session.advice_scheduler import (
    AdviceReport,
    AdviceRequest,
    AdviceScheduler,
    CascadeReport,
    CellReport,
    CellsReport,
)
from diedie.tower.forecast.narrowing import Reading
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell
from diedie.tower.players.hint import Hint
from diedie.tower.puzzles.hints import PuzzleHint
from diedie.tower.rules import Move, Position
from diedie.workers import Worker, WorkerDied

_REPORTS_A_FRAME = 8
_MOST_RESTARTS = 3


@dataclass
class Advice:
    """What is known so far of one position."""

    readings: dict[Cell, Reading] = field(default_factory=dict)
    previews: dict[Cell, Preview] = field(default_factory=dict)
    has_all_cells: bool = False
    hint: Hint | None = None
    puzzle_hint: PuzzleHint | None = None
    cascades: dict[Move, tuple[Cell, ...]] = field(default_factory=dict)  # the worst, in a puzzle
    findings: int = 0  # grows whenever cells are forecast or settled

    def take(self, report: AdviceReport) -> None:
        match report:
            case CellReport(cell, reading, preview):
                self.readings[cell] = reading
                self.findings += reading.settled
                if preview is not None:
                    self.previews[cell] = preview
            case CellsReport(readings, is_last):
                # A cell that has been narrowed keeps its sharper reading.
                self.readings = readings | self.readings
                self.has_all_cells = is_last
                self.findings += 1
            case Hint():
                self.hint = report
            case PuzzleHint():
                self.puzzle_hint = report
            case CascadeReport(move, cells):
                self.cascades[move] = cells


class Adviser:
    """Keeps a worker busy on the latest position and request. The worker starts when it is first needed."""

    def __init__(self) -> None:
        self._advice, self._request = Advice(), AdviceRequest()
        self._position: Position | None = None
        self._position_number = 0  # sent with every message, so that stale reports are known
        self._worker: Worker | None = None
        self._deaths = 0
        # A large position overfills the pipe, and the send would then wait for the other end.
        self._sender = ThreadPoolExecutor(1)

    @property
    def has_given_up(self) -> bool:
        """Its worker has died too often to be started again."""
        return self._deaths > _MOST_RESTARTS

    def advice(self, position: Position, request: AdviceRequest) -> Advice:
        """What has been collected so far."""
        if self._worker is None and not self.has_given_up:
            self._worker, self._position = Worker(_serve, niceness=19), None
        if position != self._position:
            self._position, self._advice, self._request = position, Advice(), AdviceRequest()
            self._position_number += 1
            self._send(position)
        if request != self._request:
            self._request = request
            self._send(request)
        return self._advice

    def collect(self) -> bool:
        """Take in some of what has arrived, and say whether anything had."""
        for count in range(_REPORTS_A_FRAME):
            if not (self._worker and self._worker.is_ready):
                return count > 0
            try:
                number, report = self._worker.receive()
            except WorkerDied:
                self._deaths += 1
                self._stop()
                break
            if number == self._position_number:
                self._advice.take(report)
        return True

    def close(self) -> None:
        self._stop()
        self._sender.shutdown(cancel_futures=True)

    def _send(self, message: Position | AdviceRequest) -> None:
        if self._worker:
            self._sender.submit(self._worker.send, (self._position_number, message))

    def _stop(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


def _serve(pipe: Connection) -> None:
    number, scheduler, is_busy = 0, None, False
    while True:
        while not is_busy or pipe.poll():
            number, message = pipe.recv()
            if isinstance(message, Position):
                scheduler = AdviceScheduler(message)
            elif scheduler:
                scheduler.request = message
            is_busy = True
        report = scheduler.step() if scheduler else None
        is_busy = report is not None
        if is_busy:
            pipe.send((number, report))
