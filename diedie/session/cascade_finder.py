"""A puzzle's worst cascade and its refutation are found in a second process, so that no frame waits for the solver."""

from multiprocessing.connection import Connection
from time import monotonic
from typing import NamedTuple

from diedie.errors import BadInput
from diedie.tower.lattice import Cell
from diedie.tower.physics import stands
from diedie.tower.puzzles.lines import Cascade
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.refutation import Refutation, refutation
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.rules import Move, Position
from diedie.workers import Worker

_WORKERS_A_MOVE = 2
_IDLE_SECONDS = 1.0  # before a worker is started with no move to answer


class AnsweredMove(NamedTuple):
    move: Move
    cells: tuple[Cell, ...]  # the move's cell, then its worst cascade
    refutation: Refutation | None  # if the move has lost the sure win


class CascadeFinder:
    """Answers one move at a time."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._question: tuple[Position, Move | None] | None = None
        self._is_sent, self._failures = False, 0
        self._start_at = monotonic() + _IDLE_SECONDS

    @property
    def is_busy(self) -> bool:
        return self._question is not None

    def ask(self, position: Position, move: Move | None) -> None:
        """Ask for the answer to that move or, with None, to the key of a position that has one."""
        self.cancel()
        self._question = position, move

    def poll(self) -> AnsweredMove | None:
        """Return the answer once it is found. If workers keep failing, find it here."""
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
            answer: AnsweredMove = self._worker.receive()
        except BadInput:
            self._stop_worker()
            self._failures += 1
            if self._failures < _WORKERS_A_MOVE:
                return None
            answer = answered(*self._question)
        self._question, self._is_sent, self._failures = None, False, 0
        return answer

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


def answered(position: Position, move: Move | None) -> AnsweredMove:
    """Find the worst cascade of that move, or of the position's key, and what it shows to be wrong with the move."""
    before = position.structure
    if not (move := move or quickest_key(before, position.held)):
        raise ValueError("the position has no key")
    cells = worst_cascade(before, move, position.held_after(move.kind), stands)
    after = before.with_cascade(move.kind, cells)
    stood = after.has_footing and stands(after)
    return AnsweredMove(move, cells, refutation(before, position.held, Cascade(move.kind, cells), stood))


def _serve(pipe: Connection) -> None:
    while True:
        pipe.send(answered(*pipe.recv()))
