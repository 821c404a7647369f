"""A player has a token for each server, and a server can show that it already knows one. See docs/online.md."""

import hmac
from hashlib import sha256

from diedie.online.address import Address

HINT_LETTERS = 16  # of a token's hash: enough to find the player by, and far too few to guess the rest from


def token_for(secret: str, address: Address, fingerprint: str) -> str:
    """Make the token for the one server that holds this certificate."""
    # With the host in it, each old token has a successor of its own, even on a server that has two names.
    return _keyed_hash(secret, f"{_secure_host(address)} {fingerprint}")


def old_token_for(secret: str, address: Address) -> str:
    """Make the token that was used before servers had certificates. It is the same for every ws:// address."""
    return _keyed_hash(secret, _secure_host(address))


def hash_of(token: str) -> str:
    """Give what a server stores in place of a token."""
    return sha256(token.encode()).hexdigest()


def proof_of(token_hash: str, fingerprint: str) -> str:
    """Show that the server with this certificate knows a token's hash. Passed on by any other, it proves nothing."""
    return _keyed_hash(token_hash, fingerprint)


def _secure_host(address: Address) -> str:
    return address.host if address.is_secure else ""


def _keyed_hash(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(), "sha256").hexdigest()
