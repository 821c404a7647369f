"""Choosing an opponent. Nothing here makes a connection."""

from __future__ import annotations

import time
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from diedie.match.modes import CHALLENGE
from diedie.online.protocol import Look
from diedie.profile.computer_sitting import STRENGTHS
from diedie.profile.passport import Room
from diedie.ui import theme, widgets
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.screens.boards.panels import blurb
from diedie.ui.screens.online.servers import server_name
from diedie.ui.widgets import SMALL
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.online.switchboard import Switchboard


class ChallengeDialog(Dialog):
    title, width = "Challenge", 780.0

    def __init__(self, online: Switchboard) -> None:
        super().__init__(online.shell)
        self._online, self._saved = online, self.shell.scores.saved_play(CHALLENGE)

    def paint(self, column: Column) -> None:
        online, saved, rooms = self._online, self._saved, self.shell.passport.rooms()
        column.paragraph(blurb(CHALLENGE), colour=theme.MUTED)
        if rooms or saved:
            column.heading("Your games")
        if saved and saved.computer:
            label, note = f"The computer, {STRENGTHS[saved.computer]}", f"continue at {saved.game.score:,}"
            widgets.button(column.canvas, column.take(44), label, online.resume_computer, is_main=not rooms, note=note)
        for room in rooms:
            self._paint_room(column, room, is_main=room is rooms[0])

        column.heading("Against the computer")
        buttons = [Button(name, partial(online.play_computer, strength)) for strength, name in STRENGTHS.items()]
        column.buttons(buttons, gap=12)
        column.heading("Against a person")
        ways = {"Host": online.host, "Join": online.join, "Quick Match": online.quick_match}
        column.buttons([Button(*way) for way in ways.items()], gap=12)
        column.paragraph(
            "Nobody has to wait: play your side now, and they can play theirs hours later.", SMALL, theme.MUTED
        )
        name, server = column.grid(2, column.width / 3, 40, gap=12)
        widgets.button(column.canvas, name, "Name", online.rename, note=self.shell.settings.name or "none yet")
        widgets.button(column.canvas, server, "Server", online.choose_server, note=server_name(online.server))

    def _paint_room(self, column: Column, room: Room, is_main: bool) -> None:
        row, hours = column.take(44), ceil((room.expires_at - time.time()) / 3600)
        label = room.opponent or (f"Room {room.code}" if room.code else "Quick Match")
        note = "see how it stands" if room.is_finished or hours <= 0 else f"your turn, for {counted(hours, 'hour')}"
        visit = partial(self._online.call, room.server, Look(room.game))
        widgets.button(
            column.canvas, row._replace(width=row.width - 110 * (hours <= 0)), label, visit, "", is_main, note
        )
        if hours <= 0:
            forget = row._replace(x=row.right - 100, width=100)
            widgets.button(column.canvas, forget, "Forget", partial(self._forget, room))

    def _forget(self, room: Room) -> None:
        self.shell.passport.forget_room(room.game)
        self.body.forget()
