"""This follows the routes into Challenges and ranked games."""

from functools import partial
from typing import assert_never

from diedie.match.modes import CHALLENGE
from diedie.match.players import Player
from diedie.online.client.board_session import RemoteBoardSession
from diedie.online.client.link import Link
from diedie.online.client.tower_session import RemoteTowerSession
from diedie.online.contests import BOARD_CONTESTS, CHALLENGES
from diedie.online.protocol import Request
from diedie.online.views import View
from diedie.session.board import LocalBoardSession
from diedie.ui.app.screen_stack import ScreenStack
from diedie.ui.screens.boards.screen import BoardScreen
from diedie.ui.screens.context import Context
from diedie.ui.screens.online.board_controls import OnlineChallengeControls, RankedBoardControls
from diedie.ui.screens.online.challenge import ChallengeDialog
from diedie.ui.screens.online.connecting import ConnectingDialog
from diedie.ui.screens.online.leaderboards import LeaderboardsDialog
from diedie.ui.screens.online.prompts import ask_to_host, with_name, with_server
from diedie.ui.screens.online.tower_controls import RankedTowerControls
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import (
    OnlineRoute,
    ToChallenges,
    ToComputerGame,
    ToLeaderboard,
    ToRemoteGame,
    ToServer,
    ToSession,
)
from diedie.ui.screens.tower.screen import TowerScreen
from diedie.words import tr


class OnlineNavigator:
    """This navigator first asks for whatever is missing: a name, a server, or leave to start one."""

    def __init__(self, context: Context, screens: ScreenStack) -> None:
        self._context, self._screens = context, screens

    def go(self, route: OnlineRoute) -> None:
        context = self._context
        match route:
            case ToChallenges():
                context.dialogs.open(ChallengeDialog(context))
            case ToComputerGame(strength):
                self._play_computer(strength)
            case ToLeaderboard(contest):
                with_server(context, lambda server: context.dialogs.open(LeaderboardsDialog(context, server, contest)))
            case ToServer(server, request):
                self._connect(server, request)
            case ToRemoteGame(server, link, view):
                self._play_remote(context.servers.choose(server), link, view)
            case _:
                assert_never(route)

    def _play_computer(self, strength: Player | None) -> None:
        context, scores, name = self._context, self._context.profile.scores, self._context.settings.name
        saved = LocalBoardSession.saved(CHALLENGE, scores, name)

        def begin() -> None:
            if saved:
                saved.resign()
            context.go(ToSession(LocalBoardSession.afresh(CHALLENGE, scores, name, strength or Player.EXPERT)))

        if not saved:
            begin()
        elif strength is None:
            context.go(ToSession(saved))
        else:
            words = [tr("You have a game against the computer in progress. If you resign, it counts as it stands.")]
            answers = {tr("Resign"): begin, tr("Go on with it"): context.going(ToSession(saved))}
            context.dialogs.open(QuestionDialog(context, tr("Resign it?"), words, answers))

    def _connect(self, server: str, request: Request) -> None:
        def connect(_: str = "") -> None:
            context.dialogs.open(ConnectingDialog(context, server, request))

        context = self._context
        with_name(
            context, partial(ask_to_host, context, connect) if context.servers.must_be_started(server) else connect
        )

    def _play_remote(self, server: str, link: Link, view: View) -> None:
        context, sync = self._context, partial(self._context.servers.sync, server)
        if view.contest in BOARD_CONTESTS:
            board = RemoteBoardSession(link, view, sync)
            controls = OnlineChallengeControls if view.contest == CHALLENGES else RankedBoardControls
            self._screens.open(lambda: BoardScreen(context, board, controls(context, board, server)))
            context.announce_achievements()
        else:
            tower = RemoteTowerSession(link, view, sync, context.profile.progress)
            self._screens.open(lambda: TowerScreen(context, tower, RankedTowerControls(context, tower, server)))
