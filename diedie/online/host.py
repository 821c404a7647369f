"""A player can start a server from the game, for their local network. It ends when the game does."""

from collections.abc import Iterator
from functools import partial

from diedie.online.address import PORT, Address, local_hosts
from diedie.workers import BackgroundJob

EVERY_NETWORK = "0.0.0.0"


class HostedServer:
    """This runs a server in a worker process, from when the player first hosts."""

    def __init__(self) -> None:
        self._job: BackgroundJob[int] | None = None

    @property
    def is_started(self) -> bool:
        if self._job:
            self._job.poll()
        return self._job is not None and not self._job.is_over

    @property
    def failure(self) -> str:
        return self._job.failure if self._job else ""

    @property
    def address(self) -> Address | None:
        """This game reaches its own server at this address, which is None until the server is listening."""
        port = self._job.latest if self._job and self.is_started else None
        return Address("127.0.0.1", port) if port else None

    def addresses_for_guests(self) -> list[Address]:
        own = self.address
        return [own._replace(host=host) for host in local_hosts() or [own.host]] if own else []

    def start(self) -> None:
        if not self.is_started:
            self._job = BackgroundJob(partial(_serve, EVERY_NETWORK, PORT))

    def close(self) -> None:
        if self._job:
            self._job.close()


def _serve(host: str, port: int) -> Iterator[int]:
    # Imported late, since the game itself has no use for the server's code.
    from diedie.online.server.running import hosting, usual_file

    return hosting(host, port, usual_file())
