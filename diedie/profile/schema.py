"""This module defines the profile's tables, and checks that a file has them."""

import sqlite3

from diedie.migrations import migrate, version_of

MIGRATIONS = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE tower_saves (
            course TEXT PRIMARY KEY, saved_at REAL NOT NULL, title TEXT NOT NULL, turns INTEGER NOT NULL,
            attempt BLOB NOT NULL
        )""",
        """CREATE TABLE tower_games (
            key TEXT PRIMARY KEY, course TEXT NOT NULL, title TEXT NOT NULL, ended_at REAL NOT NULL,
            outcome TEXT NOT NULL, turns INTEGER NOT NULL, dice INTEGER NOT NULL, height INTEGER NOT NULL,
            stars INTEGER NOT NULL, braced INTEGER NOT NULL, full_cascades INTEGER NOT NULL, record BLOB NOT NULL
        )""",
        "CREATE INDEX tower_games_by_course ON tower_games (course, stars, turns)",
        "CREATE TABLE tower_heights (course TEXT PRIMARY KEY, height INTEGER NOT NULL)",
        """CREATE TABLE board_saves (
            kind TEXT NOT NULL, mode TEXT NOT NULL, saved_at REAL NOT NULL, score INTEGER NOT NULL,
            play BLOB NOT NULL, PRIMARY KEY (kind, mode)
        )""",
        """CREATE TABLE board_games (
            key TEXT PRIMARY KEY, kind TEXT NOT NULL, mode TEXT NOT NULL, name TEXT NOT NULL, ended_at REAL NOT NULL,
            score INTEGER NOT NULL, boards_filled INTEGER NOT NULL, lines INTEGER NOT NULL,
            most_lines INTEGER NOT NULL, rolls INTEGER NOT NULL, hinted INTEGER NOT NULL, record BLOB NOT NULL
        )""",
        "CREATE TABLE bonus_dice_spent (key TEXT PRIMARY KEY, count INTEGER NOT NULL)",
    ),
    (
        # Profiles of version 1 exist both with this table and without it.
        "CREATE TABLE IF NOT EXISTS tower_set_aside (course TEXT PRIMARY KEY, attempt BLOB NOT NULL)",
        "CREATE TABLE identity (only INTEGER PRIMARY KEY CHECK (only = 1), secret TEXT NOT NULL)",
        """CREATE TABLE challenges (
            key TEXT PRIMARY KEY, opponent TEXT NOT NULL, is_computer INTEGER NOT NULL, result TEXT NOT NULL,
            opponent_record BLOB NOT NULL
        )""",
        """CREATE TABLE rooms (
            game TEXT PRIMARY KEY, server TEXT NOT NULL, code TEXT NOT NULL, opponent TEXT NOT NULL,
            is_finished INTEGER NOT NULL, expires_at REAL NOT NULL
        )""",
        """CREATE TABLE drafts (
            key TEXT PRIMARY KEY, path BLOB NOT NULL, title TEXT NOT NULL, saved_at REAL NOT NULL, level TEXT NOT NULL
        )""",
    ),
    ("CREATE TABLE daily_pars (course TEXT PRIMARY KEY, par INTEGER, expert_turns INTEGER)",),
    (
        # Until now, an address with no scheme meant ws:// even on the internet.
        "UPDATE rooms SET server = 'ws://' || server WHERE server != '' AND server NOT LIKE 'wss://%'",
        """UPDATE settings SET value = '"ws://' || substr(value, 2)
           WHERE name = 'server' AND value LIKE '"_%"' AND value NOT LIKE '"wss://%'""",
        """CREATE TABLE own_level_games (
            game TEXT NOT NULL, course TEXT NOT NULL, title TEXT NOT NULL, fingerprint TEXT NOT NULL,
            PRIMARY KEY (game, course, title, fingerprint)
        )""",
        "CREATE INDEX own_level_games_by_fingerprint ON own_level_games (fingerprint)",
    ),
    (
        "CREATE TABLE lessons_read (name TEXT PRIMARY KEY)",
        """CREATE TABLE runs (
            key TEXT PRIMARY KEY, seed TEXT NOT NULL, bag TEXT NOT NULL, stake INTEGER NOT NULL,
            chose_seed INTEGER NOT NULL, saved_at REAL NOT NULL, is_over INTEGER NOT NULL, outcome TEXT NOT NULL,
            steps INTEGER NOT NULL, towers INTEGER NOT NULL, points INTEGER NOT NULL, best_turn INTEGER NOT NULL,
            charms TEXT NOT NULL, found TEXT NOT NULL, record BLOB NOT NULL
        )""",
    ),
    (
        """CREATE TABLE trainer_tries (
            place INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, mode TEXT NOT NULL, subject TEXT NOT NULL,
            puzzle TEXT NOT NULL, puzzle_rating INTEGER NOT NULL, dealt_at REAL NOT NULL,
            had_hint INTEGER NOT NULL DEFAULT 0, result TEXT, rating REAL, deviation REAL, volatility REAL
        )""",
    ),
)


class NotAProfile(Exception):
    """SQLite can read the file, but it is not whole or not ours."""


def check(connection: sqlite3.Connection) -> None:
    """Raise unless the file is whole and has just the tables that its version should."""
    with connection:
        connection.execute("BEGIN")
        version, found = version_of(connection, MIGRATIONS), _columns(connection)
        is_whole = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    model = sqlite3.connect(":memory:", isolation_level=None)
    migrate(model, MIGRATIONS[: max(0, version)])
    expected = _columns(model)
    model.close()
    if version < 0 or not is_whole or not expected <= found or (found and not version):
        raise NotAProfile


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(connection.execute(query))
