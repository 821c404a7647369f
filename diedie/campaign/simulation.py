"""A computer player can play many games at once, on every core."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from diedie.high_roller.players import RunPlayer, play_run
from diedie.high_roller.record import RunRecord
from diedie.high_roller.run import RunSetup
from diedie.match import players as board
from diedie.match.game import Game as BoardGame
from diedie.match.modes import Rules
from diedie.tower.formats.record import Record
from diedie.tower.level import Level
from diedie.tower.players import MOST_SIMULATED_TURNS, Player, play_out
from diedie.workers import parallel_map

T = TypeVar("T")

_MOST_WORKERS = 61


class SimulatedRun(NamedTuple):
    record: RunRecord
    towers: int  # won


def simulate(
    level: Level,
    player: Player,
    games: int,
    seed: str,
    jobs: int | None = None,
    gives_up: bool = False,
    most_turns: int = MOST_SIMULATED_TURNS,
) -> Iterator[Record]:
    worth_a_process = 2 if player in (Player.EXPERT, Player.HURRIED, Player.ROTE) else 100
    play = partial(play_out, level, player, gives_up=gives_up, most_turns=most_turns)
    return _in_order(play, games, seed, jobs or min(_cores(), games // worth_a_process))


def simulate_board_game(
    rules: Rules, player: board.Player, games: int, seed: str, jobs: int | None = None
) -> Iterator[BoardGame]:
    # The other players finish a game sooner than it could be sent to a process.
    jobs = jobs or (min(_cores(), games // 8) if player is board.Player.EXPERT else 1)
    return _in_order(partial(board.play_out, rules.kind, rules.mode, player), games, seed, jobs)


def simulate_runs(
    setup: RunSetup, player: RunPlayer, games: int, jobs: int | None = None, uses_shop: bool = True
) -> Iterator[SimulatedRun]:
    play = partial(_simulated_run, setup, player, uses_shop)
    return _in_order(play, games, setup.seed, jobs or min(_cores(), games // 2))


def _simulated_run(setup: RunSetup, player: RunPlayer, uses_shop: bool, seed: str) -> SimulatedRun:
    run = play_run(player, setup._replace(seed=seed), uses_shop)
    return SimulatedRun(RunRecord.of(run), run.towers_won)


def _in_order(play: Callable[[str], T], games: int, seed: str, jobs: int) -> Iterator[T]:
    return parallel_map(partial(_play_numbered, play, seed), range(1, games + 1), min(jobs, _MOST_WORKERS))


def _play_numbered(play: Callable[[str], T], seed: str, number: int) -> T:
    """Game n has the seed "SEED-n", so the number of jobs changes no result."""
    return play(f"{seed}-{number}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
