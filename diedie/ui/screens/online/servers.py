"""Saying which server to use, or that this machine may be one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diedie.online import protocol
from diedie.online.address import PORT
from diedie.profile.passport import HOSTED
from diedie.ui import theme
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.field import Field
from diedie.ui.form import Form

if TYPE_CHECKING:
    from diedie.ui.screens.online.switchboard import Switchboard

OnServer = Callable[[str], object]


def server_name(server: str | None) -> str:
    return "this machine" if server == HOSTED else server or "none yet"


class HostDialog(Dialog):
    title, width = "Start a server?", 640.0

    def __init__(self, online: Switchboard, then: OnServer, offers_another: bool) -> None:
        super().__init__(online.shell)
        self._online, self._then, self._offers_another = online, then, offers_another
        self._is_started = self.shell.host.is_started
        if self._is_started:
            self.title = "Open a room"

    def paint(self, column: Column) -> None:
        column.paragraph(
            "Anybody on your local network can reach this machine's server while the game is open. "
            "Your firewall may ask whether to allow that."
        )
        column.paragraph(
            "Its rooms and scores are kept, and are there again the next time you host.", colour=theme.MUTED
        )
        others = [Button("Use another server", self._elsewhere)] if self._offers_another else []
        column.buttons([*others, Button("Host here" if self._is_started else "Start it", self._start, "Enter", True)])

    def _start(self) -> None:
        self.shell.close_dialog(self)
        self._online.start_hosting()
        self._then(HOSTED)

    def _elsewhere(self) -> None:
        self.shell.close_dialog(self)
        self._online.choose_server(self._then)


class ServerForm(Form):
    def __init__(self, online: Switchboard, then: OnServer) -> None:
        self._online, self._then = online, then
        words = "None is built in. Give the address of a friend's or a club's, or start one on this machine."
        fields = [_address_field(online)]
        super().__init__(online.shell, "Which server?", words, fields, "Use it", lambda typed: then(online.use(typed)))

    def other_buttons(self) -> list[Button]:
        return [Button("Host one here", self._host)]

    def _host(self) -> None:
        self.shell.close_dialog(self)
        self.shell.open_dialog(HostDialog(self._online, self._then, offers_another=False))


class JoinForm(Form):
    stays_open = True

    def __init__(self, online: Switchboard) -> None:
        def join(address: str, code: str) -> None:
            online.call(online.use(address), protocol.Join(protocol.room_code(code)))

        fields = [_address_field(online), Field("Room code", most=24)]
        super().__init__(online.shell, "Join a room", "The host's screen shows both.", fields, "Join", join)


def _address_field(online: Switchboard) -> Field:
    return Field("The server's address", online.shell.settings.server, hint=f"as in 192.168.1.20:{PORT}")
