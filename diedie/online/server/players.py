"""A token names a player, and a new token can take the place of one that other servers may have seen."""

import re
from typing import NamedTuple

from diedie.online.protocol import Fault, HelloRequest, Refused, player_name
from diedie.online.server.store import PlayerRow, Store
from diedie.online.tokens import hash_of
from diedie.words import tr

_STILL_ON_FIRST_TOKEN = "FROM players WHERE id NOT IN (SELECT player FROM new_tokens)"


class Admission(NamedTuple):
    player: PlayerRow
    has_new_token: bool  # as of this hello


def admit(store: Store, hello: HelloRequest, address: str) -> Admission:
    """Find the player who says this hello, and keep their name. This runs inside the caller's transaction."""
    if not re.fullmatch("[0-9A-Za-z_-]{32,128}", hello.token):
        raise Refused(Fault.WRONG_TOKEN, tr("a token is 32 to 128 random letters or digits"))
    name, token_hash = player_name(hello.name), hash_of(hello.token)
    if store.rows("SELECT 1 FROM new_tokens WHERE player = ?", token_hash):
        raise Refused(
            Fault.WRONG_TOKEN, tr("a newer version of the game has replaced your token here, so play from that")
        )
    has_new_token = bool(hello.old_token) and _replace_token(store, hash_of(hello.old_token), token_hash)
    player_id = store.value("SELECT player FROM new_tokens WHERE hash = ?", token_hash) or token_hash
    store.rows("UPDATE players SET name = ?, is_computer = ? WHERE id = ?", name, hello.computer, player_id)
    return Admission(PlayerRow(player_id, name, hello.computer, address), has_new_token)


def old_hash_beginning(store: Store, hint: str) -> str | None:
    """Find the hash of a player's token by its first letters, unless that token has been replaced."""
    found: str | None = store.value(f"SELECT id {_STILL_ON_FIRST_TOKEN} AND id BETWEEN ? AND ?", hint, f"{hint}g")
    return found


def _replace_token(store: Store, old_hash: str, new_hash: str) -> bool:
    """Give the old token's player the new one, unless they have had one already or it is another player's."""
    taken = "SELECT 1 FROM players WHERE id = ? UNION ALL SELECT 1 FROM new_tokens WHERE hash = ?"
    if store.rows(taken, new_hash, new_hash) or not store.rows(
        f"SELECT 1 {_STILL_ON_FIRST_TOKEN} AND id = ?", old_hash
    ):
        return False
    store.rows("INSERT INTO new_tokens VALUES (?, ?)", new_hash, old_hash)
    return True
