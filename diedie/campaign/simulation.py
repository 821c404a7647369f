"""Many games by a computer player, on every core."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from diedie.match import players as board
from diedie.match.game import Game as BoardGame
from diedie.match.modes import Rules
from diedie.tower.level import Level
from diedie.tower.players import Player, play_out
from diedie.tower.record import Record

Result = TypeVar("Result")

_MOST_PROCESSES = 61  # Windows can wait on no more


def simulate(level: Level, player: Player, games: int, seed: str, jobs: int | None = None) -> Iterator[Record]:
    worth_a_process = 2 if player is Player.EXPERT else 100
    return _in_order(partial(play_out, level, player), games, seed, jobs or min(_cores(), games // worth_a_process))


def simulate_board_game(
    rules: Rules, player: board.Player, games: int, seed: str, jobs: int | None = None
) -> Iterator[BoardGame]:
    # The other players finish a game sooner than it could be sent to a process.
    jobs = jobs or (min(_cores(), games // 8) if player is board.Player.EXPERT else 1)
    return _in_order(partial(board.play_out, rules.kind, rules.mode, player), games, seed, jobs)


def _in_order(play: Callable[[str], Result], games: int, seed: str, jobs: int) -> Iterator[Result]:
    """Game n has the seed "SEED-n", so `jobs` changes no result."""
    seeds = (f"{seed}-{number}" for number in range(1, games + 1))
    jobs = min(jobs, games, _MOST_PROCESSES)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Ctrl+C is for the parent to answer, once.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    playing: deque[Future[Result]] = deque()
    try:
        for each in seeds:
            playing.append(pool.submit(play, each))
            if len(playing) > 8 * jobs:
                yield playing.popleft().result()
        yield from (game.result() for game in playing)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
