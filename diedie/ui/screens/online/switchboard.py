"""The ways into online play. Each asks first for whatever is missing: a name, a server, or leave to start one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from diedie.errors import BadInput
from diedie.match.modes import CHALLENGE
from diedie.match.players import Player
from diedie.online import protocol
from diedie.online.address import Address
from diedie.online.contests import BOARD_CONTESTS, TOWER_DAILY
from diedie.online.link import Link, token_for
from diedie.online.logbook import log_view
from diedie.online.remote_board import RemoteBoard
from diedie.online.remote_tower import RemoteTower
from diedie.online.views import View
from diedie.profile.achievements import board_achievements
from diedie.profile.computer_sitting import ComputerSitting
from diedie.profile.passport import HOSTED
from diedie.ui.canvas import Action
from diedie.ui.question import Question
from diedie.ui.screens.boards.name import name_form
from diedie.ui.screens.online.calling import Calling
from diedie.ui.screens.online.challenge import ChallengeDialog
from diedie.ui.screens.online.contest import ComputerChallenge, ServerGame
from diedie.ui.screens.online.leaderboards import Leaderboards
from diedie.ui.screens.online.ranked_tower import RankedTower
from diedie.ui.screens.online.servers import JoinForm, ServerForm, host_question
from diedie.ui.shell import Shell

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


class Switchboard:
    """A server is named by its address, or by HOSTED if it is this game's own."""

    def __init__(self, guide: Guide, shell: Shell) -> None:
        self._guide, self.shell = guide, shell
        self.server: str | None = shell.settings.server or None

    def challenge(self) -> None:
        self.shell.open_dialog(ChallengeDialog(self))

    def play_computer(self, strength: Player) -> None:
        shell, saved = self.shell, self.shell.scores.saved_play(CHALLENGE)

        def begin() -> None:
            if saved:
                ComputerSitting(saved, shell.scores, shell.settings.name).resign()
            self.face(ComputerSitting.against(strength, shell.scores, shell.settings.name))

        if saved:
            words = ["You have a game against the computer in progress. If you resign, it counts as it stands."]
            shell.open_dialog(
                Question(shell, "Resign it?", words, {"Resign": begin, "Go on with it": self.resume_computer})
            )
        else:
            begin()

    def resume_computer(self) -> None:
        if play := self.shell.scores.saved_play(CHALLENGE):
            self.face(ComputerSitting(play, self.shell.scores, self.shell.settings.name))

    def host(self) -> None:
        def open_room(server: str) -> None:
            self.call(server, protocol.Host())

        self._with_name(lambda: self.shell.open_dialog(host_question(self, open_room, offers_another=True)))

    def join(self) -> None:
        self._with_name(lambda: self.shell.open_dialog(JoinForm(self)))

    def quick_match(self) -> None:
        self.with_server(lambda server: self.call(server, protocol.Quick()))

    def leaderboards(self, contest: str = TOWER_DAILY) -> None:
        self.with_server(lambda server: self.shell.open_dialog(Leaderboards(self, server, contest)))

    def call(self, server: str, request: protocol.Request) -> None:
        """Ask for a game, and sit down to it."""

        def dial(_: str = "") -> None:
            self.shell.open_dialog(Calling(self, server, request))

        if server == HOSTED and not self.shell.host.is_started:
            self._with_name(lambda: self.shell.open_dialog(host_question(self, dial)))
        else:
            self._with_name(dial)

    def rename(self, then: Action = lambda: None) -> None:
        self.shell.open_dialog(name_form(self.shell, "Your name", "Other players will see it.", lambda _: then()))

    def choose_server(self, then: Callable[[str], object] = lambda server: None) -> None:
        self.shell.open_dialog(ServerForm(self, then))

    def use(self, server: str) -> str:
        self.server = server
        if server != HOSTED:
            self.shell.change_setting("server", server)
        return server

    def quit(self) -> None:
        shell = self.shell
        if shell.host.is_started and any(room.server == HOSTED for room in shell.passport.rooms()):
            words = [
                "Your server stops with the game. Its open rooms are kept, but nobody can play until you host again."
            ]
            shell.open_dialog(
                Question(shell, "Stop hosting?", words, {"Stay": lambda: None, "Quit": shell.engine.stop})
            )
        else:
            shell.engine.stop()

    def log(self, server: str, view: View) -> None:
        log_view(self.shell.passport, self.shell.scores, server, self.shell.settings.name, view)

    def link_to(self, server: str) -> Link | None:
        """None while this game's own server is starting."""
        shell = self.shell
        if server == HOSTED and not shell.host.is_started:
            raise BadInput(f"the server could not be started: {shell.host.failure}")
        if address := shell.host.address if server == HOSTED else Address.typed(server):
            return Link(address, protocol.Hello(shell.settings.name, token_for(shell.passport.secret(), address)))
        return None

    def sit(self, server: str, link: Link, view: View) -> None:
        guide, shell = self._guide, self.shell
        log, earned = partial(self.log, self.use(server)), board_achievements(shell.scores)
        if view.contest in BOARD_CONTESTS:
            shell.open(partial(ServerGame, guide, server, RemoteBoard(link, view, log)))
            shell.notices.announce(earned, board_achievements(shell.scores))
        else:
            shell.open(partial(RankedTower, guide, server, RemoteTower(link, view, log)))

    def face(self, sitting: ComputerSitting) -> None:
        self.shell.open(lambda: ComputerChallenge(self._guide, sitting))

    def _with_name(self, then: Action) -> None:
        try:
            protocol.player_name(self.shell.settings.name)
        except BadInput:
            self.rename(then)
        else:
            then()

    def with_server(self, then: Callable[[str], object]) -> None:
        server = self.server
        if server is None or (server == HOSTED and not self.shell.host.is_started):
            self._with_name(partial(self.choose_server, then))
        else:
            self._with_name(partial(then, server))
