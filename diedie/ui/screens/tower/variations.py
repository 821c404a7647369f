"""These controls let the player look through a solved puzzle's other cascades."""

from diedie.session.variations import Variations
from diedie.tower.rules import Outcome
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.local import LocalActions
from diedie.ui.screens.tower.result import ResultCard, puzzle_card
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.words import counted


class VariationControls(TowerControls):
    """These keys step through the other cascades, and `back` leads to the solved game."""

    caption, buttons = "Other cascades", (Command.NEXT, Command.VARIATIONS)

    def __init__(self, context: Context, session: Variations, back: Action) -> None:
        self._context, self._session, self.way_back = context, session, back
        self._actions = LocalActions(context, session)

    def game_keys(self) -> list[KeyAction]:
        return self._actions.keys()

    def leaving_keys(self) -> list[KeyAction]:
        return [
            KeyAction(Command.NEXT, "Next cascade", self._session.go_on if self._session.left else None),
            KeyAction(Command.VARIATIONS, "Back", self.way_back),
            KeyAction(Command.MENU, "Menu", self._context.going(Page.MENU)),
        ]

    def result_keys(self) -> list[KeyAction]:
        session = self._session
        if session.attempt.game.outcome is not Outcome.WON and session.can_undo:
            return self._actions.after_refutation()
        return [
            KeyAction(Command.CARRY_ON, *(("Next cascade", session.go_on) if session.left else ("Done", self.way_back)))
        ]

    def result_card(self, risk_review: str) -> ResultCard:
        session, card = self._session, puzzle_card(self._session.attempt)
        if card.outcome is not Outcome.WON:
            return card
        onward = {0: "That was the last.", 1: "There is 1 more."}.get(session.left, f"There are {session.left:,} more.")
        return ResultCard(card.outcome, (onward,), (), "Answered" if session.can_undo else "It finishes")

    def remarks(self) -> list[Remark]:
        session = self._session
        if session.is_over or session.can_undo:
            return []
        turn = counted(session.attempt.game.turns, "die", "dice")
        return [(f"After {turn}, the cascade might have gone this way. What is your answer?", theme.CREAM)]
