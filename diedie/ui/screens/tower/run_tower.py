"""This module opens a tower of High Roller on the tower screen."""

from diedie.session.high_roller import RunSession, RunTowerSession
from diedie.tower.rules import Outcome
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.endings import headline_of, what_happened
from diedie.ui.screens.tower.result import ResultCard
from diedie.ui.screens.tower.screen import TowerScreen
from diedie.ui.toolkit.canvas import Action
from diedie.words import plural


def run_tower_screen(context: Context, session: RunSession, onward: Action) -> Screen:
    """Open the tower that the run is building. Once it has ended, the main button calls `onward`."""
    tower = RunTowerSession(session)
    return TowerScreen(context, tower, RunControls(context, session, tower, onward))


class RunControls(TowerControls):
    """Controls a tower of a run, which has no undo, hint, reset or review."""

    def __init__(self, context: Context, session: RunSession, tower: RunTowerSession, onward: Action) -> None:
        self._context, self._session, self._tower, self._onward = context, session, tower, onward
        self.caption = f"Tower {session.run.towers_won + 1}"

    def game_keys(self) -> list[KeyAction]:
        return []

    def leaving_keys(self) -> list[KeyAction]:
        return [KeyAction(Command.RULES, "Rules", self._context.going(Page.TOWER_RULES)), *self._context.leaving_keys()]

    def result_keys(self) -> list[KeyAction]:
        return [KeyAction(Command.CARRY_ON, "Carry on", self._onward)]

    def result_card(self, risk_review: str) -> ResultCard:
        game, winnings = self._tower.tower.game, self._tower.tower.winnings
        if game.outcome is Outcome.WON and winnings:
            return ResultCard(game.outcome, (), (), headline_of(game), (("Coins won", str(sum(winnings))),))
        lives = plural(self._session.run.lives, "You have {count} life left.", "You have {count} lives left.")
        return ResultCard(game.outcome, (what_happened(game), lives), ())
