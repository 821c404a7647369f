"""These are the controls of a Challenge or a ranked board game, which have no hints and no pause."""

from collections.abc import Callable
from functools import partial
from math import ceil

from diedie.match.record import record_of
from diedie.online.client.board_session import RemoteBoardSession
from diedie.online.protocol import LookRequest, RankedRequest, RematchRequest
from diedie.profile.identity import HOSTED
from diedie.session.board import LocalBoardSession
from diedie.ui.input.commands import Command
from diedie.ui.screens.boards.controls import BoardControls
from diedie.ui.screens.boards.score_panel import Card
from diedie.ui.screens.confirm import RESIGN, PressTwiceToConfirm
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.board_cards import OpponentCard, RankCard, RoomCard
from diedie.ui.screens.online.challenge_result import ChallengeResultDialog
from diedie.ui.screens.online.connecting import link_news
from diedie.ui.screens.routes import (
    Page,
    Route,
    ToChallenges,
    ToComputerGame,
    ToLeaderboard,
    ToReplay,
    ToServer,
    ToSession,
)
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec
from diedie.words import joined, plural, tr

_BEFORE_THE_BOARDS = 1.2  # seconds, in which the last turn's points are seen


class ChallengeEnding:
    """This shows both boards when a Challenge has ended, and offers the ways on from there."""

    def __init__(
        self,
        context: Context,
        session: LocalBoardSession | RemoteBoardSession,
        rematch: Route,
        back: Route,
        news: Callable[[], str] = str,
    ) -> None:
        self._context, self._session, self._rematch, self._back, self._news = context, session, rematch, back, news
        self._due_in, self._has_shown = 0.0 if session.finished_challenge else _BEFORE_THE_BOARDS, False

    def choices(self) -> list[ButtonSpec]:
        rematch = [ButtonSpec(tr("Rematch"), self._context.going(self._rematch))] if self._has_shown else []
        return [*rematch, ButtonSpec(tr("Both boards"), self._show_boards)]

    def update(self, seconds: float, is_busy: bool) -> None:
        if self._session.finished_challenge and not (self._has_shown or is_busy):
            self._due_in -= seconds
            if self._due_in <= 0:
                self._show_boards()

    def _show_boards(self) -> None:
        if finished := self._session.finished_challenge:
            context, self._has_shown = self._context, True
            context.announce_achievements()
            ways_on = [
                ButtonSpec(tr("Watch their game"), context.going(ToReplay(record_of(finished.theirs), self._back))),
                ButtonSpec(tr("Menu"), context.going(Page.MENU)),
                ButtonSpec(tr("Rematch"), context.going(self._rematch)),
            ]
            context.dialogs.open(ChallengeResultDialog(context, finished, ways_on, self._news))


class ComputerControls(BoardControls):
    """These are the controls of a Challenge against the computer."""

    caption = tr("Against the computer")

    def __init__(self, context: Context, session: LocalBoardSession) -> None:
        self._session, self.giving_up = session, PressTwiceToConfirm(RESIGN)
        self._resign = partial(self.giving_up.ask, session.resign)
        self._ending = ChallengeEnding(context, session, ToComputerGame(session.attempt.computer), ToSession(session))

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.RESET, tr("Resign"), None if self._session.game.is_over else self._resign)]

    def choices(self) -> list[ButtonSpec]:
        return self._ending.choices() if self._session.game.is_over else []

    def card(self) -> Card | None:
        return OpponentCard(opponent) if (opponent := self._session.opponent) else None

    def update(self, seconds: float, is_busy: bool) -> None:
        self._ending.update(seconds, is_busy)


class OnlineChallengeControls(BoardControls):
    """These are the controls of a Challenge that a server holds."""

    caption = tr("Online")

    def __init__(self, context: Context, session: RemoteBoardSession, server: str) -> None:
        self._context, self._session, self._server = context, session, server
        self.giving_up, remote = PressTwiceToConfirm(RESIGN), session.remote
        self._resign = partial(self.giving_up.ask, session.resign)
        rematch, back = (
            ToServer(server, RematchRequest(remote.view.game)),
            ToServer(server, LookRequest(remote.view.game)),
        )
        self._ending = ChallengeEnding(context, session, rematch, back, self._rematch_news)
        addresses = context.servers.hosted.addresses_for_guests()[:2] if server == HOSTED else [remote.link.address]
        self._addresses = tuple(map(str, addresses))

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.RESET, tr("Resign"), None if self._session.game.is_over else self._resign)]

    def choices(self) -> list[ButtonSpec]:
        if self._session.finished_challenge:
            return self._ending.choices()
        return (
            [ButtonSpec(tr("Other games"), self._context.going(ToChallenges()))] if self._session.game.is_over else []
        )

    def remarks(self) -> list[Remark]:
        advice = self._on_waiting()
        return link_news(self._session.remote) or ([(advice, theme.CREAM)] if advice else [])

    def card(self) -> Card | None:
        view = self._session.remote.view
        return OpponentCard(view.opponent) if view.opponent else RoomCard(view.room, self._addresses)

    def update(self, seconds: float, is_busy: bool) -> None:
        self._ending.update(seconds, is_busy)

    def _rematch_news(self) -> str:
        ending = self._session.remote.view.ending
        return tr("Your opponent has asked for a rematch.") if ending and ending.rematch else ""

    def _on_waiting(self) -> str:
        view, is_hosted = self._session.remote.view, self._server == HOSTED
        if view.ending:
            return (
                ""
                if view.ending.result
                else tr("This game has closed with no result, since one side never took it up.")
            )
        if view.finished:
            if is_hosted:
                limit = tr("Your opponent can play only while the game is open here.")
            else:
                hours = ceil(view.expires_in / 3600)
                limit = plural(
                    hours, "Your opponent has {count} hour to play.", "Your opponent has {count} hours to play."
                )
            return joined([tr("You may leave, and fetch the result under Challenge."), limit])
        if view.opponent or view.step:
            return ""
        if is_hosted:
            return tr("Start when you like: your opponent can play while the game is open here.")
        return tr("Start when you like: your opponent can play later.")


class RankedBoardControls(BoardControls):
    """These are the controls of a game that is played for a server's leaderboard."""

    def __init__(self, context: Context, session: RemoteBoardSession, server: str) -> None:
        self.caption, self.giving_up = (
            tr("{game}: ranked", game=session.game.rules.kind.label),
            PressTwiceToConfirm(RESIGN),
        )
        self._context, self._session, self._server = context, session, server
        self._resign, self._is_announced = partial(self.giving_up.ask, session.resign), False

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.RESET, tr("Resign"), None if self._session.game.is_over else self._resign)]

    def choices(self) -> list[ButtonSpec]:
        if not self._session.game.is_over:
            return []
        going, contest = self._context.going, self._session.remote.view.contest
        return [
            ButtonSpec(tr("Play again"), going(ToServer(self._server, RankedRequest(contest)))),
            ButtonSpec(tr("Leaderboard"), going(ToLeaderboard(contest))),
        ]

    def remarks(self) -> list[Remark]:
        game, remote = self._session.game, self._session.remote
        is_coming = game.rules.seconds and not (remote.view.step or game.is_over)
        warning = tr("The server keeps the time: once you start, nothing pauses it."), theme.CREAM
        return link_news(remote) or ([warning] if is_coming else [])

    def card(self) -> Card | None:
        return RankCard(ending.rank) if (ending := self._session.remote.view.ending) else None

    def update(self, seconds: float, is_busy: bool) -> None:
        if self._session.remote.view.ending and not (self._is_announced or is_busy):
            self._is_announced = True
            self._context.announce_achievements()
