"""Bullet judges ranked tower turns in a second process, so that no other answer waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import lru_cache, partial
from typing import TypeVar

import msgspec
from msgspec import Struct

from diedie.campaign.course import daily, endless
from diedie.online.protocol import Fault, Refused
from diedie.online.server.store import GameRow, Seat
from diedie.online.views import TowerView
from diedie.tower import rules
from diedie.tower.formats.level import level_from_table, level_to_table
from diedie.tower.formats.record import TurnEntry
from diedie.tower.lattice import Cell
from diedie.tower.physics import stands
from diedie.tower.rules import IllegalMove, Outcome, new_game, play_turn
from diedie.words import tr
from diedie.workers import Worker, WorkerDied, answer_calls

T = TypeVar("T")

_GAMES_KEPT = 128  # by the judge, which plays any other again from its start


class TowerState(Struct, frozen=True):
    """The server stores this much of a tower between turns."""

    dealt: str | None  # the name of a kind of die
    outcome: Outcome
    height: int  # 0 after a fall


class TowerStart(Struct, frozen=True):
    course: str
    level: bytes
    state: TowerState


class TowerJudge:
    """The judge has a worker play each ranked tower turn, one at a time."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._caller = ThreadPoolExecutor(1)  # waits for the worker, so that the event loop need not

    async def opening(self, day: date | None, seed: str) -> TowerStart:
        """Set up that day's Daily, or Endless if there is no day."""
        return await self._ask(partial(_opening, day, seed))

    async def turn(self, game: GameRow, earlier: list[bytes], cell: Cell) -> tuple[TurnEntry, TowerState]:
        return await self._ask(partial(_turn, game.level, game.seed, earlier, cell))

    def close(self) -> None:
        self._caller.shutdown(cancel_futures=True)
        if self._worker:
            self._worker.close()

    async def _ask(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._caller, self._call, work)

    def _call(self, work: Callable[[], T]) -> T:
        worker = self._worker = self._worker or Worker(answer_calls, niceness=10)
        try:
            worker.send(work)
            answer: T = worker.receive()
        except WorkerDied:
            worker.close()
            self._worker = None
            raise Refused(Fault.UNAVAILABLE, tr("the server could not judge that; try again")) from None
        return answer


def state_of(seat: Seat) -> TowerState:
    return msgspec.json.decode(seat.state, type=TowerState)


def take_state(seat: Seat, state: TowerState) -> None:
    seat.state, seat.score = msgspec.json.encode(state), max(seat.score, state.height)
    seat.is_finished = state.outcome is not Outcome.UNFINISHED


def turn_from(stored: bytes) -> TurnEntry:
    return msgspec.json.decode(stored, type=TurnEntry)


def view_of(game: GameRow, seat: Seat, turns: list[bytes]) -> TowerView:
    state = state_of(seat)
    return TowerView(game.course, msgspec.Raw(game.level), tuple(map(turn_from, turns)), state.dealt, state.outcome)


# The rest runs in the judge's process.

_latest: dict[str, rules.Game] = {}  # by seed, the most recently played last


def _opening(day: date | None, seed: str) -> TowerStart:
    course, level = _course(day)
    return TowerStart(course, level, _state(_start(level, seed)))


@lru_cache(maxsize=4)
def _course(day: date | None) -> tuple[str, bytes]:
    course = daily(day) if day else endless()
    return course.id, msgspec.json.encode(level_to_table(course.level))


def _turn(level: bytes, seed: str, earlier: list[bytes], cell: Cell) -> tuple[TurnEntry, TowerState]:
    game = _latest.pop(seed, None)
    if game is None or game.turns > len(earlier):
        game = _start(level, seed)
    for stored in earlier[game.turns :]:
        game, _ = play_turn(game, turn_from(stored).cells[0], lambda _: True)
    # Kept as it was before this turn, which the server may yet fail to store.
    _latest[seed] = game
    if len(_latest) > _GAMES_KEPT:
        del _latest[next(iter(_latest))]
    try:
        after, turn = play_turn(game, cell, stands)
    except IllegalMove as error:
        raise Refused(
            Fault.ILLEGAL_MOVE, tr("{cell} is not a legal cell: {error}", cell=list(cell), error=error)
        ) from None
    return TurnEntry.of(turn), _state(after)


def _start(level: bytes, seed: str) -> rules.Game:
    return new_game(level_from_table(msgspec.json.decode(level)), seed)


def _state(game: rules.Game) -> TowerState:
    dealt = str(game.dealt) if game.dealt else None
    return TowerState(dealt, game.outcome, 0 if game.outcome is Outcome.FELL else game.structure.height)
