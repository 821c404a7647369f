"""Bringing a SQLite file up to date. A released migration is never edited: a change is a new one at the end."""

import sqlite3
from collections.abc import Sequence

Migrations = Sequence[Sequence[str]]  # the statements of each; a file's version is how many it has had


class NewerVersion(Exception):
    """The file was written by a newer version of the game."""


def version_of(connection: sqlite3.Connection, migrations: Migrations) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations):
        raise NewerVersion
    return version


def migrate(connection: sqlite3.Connection, migrations: Migrations) -> None:
    """Run the migrations that the file lacks, all in one transaction."""
    if version_of(connection, migrations) == len(migrations):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another process may have got here first.
        for migration in migrations[version_of(connection, migrations) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(migrations)}")
