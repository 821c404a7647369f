"""A puzzle's worst cascade is found in a second process, so that no frame waits for the solver."""

from multiprocessing.connection import Connection
from time import monotonic

from diedie.errors import BadInput
from diedie.tower.lattice import Cell
from diedie.tower.physics import stands
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.rules import Move, Position
from diedie.workers import Worker

_WORKERS_A_MOVE = 2
_IDLE_SECONDS = 1.0  # before a worker is started with no move to answer


class CascadeFinder:
    """Finds the worst cascade of one move at a time."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._question: tuple[Position, Move] | None = None
        self._is_sent, self._failures = False, 0
        self._start_at = monotonic() + _IDLE_SECONDS

    @property
    def move(self) -> Move | None:
        """Return the move whose cascade is being looked for, if there is one."""
        return self._question[1] if self._question else None

    def ask(self, position: Position, move: Move) -> None:
        self.cancel()
        self._question = position, move

    def poll(self) -> tuple[Cell, ...] | None:
        """Return the move's cell and its cascade once they are found. If workers keep failing, find them here."""
        # It starts before the first move, which then need not wait, but not while the puzzle is still opening.
        if self._question is None and monotonic() < self._start_at:
            return None
        self._worker = self._worker or Worker(_serve)
        if self._question is None:
            return None
        if not self._is_sent:
            self._worker.send(self._question)
            self._is_sent = True
        if not self._worker.is_ready:
            return None
        try:
            cells: tuple[Cell, ...] = self._worker.receive()
        except BadInput:
            self._stop_worker()
            self._failures += 1
            if self._failures < _WORKERS_A_MOVE:
                return None
            cells = _find(*self._question)
        self._question, self._is_sent, self._failures = None, False, 0
        return cells

    def cancel(self) -> None:
        """Forget the move. A worker that is busy with it is stopped, since the solver may have far to go."""
        if self._is_sent:
            self._stop_worker()
        self._question, self._failures = None, 0

    def close(self) -> None:
        """Forget the move and stop the worker. A later `poll` starts another."""
        self.cancel()
        self._stop_worker()

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker, self._is_sent = None, False


def _find(position: Position, move: Move) -> tuple[Cell, ...]:
    return worst_cascade(position.structure, move, position.held_after(move.kind), stands)


def _serve(pipe: Connection) -> None:
    while True:
        pipe.send(_find(*pipe.recv()))
