"""The server keeps all its data in one SQLite file."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from diedie import files
from diedie.errors import BadInput
from diedie.migrations import NewerVersion, migrate

T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"DIES")

SERVER_MIGRATIONS = (
    (
        f"PRAGMA application_id = {_APPLICATION_ID}",
        "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, is_computer INTEGER NOT NULL) WITHOUT ROWID",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, contest TEXT NOT NULL, seed TEXT NOT NULL, expires_at REAL NOT NULL,
            code TEXT UNIQUE, is_on_offer INTEGER NOT NULL, course TEXT NOT NULL, level BLOB NOT NULL,
            is_closed INTEGER NOT NULL, rematch TEXT
        )""",
        "CREATE INDEX games_by_expiry ON games (is_closed, expires_at)",
        "CREATE INDEX games_on_offer ON games (expires_at) WHERE is_on_offer",
        """CREATE TABLE seats (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, place INTEGER NOT NULL, player TEXT NOT NULL,
            state BLOB NOT NULL, step INTEGER NOT NULL, score INTEGER NOT NULL, is_finished INTEGER NOT NULL,
            due_at REAL, is_invited INTEGER NOT NULL, PRIMARY KEY (game, place)
        )""",
        "CREATE INDEX seats_by_player ON seats (player)",
        "CREATE INDEX seats_on_the_clock ON seats (due_at) WHERE due_at IS NOT NULL",
        """CREATE TABLE moves (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, place INTEGER NOT NULL, step INTEGER NOT NULL,
            move BLOB NOT NULL, PRIMARY KEY (game, place, step)
        ) WITHOUT ROWID""",
        """CREATE TABLE standings (
            contest TEXT NOT NULL, period TEXT NOT NULL, player TEXT NOT NULL, score INTEGER NOT NULL,
            turns INTEGER NOT NULL, reached_at REAL NOT NULL, PRIMARY KEY (contest, period, player)
        ) WITHOUT ROWID""",
        "CREATE INDEX standings_in_order ON standings (contest, period, score DESC, turns, reached_at)",
        """CREATE TABLE wins (
            day INTEGER NOT NULL, winner TEXT NOT NULL, loser TEXT NOT NULL, count INTEGER NOT NULL,
            PRIMARY KEY (day, winner, loser)
        ) WITHOUT ROWID""",
    ),
    (
        # What is open is kept apart, so that no limit or search has to wade through the past.
        """CREATE TABLE open_seats (
            player TEXT NOT NULL, game TEXT NOT NULL, address TEXT NOT NULL, PRIMARY KEY (player, game)
        ) WITHOUT ROWID""",
        "CREATE INDEX open_seats_by_address ON open_seats (address, game)",
        "INSERT INTO open_seats SELECT player, game, '' FROM seats JOIN games ON id = game WHERE NOT is_closed",
        "CREATE TABLE totals AS SELECT count(*) AS open_games FROM games WHERE NOT is_closed",
        """CREATE TRIGGER opening AFTER INSERT ON games WHEN NOT new.is_closed
           BEGIN UPDATE totals SET open_games = open_games + 1; END""",
        """CREATE TRIGGER closing AFTER UPDATE OF is_closed ON games WHEN new.is_closed AND NOT old.is_closed
           BEGIN
               UPDATE totals SET open_games = open_games - 1;
               DELETE FROM open_seats WHERE game = new.id AND player IN (SELECT player FROM seats WHERE game = new.id);
           END""",
        """CREATE TABLE attempts (
            game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, player TEXT NOT NULL, course TEXT NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX attempts_by_player ON attempts (player, course)",
        "INSERT INTO attempts SELECT game, player, course FROM seats JOIN games ON id = game WHERE course != ''",
        "DROP INDEX seats_by_player",
    ),
    (
        "CREATE TABLE certificate (certificate TEXT NOT NULL, key TEXT NOT NULL)",
        # A player keeps the id that their first token gave them. Once they have a row here, that token is refused.
        "CREATE TABLE new_tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL UNIQUE) WITHOUT ROWID",
    ),
)


class PlayerRow(Struct, frozen=True):
    id: str  # the hash of their first token
    name: str
    is_computer: bool
    address: str = ""  # of the connection that they are on, if any

    @property
    def tag(self) -> str:
        return self.id[:4]


class Seat(Struct):
    """A seat is one player's side of a game."""

    game: str
    place: int
    player: PlayerRow
    state: bytes
    step: int = 0
    score: int = 0
    is_finished: bool = False
    due_at: float | None = None  # when a timed turn runs out
    is_invited: bool = False  # to a rematch, which the player has not taken up


class GameRow(Struct):
    """This is a game as it is stored, with its seats."""

    id: str
    contest: str
    seed: str
    expires_at: float
    code: str | None = None
    is_on_offer: bool = False  # to the next player who asks for a Quick Match
    course: str = ""
    level: bytes = b""
    is_closed: bool = False
    rematch: str | None = None
    seats: list[Seat] = []

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == player), None)

    def across_from(self, seat: Seat) -> Seat | None:
        return next((other for other in self.seats if other is not seat), None)


class Store:
    """The store makes the tables, and reads and writes the rows of players, games, seats and moves."""

    def __init__(self, path: Path) -> None:
        files.make_folder(path.parent)
        # Private from the start, since whoever opened it meanwhile could go on reading. SQLite names any fault.
        with suppress(OSError):
            path.touch(0o600, exist_ok=False)
        self._is_committing = False
        connect = partial(sqlite3.connect, path, isolation_level=None, timeout=1)
        try:
            with ExitStack() as stack:
                self._file = stack.enter_context(closing(connect(check_same_thread=False)))
                # Each commit waits for the disk, so it survives a power cut. On macOS that takes fullfsync.
                self._file.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
                self._migrate(path)
                files.make_private(path)
                self._file.executescript("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON")
                self.rows("PRAGMA secure_delete=ON")  # or a closed game's addresses would linger in free space
                self.rows("PRAGMA temp_store=MEMORY")  # for savepoints
                self._reader = stack.enter_context(closing(connect()))
                self._reader.execute("PRAGMA query_only=ON")
                self._commit_thread = stack.enter_context(ThreadPoolExecutor(1, "commit"))
                self._resources = stack.pop_all()
        except sqlite3.Error as error:
            raise BadInput(f"{path}: this cannot be used as the server's file ({error})") from None

    def _migrate(self, path: Path) -> None:
        with self.transaction():
            if self.value("PRAGMA application_id") != _APPLICATION_ID and self.rows("SELECT 1 FROM sqlite_master"):
                raise BadInput(f"{path}: this database is not a server's, and is left untouched")
        try:
            migrate(self._file, SERVER_MIGRATIONS)
        except NewerVersion:
            raise BadInput(f"{path}: it is from a newer version of the server, and is left untouched") from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._file:
            self._file.execute("BEGIN IMMEDIATE")
            yield

    async def commit_in_background(self, change: Callable[[], T]) -> T:
        """Make a change as one transaction, and wait for the disk on another thread. Only one may be under way.

        Until it ends, `rows` can only read, and shows the file as it was before the change.
        """
        try:
            self._file.execute("BEGIN IMMEDIATE")
            result = change()
            self._is_committing = True
            await asyncio.get_running_loop().run_in_executor(self._commit_thread, self._file.commit)
            return result
        except Exception:
            self._file.rollback()
            raise
        finally:
            self._is_committing = False

    def rows(self, query: str, *values: object) -> list[Any]:
        return (self._reader if self._is_committing else self._file).execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        """Run a query, and return the first column of its first row, or None."""
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def close(self) -> None:
        self._resources.close()

    def player(self, player_id: str) -> PlayerRow:
        ((name, is_computer),) = self.rows("SELECT name, is_computer FROM players WHERE id = ?", player_id)
        return PlayerRow(player_id, name, bool(is_computer))

    def keep_player(self, player: PlayerRow) -> None:
        query = """INSERT INTO players VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE
                   SET name = excluded.name, is_computer = excluded.is_computer"""
        self.rows(query, player.id, player.name, player.is_computer)

    def open_games(self) -> int:
        return int(self.value("SELECT open_games FROM totals"))

    def game(self, game_id: str | None) -> GameRow | None:
        seats = "SELECT name, is_computer, seats.* FROM seats JOIN players ON id = player WHERE game = ? ORDER BY place"
        for row in self.rows("SELECT * FROM games WHERE id = ?", game_id):
            game = GameRow(*row)
            for name, is_computer, _, place, player_id, *rest in self.rows(seats, game_id):
                game.seats.append(Seat(game.id, place, PlayerRow(player_id, name, bool(is_computer)), *rest))
            return game
        return None

    def keep_game(self, game: GameRow) -> None:
        query = """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
                   SET expires_at = excluded.expires_at, code = excluded.code, is_on_offer = excluded.is_on_offer,
                       is_closed = excluded.is_closed, rematch = excluded.rematch"""
        self.rows(query, *msgspec.structs.astuple(game)[:-1])

    def keep_seat(self, seat: Seat) -> None:
        query = """INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, place) DO UPDATE
                   SET state = excluded.state, step = excluded.step, score = excluded.score,
                       is_finished = excluded.is_finished, due_at = excluded.due_at, is_invited = excluded.is_invited"""
        game, place, player, *rest = msgspec.structs.astuple(seat)
        self.rows(query, game, place, player.id, *rest)

    def add_move(self, seat: Seat, move: bytes) -> None:
        self.rows("INSERT INTO moves VALUES (?, ?, ?, ?)", seat.game, seat.place, seat.step, move)
        seat.step += 1

    def moves(self, seat: Seat, since: int = 0) -> list[bytes]:
        """Read the seat's moves up to `seat.step`, though the file may have gone further."""
        query = "SELECT move FROM moves WHERE game = ? AND place = ? AND step >= ? AND step < ? ORDER BY step"
        return [move for (move,) in self.rows(query, seat.game, seat.place, since, seat.step)]
