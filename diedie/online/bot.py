"""A computer player in a room on a server."""

import secrets
import time
from collections.abc import Callable
from contextlib import closing

from diedie.errors import BadInput
from diedie.match.game import Phase
from diedie.match.players import Player
from diedie.online.address import Address
from diedie.online.link import PATIENCE, Link
from diedie.online.protocol import Answer, Hello, Join, Refusal, State
from diedie.online.remote_board import RemoteBoard

_GLANCE = 0.01  # seconds
_LONGEST_OUTAGE = 120.0


def play_in_room(address: Address, hello: Hello, room: str, player: Player, tell: Callable[[str], None]) -> RemoteBoard:
    """Returns once the server has both results. `tell` is given a line for each wait."""
    with closing(Link(address, hello)) as link:
        patience = _Patience(link, tell)
        answers: list[Answer] = []
        link.ask(Join(room, make=True), answers.append)
        while not answers:
            patience.wait()
            link.deliver(lambda view: None)
        if not isinstance(answer := answers[0], State):
            raise BadInput(answer.reason if isinstance(answer, Refusal) else "the server's answer makes no sense")
        sitting = RemoteBoard(link, answer.view, lambda view: None)
        while not sitting.view.ending:
            game = sitting.game
            if sitting.refusal:
                raise BadInput(f"the server refuses: {sitting.refusal}")
            if not (sitting.is_waiting or game.is_over):
                if game.phase is Phase.PICKING:
                    sitting.pick(player.choose(game.position, secrets.randbits(160)).picks)
                sitting.press()
            patience.wait(f"Scored {game.score:,}. Waiting for the other player in {room}." if game.is_over else "")
            sitting.listen()
        return sitting


class _Patience:
    def __init__(self, link: Link, tell: Callable[[str], None]) -> None:
        self._link, self._tell, self._told = link, tell, ""
        self._well_at = time.monotonic()

    def wait(self, why: str = "") -> None:
        link, now = self._link, time.monotonic()
        if link.connections and not link.trouble:
            self._well_at = now
        elif link.trouble:
            if link.has_given_up or now - self._well_at > (_LONGEST_OUTAGE if link.connections else PATIENCE):
                raise BadInput(link.trouble)
            why = "The connection was lost. Trying again." if link.connections else ""
        if why and why != self._told:
            self._told = why
            self._tell(why)
        time.sleep(_GLANCE * (10 if why else 1))
