"""The game knows two servers: the one last chosen, and its own."""

from collections.abc import Callable
from dataclasses import replace

from diedie.errors import BadInput
from diedie.online.address import Address
from diedie.online.client.credentials import Credentials
from diedie.online.client.link import Link
from diedie.online.client.result_sync import sync_results
from diedie.online.host import HostedServer
from diedie.online.views import View
from diedie.profile.identity import HOSTED
from diedie.profile.profile import Profile
from diedie.words import tr


class Servers:
    """This makes links to servers, each named by its address, or by HOSTED if it is this game's own."""

    def __init__(self, profile: Profile, on_arrival: Callable[[], None]) -> None:
        self.hosted = HostedServer()
        self.chosen: str | None = profile.settings.current.server or None
        self._profile, self._on_arrival = profile, on_arrival

    @property
    def has_open_rooms(self) -> bool:
        """This is true if the player has rooms open on this game's own server, which stops when the game does."""
        return self.hosted.is_started and any(room.server == HOSTED for room in self._profile.identity.rooms())

    def must_be_started(self, server: str) -> bool:
        return server == HOSTED and not self.hosted.is_started

    def choose(self, server: str) -> str:
        self.chosen, settings = server, self._profile.settings
        if server != HOSTED:
            settings.change(replace(settings.current, server=server))
        return server

    def link_to(self, server: str) -> Link | None:
        """Make a link to the server, or return None while this game's own server is starting."""
        if self.must_be_started(server):
            raise BadInput(tr("the server could not be started: {failure}", failure=self.hosted.failure))
        if address := self.hosted.address if server == HOSTED else Address.typed(server):
            credentials = Credentials(self._profile.settings.current.name, self._profile.identity.secret())
            return Link(address, credentials, self._on_arrival)
        return None

    def sync(self, server: str, view: View) -> None:
        profile = self._profile
        sync_results(profile.identity, profile.scores, server, profile.settings.current.name, view)
