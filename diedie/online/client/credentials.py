"""A player says who they are without telling a server anything new that another server would accept."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass, field

from diedie.online.address import Address
from diedie.online.protocol import Answer, Fault, HelloRequest, ProofAnswer, RecallRequest, Refused, Request
from diedie.online.tokens import HINT_LETTERS, hash_of, old_token_for, proof_of, token_for
from diedie.words import tr


@dataclass(frozen=True)
class Credentials:
    """Credentials are a player's name, and the secret from which their tokens are made."""

    name: str
    secret: str = field(repr=False)
    is_computer: bool = False

    def hello(self, address: Address, fingerprint: str | None, ask: Callable[[Request], Answer]) -> HelloRequest:
        """Make the hello for the server with this certificate. One that has none is from before the tunnel."""
        old_token = old_token_for(self.secret, address)
        if fingerprint is None:
            if not address.is_secure:
                raise Refused(
                    Fault.WRONG_PROTOCOL,
                    tr(
                        "it is too old to prove which server it is. Ask its owner to update it, which keeps your ranks "
                        "and games"
                    ),
                )
            # Its host's certificate has been checked, and this token is for that host alone.
            return HelloRequest(self.name, old_token, self.is_computer)
        old_hash = hash_of(old_token)
        answer = ask(RecallRequest(old_hash[:HINT_LETTERS]))
        has_seen_it = isinstance(answer, ProofAnswer) and hmac.compare_digest(
            answer.proof.encode(), proof_of(old_hash, fingerprint).encode()
        )
        token = token_for(self.secret, address, fingerprint)
        return HelloRequest(self.name, token, self.is_computer, old_token if has_seen_it else "")
