"""A dialog waits for a server's answer without holding up a frame."""

from diedie.errors import BadInput
from diedie.language.recognising import recognised
from diedie.online.client.link import Link, OnAnswer
from diedie.online.client.remote_game import RemoteGame
from diedie.online.protocol import Answer, GamesRequest, ListingAnswer, RefusalAnswer, Request, StateAnswer
from diedie.online.views import View
from diedie.profile.identity import HOSTED
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.routes import ToRemoteGame
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.words import joined, sentence, tr, tr_as


class ServerCall:
    """This is a dialog's link to a server, which may be this game's own and still starting.

    It first asks for the player's open games, since a rematch may have come while they were away.
    """

    def __init__(self, context: Context, server: str) -> None:
        self.link: Link | None = None
        self.failure = ""  # for good
        self._servers, self._server = context.servers, server
        self._waiting: list[tuple[Request, OnAnswer]] = [(GamesRequest(), self._listed)]
        self.open_games: tuple[View, ...] | None = None

    @property
    def status(self) -> Remark:
        if trouble := self.failure or (self.link and _trouble(self.link)):
            return trouble, theme.BAD
        if not self.link:
            return tr("Starting the server."), theme.MUTED
        if self._server == HOSTED:
            return tr("Calling this machine."), theme.MUTED
        return tr("Calling {server}.", server=self._server), theme.MUTED

    def ask(self, request: Request, on_answer: OnAnswer) -> None:
        self._waiting.append((request, on_answer))

    def listen(self) -> None:
        try:
            if not (self.link or self.failure):
                self.link = self._servers.link_to(self._server)
            if link := self.link:
                while self._waiting:
                    link.ask(*self._waiting.pop(0))
                link.deliver(lambda news: None)
        except BadInput as error:
            self.failure = sentence(str(error))

    def close(self) -> None:
        if self.link:
            self.link.close()

    def _listed(self, answer: Answer) -> None:
        self.open_games = answer.views if isinstance(answer, ListingAnswer) else ()
        for view in self.open_games:
            self._servers.sync(self._server, view)


class ConnectingDialog(Dialog):
    """This dialog asks a server for a game, and leads to it or says why not."""

    title, width = tr("Calling the server"), 600.0

    def __init__(self, context: Context, server: str, request: Request) -> None:
        super().__init__(context)
        self._server, self._call = server, ServerCall(context, server)
        self._call.ask(request, self._answered)

    def facts(self) -> object:
        return self._call.status

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._call.listen()

    def paint(self, column: Column) -> None:
        text, colour = self._call.status
        column.paragraph(text, colour=colour)
        column.buttons([ButtonSpec(tr("Back"), self.dismiss, tr_as("key", "Enter"), is_main=True)])

    def close(self) -> None:
        super().close()
        self._call.close()

    def _answered(self, answer: Answer) -> None:
        if isinstance(answer, StateAnswer) and (link := self._call.link):
            self._call.link = None  # it goes with the game
            try:
                self.context.go(ToRemoteGame(self._server, link, answer.view))
            except BadInput as error:
                link.close()
                raise BadInput(tr("the server's answer makes no sense: {error}", error=error)) from None
        elif isinstance(answer, RefusalAnswer):
            self.title, self._call.failure = tr("The server says no"), sentence(recognised(answer.reason))


def link_news(remote: RemoteGame) -> list[Remark]:
    """Say what is amiss with a game's link, if anything."""
    trouble = _trouble(remote.link) or (
        remote.refusal and sentence(tr("the server says: {refusal}", refusal=recognised(remote.refusal)))
    )
    return [(trouble, theme.BAD)] if trouble else []


def _trouble(link: Link) -> str:
    return link.trouble and (link.trouble if link.has_given_up else joined([link.trouble, tr("Still trying.")]))
