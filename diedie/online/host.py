"""The server that a player starts from the game, for their local network. It ends when the game does."""

from collections.abc import Iterator
from functools import partial

from diedie.errands import Errand
from diedie.online.address import PORT, Address, neighbourly_hosts

EVERY_NETWORK = "0.0.0.0"


class Host:
    def __init__(self) -> None:
        self._errand: Errand[int] | None = None

    @property
    def is_started(self) -> bool:
        if self._errand:
            self._errand.poll()
        return self._errand is not None and not self._errand.is_over

    @property
    def failure(self) -> str:
        return self._errand.failure if self._errand else ""

    @property
    def address(self) -> Address | None:
        """For this game itself, once the server is listening."""
        port = self._errand.latest if self._errand and self.is_started else None
        return Address("127.0.0.1", port) if port else None

    def addresses_for_guests(self) -> list[Address]:
        own = self.address
        return [own._replace(host=host) for host in neighbourly_hosts() or [own.host]] if own else []

    def start(self) -> None:
        if not self.is_started:
            self._errand = Errand(partial(_serve, EVERY_NETWORK, PORT))

    def close(self) -> None:
        if self._errand:
            self._errand.close()


def _serve(host: str, port: int) -> Iterator[int]:
    # Imported late, since the game itself has no use for the server's code.
    from diedie.online.server.running import hosting, usual_file

    return hosting(host, port, usual_file())
