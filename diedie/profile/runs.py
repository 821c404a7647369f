"""The profile keeps every run of High Roller. What wins have opened, and the charms found, are computed from them."""

import time
from typing import NamedTuple

from diedie.high_roller.charms import CHARMS
from diedie.high_roller.choices import Buy
from diedie.high_roller.record import RunRecord, replayed, run_from_json, run_to_json
from diedie.high_roller.run import Run, RunOutcome, RunPhase, RunSetup
from diedie.high_roller.tuning import STAKES, STARTING_BAGS
from diedie.profile.database import Database
from diedie.words import tr

# A second copy of the game may hold an earlier moment of the same run, which must not take it back.
_SAVE = """INSERT OR REPLACE INTO runs SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
    WHERE NOT EXISTS (SELECT 1 FROM runs WHERE key = ? AND (is_over OR steps > ?))"""
_SUMMARIES = """SELECT key, seed, bag, stake, chose_seed, saved_at, is_over, outcome, towers, points, best_turn, charms
    FROM runs ORDER BY saved_at DESC, rowid DESC"""


class StoredRun(NamedTuple):
    """This much is known of a stored run without replaying it."""

    key: str
    setup: RunSetup
    chose_seed: bool
    saved_at: float
    is_over: bool
    outcome: RunOutcome
    towers: int  # won
    points: int
    best_turn: int
    charms: tuple[str, ...]  # the ids of those held last


class Opened(NamedTuple):
    bags: tuple[str, ...]  # their ids
    top_stake: int


class Runs:
    """Reads and writes the player's runs."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, key: str, run: Run, chose_seed: bool) -> None:
        held = " ".join(each.charm.id for each in run.charms)
        found = " ".join(sorted({step.ware for step in run.steps if isinstance(step, Buy)} & CHARMS.keys()))
        state = time.time(), run.phase is RunPhase.OVER, run.outcome.value, len(run.steps)
        results = run.towers_won, run.points, run.best_turn, held, found, run_to_json(RunRecord.of(run))
        self._database.write(
            ("run", key), (_SAVE, (key, *run.setup, chose_seed, *state, *results, key, len(run.steps)))
        )

    def all(self) -> list[StoredRun]:
        """List the runs, finished or not, the latest first."""
        return [
            StoredRun(
                key,
                RunSetup(seed, bag, stake),
                bool(chose),
                at,
                bool(over),
                RunOutcome(outcome),
                towers,
                points,
                best,
                tuple(held.split()),
            )
            for key, seed, bag, stake, chose, at, over, outcome, towers, points, best, held in self._database.read(
                _SUMMARIES
            )
        ]

    def load(self, key: str) -> Run | None:
        """Replay a stored run. A damaged one is closed, and keeps its results."""
        return self._database.load(
            tr("A saved run of High Roller was damaged."),
            lambda data: replayed(run_from_json(data)),
            ("SELECT CAST(record AS BLOB) FROM runs WHERE key = ?", (key,)),
            ("UPDATE runs SET is_over = 1 WHERE key = ?", (key,)),
        )

    def opened(self) -> Opened:
        """Each win opens another bag, and the stake above its own. A win on a chosen seed opens nothing."""
        query = "SELECT count(*), coalesce(max(stake), 0) FROM runs WHERE outcome = ? AND NOT chose_seed"
        ((wins, stake),) = self._database.read(query, RunOutcome.WON.value)
        return Opened(tuple(STARTING_BAGS)[: wins + 1], min(stake + 1, len(STAKES)))

    def charms_found(self) -> set[str]:
        """Give the id of every charm that the player has ever bought."""
        return {charm for (found,) in self._database.read("SELECT found FROM runs") for charm in found.split()}
