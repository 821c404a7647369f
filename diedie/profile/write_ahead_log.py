"""The profile's changes reach the disk without making a frame wait for it.

A commit only appends to SQLite's write-ahead log, which is enough to survive a crash of the game. A thread then syncs
the log at once, so that the change survives a power cut too.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from diedie import disk
from diedie.files import MEGABYTE

_LONGEST_LOG = 4 * MEGABYTE  # before it is folded into the main file


class WriteAheadLog:
    """Does all the syncing for one connection. `on_failure` is called from the thread if the disk refuses."""

    def __init__(self, path: Path, on_failure: Callable[[], None]) -> None:
        self._path, self._on_failure = os.path.realpath(path), on_failure
        self._writer, self._is_in_use = disk.BackgroundWriter(), False

    def begin(self, connection: sqlite3.Connection) -> None:
        """Where there can be no log, as on some network drives, each commit waits for the disk instead."""
        self._is_in_use = False
        connection.executescript("PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA")
        with suppress(sqlite3.OperationalError):
            if connection.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",):
                connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0")
                self._is_in_use = True
                _start_afresh(connection)

    def sync_soon(self) -> None:
        if self._is_in_use:
            self._writer.start(self._sync)

    def wait(self) -> None:
        self._writer.wait()

    def _sync(self) -> None:
        log = Path(f"{self._path}-wal")
        try:
            disk.sync(log)
            is_long = log.stat().st_size > _LONGEST_LOG
        except OSError:
            self._on_failure()
            return
        if is_long:
            # If this fails, the log still holds everything, and the next change tries again.
            with (
                suppress(sqlite3.Error),
                closing(sqlite3.connect(self._path, timeout=0, isolation_level=None)) as connection,
            ):
                connection.executescript("PRAGMA fullfsync = ON; PRAGMA synchronous = NORMAL")
                _start_afresh(connection)


def _start_afresh(connection: sqlite3.Connection) -> None:
    """Fold the log into the main file. The first write to a new log syncs its header, so an idle one is made here."""
    connection.executescript("PRAGMA journal_size_limit = 0; PRAGMA wal_checkpoint(PASSIVE); PRAGMA application_id = 0")
