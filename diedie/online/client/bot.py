"""A computer player can take a seat in a room on a server."""

import secrets
import time
from collections.abc import Callable
from contextlib import closing

from diedie.errors import BadInput
from diedie.match.game import Phase
from diedie.match.players import Player
from diedie.online.address import Address
from diedie.online.client.board_session import RemoteBoardSession
from diedie.online.client.credentials import Credentials
from diedie.online.client.link import SILENCE_SECONDS, Link
from diedie.online.protocol import Answer, JoinRequest, RefusalAnswer, StateAnswer

_POLL_SECONDS = 0.01  # seconds
_LONGEST_OUTAGE = 120.0


def play_in_room(
    address: Address, credentials: Credentials, room: str, player: Player, tell: Callable[[str], None]
) -> RemoteBoardSession:
    """Play a Challenge, and return once the server has both results. `tell` is given a line for each wait."""
    with closing(Link(address, credentials)) as link:
        waiter = _Waiter(link, tell)
        answers: list[Answer] = []
        link.ask(JoinRequest(room, make=True), answers.append)
        while not answers:
            waiter.wait()
            link.deliver(lambda view: None)
        if not isinstance(answer := answers[0], StateAnswer):
            raise BadInput(answer.reason if isinstance(answer, RefusalAnswer) else "the server's answer makes no sense")
        session = RemoteBoardSession(link, answer.view, lambda view: None)
        remote = session.remote
        while not remote.view.ending:
            game = session.game
            if remote.refusal:
                raise BadInput(f"the server refuses: {remote.refusal}")
            if not (remote.is_waiting or game.is_over):
                if game.phase is Phase.PICKING:
                    session.pick(player.choose(game.position, secrets.randbits(160)).picks)
                session.press()
            waiter.wait(f"Scored {game.score:,}. Waiting for the other player in {room}." if game.is_over else "")
            remote.listen()
        return session


class _Waiter:
    """A waiter sleeps between looks at the link, says what is being waited for, and gives up on a long outage."""

    def __init__(self, link: Link, tell: Callable[[str], None]) -> None:
        self._link, self._tell, self._told = link, tell, ""
        self._connected_at = time.monotonic()

    def wait(self, why: str = "") -> None:
        link, now = self._link, time.monotonic()
        if link.connections and not link.trouble:
            self._connected_at = now
        elif link.trouble:
            if link.has_given_up or now - self._connected_at > (
                _LONGEST_OUTAGE if link.connections else SILENCE_SECONDS
            ):
                raise BadInput(link.trouble)
            why = "The connection was lost. Trying again." if link.connections else ""
        if why and why != self._told:
            self._told = why
            self._tell(why)
        time.sleep(_POLL_SECONDS * (10 if why else 1))
