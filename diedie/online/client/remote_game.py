"""The board games and the tower share this way of following a game that a server holds."""

from collections.abc import Callable

from diedie.errors import BadInput
from diedie.online.client.link import Link
from diedie.online.protocol import Answer, LookRequest, RefusalAnswer, Request, ResignRequest, StateAnswer
from diedie.online.views import View
from diedie.words import tr

OnView = Callable[[View], None]


class RemoteGame:
    """A remote game keeps the latest view of one game up to date over a link.

    `take` is shown each new view of this game while the old one is still `self.view`. `on_view` is shown all that the
    server says, of the player's other games too.
    """

    def __init__(self, link: Link, view: View, take: OnView, on_view: OnView) -> None:
        self.link, self.view, self._take, self._on_view = link, view, take, on_view
        self.is_waiting = False  # for the answer to a move
        self.refusal = ""  # of the last one
        self._connections = 0  # so the first listen() looks again, for news that came before this was made
        self._caught_up_on = link.connections
        on_view(view)

    @property
    def is_in_touch(self) -> bool:
        """This is true while the view is as the server has it, and not from before an outage."""
        return not self.link.trouble and self._caught_up_on == self.link.connections

    def listen(self) -> None:
        """Take in what has arrived. Call this each frame."""
        self.link.deliver(self._see)
        if self.link.connections != self._connections:
            self._connections = self.link.connections
            self._look()

    def resign(self) -> None:
        self.send(ResignRequest(self.view.game))

    def close(self) -> None:
        self.link.close()

    def send(self, request: Request) -> None:
        def answered(answer: Answer) -> None:
            self.is_waiting = False
            self._answered(answer)
            if isinstance(answer, RefusalAnswer):
                self._look()

        self.is_waiting, self.refusal = True, ""
        self.link.ask(request, answered)

    def _look(self) -> None:
        def answered(answer: Answer) -> None:
            self._answered(answer)
            self._caught_up_on = connection

        connection = self.link.connections
        self.link.ask(LookRequest(self.view.game), answered)

    def _answered(self, answer: Answer) -> None:
        if isinstance(answer, StateAnswer):
            self._see(answer.view)
        elif isinstance(answer, RefusalAnswer):
            self.refusal = answer.reason

    def _see(self, view: View) -> None:
        try:
            if view.game == self.view.game:
                self._take(view)
                self.view = view
            self._on_view(view)
        except BadInput as error:
            self.refusal = tr("its answer makes no sense: {error}", error=error)
