"""For online play, the profile keeps the player's secret and the rooms whose results are still to come."""

import secrets
from typing import NamedTuple

from diedie.profile.database import Database

HOSTED = ""  # in place of a server's address: the one that this game starts


class SavedRoom(NamedTuple):
    game: str
    server: str
    code: str
    opponent: str
    is_finished: bool  # by this player
    expires_at: float


class OnlineIdentity:
    """Reads and writes the player's secret and open rooms."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def secret(self) -> str:
        """Return the secret that tokens are made from. It is made when first needed, and never leaves the profile."""
        query = "SELECT secret FROM identity"
        if not self._database.read(query):
            self._database.write("identity", ("INSERT OR IGNORE INTO identity VALUES (1, ?)", (secrets.token_hex(32),)))
        return str(self._database.read(query)[0][0])

    def rooms(self) -> list[SavedRoom]:
        """List the open rooms: first those that await the player's move, and then the latest."""
        return [
            SavedRoom(*row) for row in self._database.read("SELECT * FROM rooms ORDER BY is_finished, expires_at DESC")
        ]

    def keep_room(self, room: SavedRoom) -> None:
        if not any(each[:-1] == room[:-1] for each in self.rooms()):
            self._database.write(("room", room.game), ("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)", room))

    def forget_room(self, game: str) -> None:
        self._database.write(("room", game), ("DELETE FROM rooms WHERE game = ?", (game,)))
