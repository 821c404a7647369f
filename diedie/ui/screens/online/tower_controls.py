"""These are the controls of a Daily or Endless that a server holds."""

from diedie.online.client.tower_session import RemoteTowerSession
from diedie.online.protocol import LookRequest, RankedRequest
from diedie.ui.input.commands import Command
from diedie.ui.screens.confirm import RESIGN, PressTwiceToConfirm, Unconfirmed
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.connecting import link_news
from diedie.ui.screens.routes import Page, ToLeaderboard, ToServer
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.result import ResultCard, ranked_card
from diedie.words import tr, tr_as


class RankedTowerControls(TowerControls):
    """A ranked tower shows the odds, but has no undo and no hint."""

    caption, shows_seed, buttons = tr("Ranked"), False, (Command.RESET,)

    def __init__(self, context: Context, session: RemoteTowerSession, server: str) -> None:
        self._context, self._session, self._server = context, session, server
        self._resigning = PressTwiceToConfirm(RESIGN)

    def game_keys(self) -> list[KeyAction]:
        return [KeyAction(Command.RESET, tr("Resign"), None if self._session.is_over else self._resign)]

    def leaving_keys(self) -> list[KeyAction]:
        return [
            KeyAction(Command.RULES, tr("Rules"), self._context.going(Page.TOWER_RULES)),
            *self._context.leaving_keys(),
        ]

    def result_keys(self) -> list[KeyAction]:
        going, attempt, contest = self._context.going, self._session.attempt, self._session.remote.view.contest
        again = KeyAction(Command.NEXT, tr("Play again"), going(ToServer(self._server, RankedRequest(contest))))
        is_recorded = attempt.game.seed and attempt.turns  # the server tells the seed once the game is over
        return [
            KeyAction(Command.CARRY_ON, tr("Leaderboard"), going(ToLeaderboard(contest))),
            *([] if attempt.course.mode.is_ranked_once else [again]),
            KeyAction(Command.WATCH, tr_as("button", "Review"), self._watch if is_recorded else None),
            KeyAction(Command.SAVE_GIF, tr("Save a GIF"), self._save_gif if is_recorded else None),
        ]

    def result_card(self, risk_review: str) -> ResultCard:
        ending = self._session.remote.view.ending
        return ranked_card(self._session.attempt, risk_review, ending.rank if ending else None)

    def remarks(self) -> list[Remark]:
        return self._resigning.remarks(self._context.keymap) or link_news(self._session.remote)

    def _resign(self) -> Unconfirmed | None:
        return self._resigning.ask(self._session.remote.resign)

    def _watch(self) -> None:
        back = ToServer(self._server, LookRequest(self._session.remote.view.game))
        self._context.watch(self._session.attempt.record, back, self._session.attempt.course.id)

    def _save_gif(self) -> None:
        self._context.captures.save_gif(self._session.attempt.record)
