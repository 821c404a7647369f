"""Saying which server to use, or that this machine may be one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from diedie.online import protocol
from diedie.online.address import PORT, Address
from diedie.profile.passport import HOSTED
from diedie.ui.column import Button
from diedie.ui.field import Field
from diedie.ui.form import Form
from diedie.ui.question import Question

if TYPE_CHECKING:
    from diedie.ui.screens.online.switchboard import Switchboard

OnServer = Callable[[str], object]

_ON_HOSTING = (
    "Anybody on your local network can reach this machine's server while the game is open. "
    "Your firewall may ask whether to allow that.",
    "Its rooms and scores are kept, and are there again the next time you host.",
)


def server_name(server: str | None) -> str:
    return "this machine" if server == HOSTED else server or "none yet"


def host_question(online: Switchboard, then: OnServer, offers_another: bool = False) -> Question:
    def start() -> None:
        online.shell.host.start()
        then(HOSTED)

    title, verb = ("Open a room", "Host here") if online.shell.host.is_started else ("Start a server?", "Start it")
    others = {"Use another server": partial(online.choose_server, then)} if offers_another else {}
    return Question(online.shell, title, _ON_HOSTING, {**others, verb: start})


class ServerForm(Form):
    def __init__(self, online: Switchboard, then: OnServer) -> None:
        self._online, self._then = online, then
        words = "None is built in. Give the address of a friend's or a club's, or start one on this machine."
        fields = [_address_field(online)]
        super().__init__(
            online.shell,
            "Which server?",
            words,
            fields,
            "Use it",
            lambda typed: then(online.use(str(Address.typed(typed)))),
        )

    def other_buttons(self) -> list[Button]:
        return [Button("Host one here", self._host)]

    def _host(self) -> None:
        self.shell.close_dialog(self)
        self.shell.open_dialog(host_question(self._online, lambda server: self._then(self._online.use(server))))


class JoinForm(Form):
    stays_open = True

    def __init__(self, online: Switchboard) -> None:
        def join(address: str, code: str) -> None:
            online.call(str(Address.typed(address)), protocol.Join(protocol.room_code(code)))

        fields = [_address_field(online), Field("Room code", most=24)]
        super().__init__(online.shell, "Join a room", "The host's screen shows both.", fields, "Join", join)


def _address_field(online: Switchboard) -> Field:
    return Field("The server's address", online.shell.settings.server, hint=f"as in 192.168.1.20:{PORT}")
