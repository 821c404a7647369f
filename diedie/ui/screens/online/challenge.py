"""The player chooses an opponent here, or a game in progress. Opening the dialog makes no connection."""

import time
from functools import partial
from math import ceil

from diedie.match.modes import CHALLENGE
from diedie.online.contests import CHALLENGES
from diedie.online.protocol import HostRequest, LookRequest, QuickRequest
from diedie.profile.identity import SavedRoom
from diedie.session.computer_opponent import STRENGTHS
from diedie.ui.screens.boards.panels import blurb
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.connecting import ServerCall
from diedie.ui.screens.online.prompts import (
    ask_name,
    ask_room,
    ask_server,
    ask_to_host,
    server_name,
    with_name,
    with_server,
)
from diedie.ui.screens.routes import ToComputerGame, ToServer
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.widgets import SMALL
from diedie.words import plural, tr, tr_as


class ChallengeDialog(Dialog):
    """This dialog lists the player's open Challenges, and the ways to begin one."""

    title, width = tr("Challenge"), 780.0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saved = self.context.profile.scores.saved_attempt(CHALLENGE)
        self._call: ServerCall | None = None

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
        context, saved, rooms = self.context, self._saved, self.context.profile.identity.rooms()
        column.paragraph(blurb(CHALLENGE), colour=theme.MUTED)
        if rooms or saved:
            column.heading(tr("Your games"))
        if saved and saved.computer:
            label, note = (
                tr("The computer, {strength}", strength=STRENGTHS[saved.computer]),
                tr("continue at {score:,}", score=saved.game.score),
            )
            widgets.button(
                column.canvas, column.take(44), label, context.going(ToComputerGame()), is_main=not rooms, note=note
            )
        for room in rooms:
            self._paint_room(column, room, is_main=room is rooms[0])

        column.heading(tr("Against the computer"))
        buttons = [ButtonSpec(name, context.going(ToComputerGame(strength))) for strength, name in STRENGTHS.items()]
        column.buttons(buttons, gap=12)
        column.heading(tr("Against a person"))
        ways = {
            tr_as("verb", "Host"): partial(
                with_name, context, partial(ask_to_host, context, self._open_room, offers_another=True)
            ),
            tr("Join"): partial(with_name, context, partial(ask_room, context)),
            tr("Quick Match"): partial(with_server, context, self._quick_match),
            tr("Find my games"): partial(with_server, context, self._find_games),
        }
        column.buttons([ButtonSpec(*way) for way in ways.items()], gap=12)
        news, colour = self._news()
        column.paragraph(news, SMALL, colour)
        name, server = column.grid(2, column.width / 3, 40, gap=12)
        widgets.button(
            column.canvas,
            name,
            tr("Name"),
            partial(ask_name, context),
            note=self.context.settings.name or tr("none yet"),
        )
        widgets.button(
            column.canvas, server, tr("Server"), partial(ask_server, context), note=server_name(context.servers.chosen)
        )

    def _paint_room(self, column: Column, room: SavedRoom, is_main: bool) -> None:
        row, hours = column.take(44), ceil((room.expires_at - time.time()) / 3600)
        label = room.opponent or (tr("Room {code}", code=room.code) if room.code else tr("No opponent yet"))
        time_left = plural(hours, "{count} hour left to play", "{count} hours left to play")
        note = tr("see how it stands") if room.is_finished or hours <= 0 else time_left
        visit = self.context.going(ToServer(room.server, LookRequest(room.game)))
        widgets.button(column.canvas, row._replace(width=row.width - 110), label, visit, is_main=is_main, note=note)
        widgets.button(
            column.canvas, row._replace(x=row.right - 100, width=100), tr("Forget"), partial(self._forget, room)
        )

    def _open_room(self, server: str) -> None:
        self.context.go(ToServer(server, HostRequest()))

    def _quick_match(self, server: str) -> None:
        self.context.go(ToServer(server, QuickRequest()))

    def _find_games(self, server: str) -> None:
        if self._call:
            self._call.close()
        self._call = ServerCall(self.context, server)

    def _news(self) -> Remark:
        if self._call is None:
            return tr("Nobody has to wait: play your side now, and they can play theirs later."), theme.MUTED
        if self._call.open_games is None:
            return self._call.status
        count = sum(view.contest == CHALLENGES for view in self._call.open_games)
        news = plural(
            count, "You have {count} Challenge open on that server.", "You have {count} Challenges open on that server."
        )
        return news, theme.CREAM

    def _forget(self, room: SavedRoom) -> None:
        self.context.profile.identity.forget_room(room.game)
        self.body.invalidate()
