"""Odds and hints from a second process, so that working them out never holds up a frame."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing import get_context
from multiprocessing.connection import Connection

from diedie.campaign.desk import Closeup, Desk, Report, Survey, Wishes
from diedie.errands import become_servant
from diedie.tower.forecast.narrowing import Reading
from diedie.tower.lattice import Cell
from diedie.tower.players.hint import Hint
from diedie.tower.rules import Position

_REPORTS_A_FRAME = 8
_MOST_RESTARTS = 3


@dataclass
class Advice:
    """What is known so far of one position."""

    readings: dict[Cell, Reading] = field(default_factory=dict)
    clouds: dict[Cell, dict[Cell, float]] = field(default_factory=dict)
    has_all_cells: bool = False
    hint: Hint | None = None
    findings: int = 0  # grows whenever cells are surveyed or settled

    def take(self, report: Report) -> None:
        match report:
            case Closeup(cell, reading, cloud):
                self.readings[cell] = reading
                self.findings += reading.settled
                if cloud is not None:
                    self.clouds[cell] = cloud
            case Survey(readings, is_last):
                # A cell that has been narrowed keeps its sharper reading.
                self.readings = readings | self.readings
                self.has_all_cells = is_last
                self.findings += 1
            case Hint():
                self.hint = report


class Adviser:
    def __init__(self) -> None:
        self._advice, self._wishes, self._ticket = Advice(), Wishes(), 0
        self._position: Position | None = None
        self._starts = 0
        # A large position overfills the pipe, and the send would then wait for the other end.
        self._courier = ThreadPoolExecutor(1)
        self._start()

    def advice(self, position: Position, wishes: Wishes) -> Advice:
        """What has arrived so far. Call this each frame."""
        if self._position is None or position.structure is not self._position.structure:
            self._position, self._advice, self._wishes = position, Advice(), Wishes()
            self._ticket += 1
            self._courier.submit(self._pipe.send, (self._ticket, position))
        if wishes != self._wishes:
            self._wishes = wishes
            self._courier.submit(self._pipe.send, (self._ticket, wishes))
        try:
            for _ in range(_REPORTS_A_FRAME):
                if not self._pipe.poll():
                    break
                ticket, report = self._pipe.recv()
                if ticket == self._ticket:
                    self._advice.take(report)
        except (EOFError, OSError):
            if self._starts <= _MOST_RESTARTS:
                self._start()
        return self._advice

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._courier.shutdown(cancel_futures=True)
        self._pipe.close()

    def _start(self) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._position = None
        self._starts += 1


def _serve(pipe: Connection) -> None:
    become_servant(niceness=19)
    ticket, desk, is_busy = 0, None, False
    # The pipe breaks when the game ends, however it ends.
    with suppress(EOFError, OSError):
        while True:
            while not is_busy or pipe.poll():
                ticket, message = pipe.recv()
                if isinstance(message, Position):
                    desk = Desk(message)
                elif desk:
                    desk.wishes = message
                is_busy = True
            report = desk.step() if desk else None
            is_busy = report is not None
            if is_busy:
                pipe.send((ticket, report))
