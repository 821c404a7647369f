"""Ranked tower turns. Bullet judges them in a second process, so that no other answer waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from datetime import date
from functools import lru_cache, partial
from multiprocessing import get_context
from typing import TypeVar

import msgspec
from msgspec import Struct

from diedie.campaign.course import daily, endless
from diedie.errands import become_servant
from diedie.online.protocol import Fault, Refused
from diedie.online.server.store import Game, Seat
from diedie.online.views import TowerView
from diedie.tower import rules
from diedie.tower.dice import Colour
from diedie.tower.lattice import Cell
from diedie.tower.level_format import level_from_table, level_to_table
from diedie.tower.physics import stands
from diedie.tower.rules import IllegalMove, Outcome, Turn, new_game, play_turn

Found = TypeVar("Found")

_GAMES_KEPT = 128  # by the judge, which plays any other again from its start


class Position(Struct, frozen=True):
    """What is stored of a tower between turns."""

    dealt: Colour | None
    outcome: Outcome
    height: int  # 0 after a fall


class Opening(Struct, frozen=True):
    course: str
    level: bytes
    position: Position


class Judge:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def opening(self, day: date | None, seed: str) -> Opening:
        """Of that day's Daily, or of Endless."""
        return await self._ask(partial(_opening, day, seed))

    async def turn(self, game: Game, earlier: list[bytes], cell: Cell) -> tuple[Turn, Position]:
        return await self._ask(partial(_turn, game.level, game.seed, earlier, cell))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _ask(self, work: Callable[[], Found]) -> Found:
        pool = self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), become_servant, (10,))
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Refused(Fault.UNAVAILABLE, "the server could not judge that; try again") from None


def position_of(seat: Seat) -> Position:
    return msgspec.json.decode(seat.state, type=Position)


def take_position(seat: Seat, position: Position) -> None:
    seat.state, seat.score = msgspec.json.encode(position), max(seat.score, position.height)
    seat.is_finished = position.outcome is not Outcome.UNFINISHED


def turn_from(stored: bytes) -> Turn:
    return msgspec.json.decode(stored, type=Turn)


def view_of(game: Game, seat: Seat, turns: list[bytes]) -> TowerView:
    position = position_of(seat)
    return TowerView(
        game.course, msgspec.Raw(game.level), tuple(map(turn_from, turns)), position.dealt, position.outcome
    )


# The rest runs in the judge's process.

_latest: dict[str, rules.Game] = {}  # by seed, the most recently played last


def _opening(day: date | None, seed: str) -> Opening:
    course, level = _course(day)
    return Opening(course, level, _position(_start(level, seed)))


@lru_cache(maxsize=4)
def _course(day: date | None) -> tuple[str, bytes]:
    course = daily(day) if day else endless()
    return course.id, msgspec.json.encode(level_to_table(course.level))


def _turn(level: bytes, seed: str, earlier: list[bytes], cell: Cell) -> tuple[Turn, Position]:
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
        raise Refused(Fault.ILLEGAL_MOVE, f"{list(cell)} is not a legal cell: {error}") from None
    return turn, _position(after)


def _start(level: bytes, seed: str) -> rules.Game:
    return new_game(level_from_table(msgspec.json.decode(level)), seed)


def _position(game: rules.Game) -> Position:
    return Position(game.dealt, game.outcome, 0 if game.outcome is Outcome.FELL else game.structure.height)
