"""Many games by a computer player, on every core."""

import os
import signal
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context

from diedie.tower.level import Level
from diedie.tower.players import Player, play_out
from diedie.tower.record import Record
from diedie.tower.rules import Outcome

_WORTH_A_PROCESS = {Player.RANDOM: 100, Player.CLIMBER: 100, Player.EXPERT: 2}  # games
_MOST_PROCESSES = 61  # Windows can wait on no more


@dataclass
class Tally:
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    turns: int = 0

    def add(self, record: Record) -> None:
        self.outcomes[record.outcome] += 1
        self.turns += len(record.turns)

    @property
    def mean_turns(self) -> float:
        return self.turns / self.outcomes.total()


def simulate(level: Level, player: Player, games: int, seed: str, jobs: int | None = None) -> Iterator[Record]:
    """Each game's record, in order. Game n has the seed "SEED-n", so `jobs` changes no result."""
    seeds = (f"{seed}-{number}" for number in range(1, games + 1))
    jobs = min(jobs or min(_cores(), games // _WORTH_A_PROCESS[player]), games, _MOST_PROCESSES)
    if jobs <= 1:
        yield from (play_out(level, player, each) for each in seeds)
        return
    # Ctrl+C is for the parent to answer, once.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    playing: deque[Future[Record]] = deque()
    try:
        for each in seeds:
            playing.append(pool.submit(play_out, level, player, each))
            if len(playing) > 8 * jobs:
                yield playing.popleft().result()
        yield from (game.result() for game in playing)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
