"""One dialog tells of a crash, and another asks before whatever crashed is opened again."""

from pathlib import Path
from time import monotonic

from diedie.session.editor import EditorSession
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import (
    Page,
    Route,
    ToBoardGame,
    ToChallenges,
    ToComputerGame,
    ToDraft,
    ToEditor,
    ToLevel,
    ToNewGame,
    ToStoredRun,
)
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import Column

_SECONDS_TO_NOTICE = 1.0  # so that a key that was meant for the game does not close the message unread


class CrashDialog(Dialog):
    """This dialog says what is saved and where the log is. Closing it ends the game."""

    title, width, closers = "Something went wrong", 640.0, ()

    def __init__(self, context: Context, log: Path | None, stop: Action) -> None:
        super().__init__(context)
        self._log, self._stop, self._opened_at = log, stop, monotonic()

    def facts(self) -> object:
        return self.context.profile.database.trouble

    def paint(self, column: Column) -> None:
        column.paragraph("The game met an error that it did not expect, and has to close.")
        if trouble := self.context.profile.database.trouble:
            column.paragraph(trouble, colour=theme.BAD)
        else:
            column.paragraph("Your games and your work in the editor are saved.")
        if self._log:
            column.paragraph("The details are in this file:")
            column.paragraph(str(self._log), colour=theme.GOLD)
        else:
            column.paragraph("The details could not be written to your folder.")

    def dismiss(self) -> None:
        if monotonic() - self._opened_at >= _SECONDS_TO_NOTICE:
            self._stop()


def reopening_question(context: Context, route: Route, open_anyway: Action) -> QuestionDialog | None:
    """Make the question for a route that would reopen what crashed, or None if the route brings back nothing."""
    answers = {"Open it anyway": open_anyway}
    match route:
        case ToEditor():
            words = "It crashed while this level was in the editor. Any changes are kept under Open, as Unsaved work."
            answers["New level"] = lambda: context.go(ToDraft(EditorSession.new(context.profile.drafts)))
        case ToLevel(course):
            words = "It crashed during your last game on this level. That game is kept until you play a new one."
            answers["New game"] = context.going(ToNewGame(course))
        case Page.LAST_GAME:
            words = "It crashed during your last game, which is kept."
            answers["Choose a level"] = context.going(Page.LEVELS)
        case ToStoredRun():
            words = "It crashed during this run, which is kept."
            answers["Go to the menu"] = context.going(Page.MENU)
        case ToBoardGame(rules, False):
            words = "It crashed during your last game in this mode. That game is kept until you play a new one."
            answers["New game"] = context.going(ToBoardGame(rules, is_new=True))
        case ToComputerGame(None):
            words = "It crashed during your last Challenge against the computer, which is kept."
            answers["Choose an opponent"] = context.going(ToChallenges())
        case Page.MENU:
            words = "It crashed at the main menu."
            answers["Choose a level"] = context.going(Page.LEVELS)
        case _:
            return None
    return QuestionDialog(context, "The game crashed here", [words, "Opening it again may do the same."], answers)
