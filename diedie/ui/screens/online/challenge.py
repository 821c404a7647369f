"""Choosing an opponent, or a game in progress. Opening this makes no connection."""

from __future__ import annotations

import time
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from diedie.match.modes import CHALLENGE
from diedie.online.contests import CHALLENGES
from diedie.online.protocol import Look
from diedie.profile.computer_sitting import STRENGTHS
from diedie.profile.passport import Room
from diedie.ui import theme, widgets
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.screens.boards.panels import blurb
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.calling import Call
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
        self._call: Call | None = None

    def facts(self) -> object:
        return self._news()

    def update(self, seconds: float) -> None:
        if self._call:
            self._call.listen()
        super().update(seconds)

    def close(self) -> None:
        super().close()
        if self._call:
            self._call.close()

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
        ways["Find my games"] = partial(online.with_server, self._find_games)
        column.buttons([Button(*way) for way in ways.items()], gap=12)
        news, colour = self._news()
        column.paragraph(news, SMALL, colour)
        name, server = column.grid(2, column.width / 3, 40, gap=12)
        widgets.button(column.canvas, name, "Name", online.rename, note=self.shell.settings.name or "none yet")
        widgets.button(column.canvas, server, "Server", online.choose_server, note=server_name(online.server))

    def _paint_room(self, column: Column, room: Room, is_main: bool) -> None:
        row, hours = column.take(44), ceil((room.expires_at - time.time()) / 3600)
        label = room.opponent or (f"Room {room.code}" if room.code else "No opponent yet")
        note = "see how it stands" if room.is_finished or hours <= 0 else f"{counted(hours, 'hour')} left to play"
        visit = partial(self._online.call, room.server, Look(room.game))
        widgets.button(column.canvas, row._replace(width=row.width - 110), label, visit, is_main=is_main, note=note)
        widgets.button(column.canvas, row._replace(x=row.right - 100, width=100), "Forget", partial(self._forget, room))

    def _find_games(self, server: str) -> None:
        if self._call:
            self._call.close()
        self._call = Call(self._online, server)

    def _news(self) -> Remark:
        if self._call is None:
            return "Nobody has to wait: play your side now, and they can play theirs later.", theme.MUTED
        if self._call.open_games is None:
            return self._call.status
        count = sum(view.contest == CHALLENGES for view in self._call.open_games)
        return f"You have {counted(count, 'Challenge')} open on that server.", theme.CREAM

    def _forget(self, room: Room) -> None:
        self.shell.passport.forget_room(room.game)
        self.body.forget()
