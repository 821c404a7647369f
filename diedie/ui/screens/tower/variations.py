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
from diedie.words import plural, tr


class VariationControls(TowerControls):
    """These keys step through the other cascades, and `back` leads to the solved game."""

    caption, buttons = tr("Other cascades"), (Command.NEXT, Command.VARIATIONS)

    def __init__(self, context: Context, session: Variations, back: Action) -> None:
        self._context, self._session, self.way_back = context, session, back
        self._actions = LocalActions(context, session)

    def game_keys(self) -> list[KeyAction]:
        return self._actions.keys()

    def leaving_keys(self) -> list[KeyAction]:
        return [
            KeyAction(Command.NEXT, tr("Next cascade"), self._session.go_on if self._session.left else None),
            KeyAction(Command.VARIATIONS, tr("Back"), self.way_back),
            KeyAction(Command.MENU, tr("Menu"), self._context.going(Page.MENU)),
        ]

    def result_keys(self) -> list[KeyAction]:
        session = self._session
        if session.attempt.game.outcome is not Outcome.WON and session.can_undo:
            return self._actions.after_refutation()
        return [
            KeyAction(
                Command.CARRY_ON,
                *((tr("Next cascade"), session.go_on) if session.left else (tr("Done"), self.way_back)),
            )
        ]

    def result_card(self, risk_review: str) -> ResultCard:
        session, card = self._session, puzzle_card(self._session.attempt)
        if card.outcome is not Outcome.WON:
            return card
        more = plural(session.left, "There is {count} more.", "There are {count} more.")
        onward = more if session.left else tr("That was the last.")
        return ResultCard(card.outcome, (onward,), (), tr("Answered") if session.can_undo else tr("It finishes"))

    def remarks(self) -> list[Remark]:
        session = self._session
        if session.is_over or session.can_undo:
            return []
        question = plural(
            session.attempt.game.turns,
            "After {count} die, the cascade might have gone this way. What is your answer?",
            "After {count} dice, the cascade might have gone this way. What is your answer?",
        )
        return [(question, theme.CREAM)]
