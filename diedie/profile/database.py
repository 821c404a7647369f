"""This module opens the profile's file, and carries on when the file cannot be used."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from diedie import files
from diedie.errors import BadInput
from diedie.migrations import NewerVersion, migrate, version_of
from diedie.profile import schema
from diedie.profile.schema import NotAProfile
from diedie.profile.write_ahead_log import WriteAheadLog
from diedie.words import joined, sentence, shortened, tr

Statement = tuple[str, Sequence[object]]

T = TypeVar("T")

_LOCK_SECONDS = 2.0
_NO_FILE = Path(":memory:")
_NOT_SYNCED = tr("The disk is failing, so your latest changes may not be saved.")
_FILE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, NewerVersion, NotAProfile)


class Database:
    """Reads and writes the profile's SQLite file, and never raises: while the file fails, a copy in memory is used.

    Changes made meanwhile are kept, and reach the file with the first later write or `retry` that succeeds.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""  # why nothing is being saved
        self.news: list[str] = []  # things to tell the player once
        self._file: sqlite3.Connection | None = None
        self._in_memory: sqlite3.Connection | None = None
        self._unsaved: dict[Hashable, Sequence[Statement]] = {}
        self._log = WriteAheadLog(path, self._tell_of_failed_sync)
        try:
            self._connection()
        except _FILE_ERRORS as error:
            self._recover(error)

    def read(self, query: str, *values: object) -> list[Any]:
        if not self._in_memory:
            try:
                return self._connection().execute(query, values).fetchall()
            except _FILE_ERRORS as error:
                self._recover(error)
        return (self._in_memory or self._connection()).execute(query, values).fetchall()

    def write(self, subject: Hashable, *statements: Statement) -> None:
        """Run these as one transaction. They replace any unsaved ones on the same subject."""
        self._unsaved.pop(subject, None)
        self._unsaved[subject] = statements
        if self._in_memory:
            _transact(self._in_memory, statements)
        self.retry()

    def retry(self) -> None:
        """Save whatever is still unsaved."""
        try:
            if self._unsaved:
                self._flush()
        except _FILE_ERRORS as error:
            self._recover(error)

    def load(
        self, if_damaged: str, parse: Callable[[Any], T], query: Statement, discard: Statement | None = None
    ) -> T | None:
        """Parse the one value that `query` selects. Return None if there is none, or tell the player if it is damaged.

        `if_damaged` is the sentence that tells them. `discard` deletes a damaged value that would otherwise be met
        again and again. The file is copied first.
        """
        for (stored,) in self.read(query[0], *query[1]):
            try:
                return parse(stored)
            except BadInput as error:
                news = joined([if_damaged, sentence(shortened(str(error), 120))])
                if discard:
                    news = joined([news, self._keep_copy()])
                    self.write(discard, discard)
                self.news.append(news)
        return None

    def has_unsaved(self, kind: str) -> bool:
        """Say whether a change has yet to reach the file, on a subject that begins with this word."""
        return any(isinstance(subject, tuple) and subject[0] == kind for subject in self._unsaved)

    def close(self) -> None:
        if self._unsaved:
            with suppress(*_FILE_ERRORS):
                self._flush()
        self._log.wait()
        for connection in (self._file, self._in_memory):
            if connection:
                connection.close()

    def _connection(self) -> sqlite3.Connection:
        if not self._file:
            if self.path != _NO_FILE:
                self._prepare_file()
            # Once saving has failed, waiting for a lock again would stall every move.
            file = sqlite3.connect(self.path, timeout=0 if self.trouble else _LOCK_SECONDS, isolation_level=None)
            try:
                schema.check(file)
                migrate(file, schema.MIGRATIONS)
                self._log.begin(file)
            except _FILE_ERRORS:
                file.close()
                raise
            self._file = file
        return self._file

    def _prepare_file(self) -> None:
        with suppress(BadInput):  # Opening the file then fails too, and that is what the player is told.
            files.make_folder(self.path.parent)
        for path in (self.path, *self.path.parent.glob(f"{self.path.stem}-damaged-*{self.path.suffix}")):
            files.make_private(path)
        _refuse_newer(self.path)

    def _tell_of_failed_sync(self) -> None:
        if _NOT_SYNCED not in self.news:
            self.news.append(_NOT_SYNCED)

    def _flush(self) -> None:
        file = self._connection()
        _transact(file, [statement for statements in self._unsaved.values() for statement in statements])
        self._unsaved.clear()
        self._log.sync_soon()
        if self._in_memory:
            self._in_memory.close()
            self._in_memory, self.trouble = None, ""
            file.execute(f"PRAGMA busy_timeout = {_LOCK_SECONDS * 1000:.0f}")

    def _recover(self, error: Exception) -> None:
        if _is_damage(error):
            try:
                self._set_aside()
                self._flush()
                return
            except _FILE_ERRORS as later:
                error = later
        self.trouble = tr("Nothing is being saved: {cause}.", cause=_cause(error))
        if self._file:
            self._file.execute("PRAGMA busy_timeout = 0")
        if not self._in_memory:
            self._in_memory = self._copy_in_memory()
            for statements in self._unsaved.values():
                _transact(self._in_memory, statements)

    def _copy_in_memory(self) -> sqlite3.Connection:
        copy = sqlite3.connect(":memory:", isolation_level=None)
        # A full or read-only folder cannot take the side files that a reader needs. With no log, they can be skipped.
        has_log = any(_has_contents(Path(os.path.realpath(self.path) + suffix)) for suffix in ("-journal", "-wal"))
        for option in ["mode=ro"] if has_log else ["mode=ro", "immutable=1"]:
            # If nothing can be read, an empty copy still lets play go on.
            with suppress(*_FILE_ERRORS):
                if not self._file:
                    _refuse_newer(self.path)
                with closing(
                    sqlite3.connect(f"{self.path.resolve().as_uri()}?{option}", timeout=0, uri=True)
                ) as source:
                    # The check takes a read lock first: backup() would wait for ever on a locked file.
                    schema.check(source)
                    source.backup(copy)
                break
        migrate(copy, schema.MIGRATIONS)
        return copy

    def _keep_copy(self) -> str:
        """Copy the profile, and return the sentence that says where, or nothing if that failed."""
        files.make_private(path := self._spare_name())
        try:
            with closing(sqlite3.connect(path)) as copy:
                (self._in_memory or self._connection()).backup(copy)
        except _FILE_ERRORS:
            with suppress(OSError):
                path.unlink()
            return ""
        return tr("A copy of your profile is kept at {path}", path=path)

    def _set_aside(self) -> None:
        self._log.wait()
        if self._file:
            self._file.close()
            self._file = None
        aside = self._spare_name()
        files.move(self.path, aside)
        for side_file, target in zip(files.sqlite_side_files(self.path), files.sqlite_side_files(aside), strict=True):
            with suppress(FileNotFoundError):
                files.move(side_file, target)
        self.news.append(
            tr("Your profile was damaged, so a new one was started. The old one is kept at {path}", path=aside)
        )

    def _spare_name(self) -> Path:
        stamp = f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}"
        names = (self.path.with_stem(f"{stamp}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())


def open_profile() -> Database:
    return Database(files.home() / "profile.sqlite")


def scratch_profile() -> Database:
    """Open a profile in memory, for games that are to leave no trace."""
    return Database(_NO_FILE)


def _transact(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # A newer copy of the game may have migrated the file since this one opened it.
        version_of(connection, schema.MIGRATIONS)
        for query, values in statements:
            connection.execute(query, values)


def _refuse_newer(path: Path) -> None:
    """Read the version from the header, because SQLite may write to a file that it only opens.

    The file must not be open in SQLite: closing it here would drop all of this process's locks on it.
    """
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(64)
        version = int.from_bytes(header[60:64], "big", signed=True)
        if header.startswith(b"SQLite format 3\0") and version > len(schema.MIGRATIONS):
            raise NewerVersion


def _has_contents(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except OSError:
        return False


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    unreadable = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unreadable or isinstance(error, NotAProfile | UnicodeDecodeError)


def _cause(error: Exception) -> str:
    if isinstance(error, NewerVersion):
        return tr("your profile is from a newer version of the game, and is left untouched")
    causes = {
        sqlite3.SQLITE_FULL: tr("the disk is full"),
        sqlite3.SQLITE_IOERR: tr("the disk is full or failing"),
        sqlite3.SQLITE_BUSY: tr("another program has your profile locked"),
    }
    return causes.get(_code(error), tr("your profile's folder cannot be written to"))
