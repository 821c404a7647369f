"""Waiting for a server's answer, without holding up a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.errors import BadInput
from diedie.online.link import Link, OnAnswer
from diedie.online.protocol import Answer, Games, Listing, Refusal, Request, State
from diedie.online.remote import RemoteSitting
from diedie.online.views import View
from diedie.ui import theme
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.servers import server_name
from diedie.words import sentence

if TYPE_CHECKING:
    from diedie.ui.screens.online.switchboard import Switchboard


class Call:
    """A dialog's line to a server, which may be this game's own and still starting.

    It first asks for the player's open games, since a rematch may have come while they were away.
    """

    def __init__(self, online: Switchboard, server: str) -> None:
        self.link: Link | None = None
        self.failure = ""  # for good
        self._online, self._server = online, server
        self._waiting: list[tuple[Request, OnAnswer]] = [(Games(), self._listed)]
        self.open_games: tuple[View, ...] | None = None

    @property
    def status(self) -> Remark:
        if trouble := self.failure or (self.link and _trouble(self.link)):
            return trouble, theme.BAD
        return f"Calling {server_name(self._server)}." if self.link else "Starting the server.", theme.MUTED

    def ask(self, request: Request, on_answer: OnAnswer) -> None:
        self._waiting.append((request, on_answer))

    def listen(self) -> None:
        try:
            if not (self.link or self.failure):
                self.link = self._online.link_to(self._server)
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
        self.open_games = answer.views if isinstance(answer, Listing) else ()
        for view in self.open_games:
            self._online.log(self._server, view)


class Calling(Dialog):
    title, width = "Calling the server", 600.0

    def __init__(self, online: Switchboard, server: str, request: Request) -> None:
        super().__init__(online.shell)
        self._online, self._server, self._call = online, server, Call(online, server)
        self._call.ask(request, self._answered)

    def facts(self) -> object:
        return self._call.status

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._call.listen()

    def paint(self, column: Column) -> None:
        text, colour = self._call.status
        column.paragraph(text, colour=colour)
        column.buttons([Button("Back", self.shell.close_dialog, "Enter", is_main=True)])

    def close(self) -> None:
        super().close()
        self._call.close()

    def _answered(self, answer: Answer) -> None:
        if isinstance(answer, State) and (link := self._call.link):
            self._call.link = None  # it goes with the game
            try:
                self._online.sit(self._server, link, answer.view)
            except BadInput as error:
                link.close()
                raise BadInput(f"the server's answer makes no sense: {error}") from None
        elif isinstance(answer, Refusal):
            self.title, self._call.failure = "The server says no", sentence(answer.reason)


def line_news(sitting: RemoteSitting) -> list[Remark]:
    """What is amiss with a game's line, if anything."""
    trouble = _trouble(sitting.link) or (sitting.refusal and sentence(f"the server says: {sitting.refusal}"))
    return [(trouble, theme.BAD)] if trouble else []


def _trouble(link: Link) -> str:
    return link.trouble and (link.trouble if link.has_given_up else f"{link.trouble} Still trying.")
