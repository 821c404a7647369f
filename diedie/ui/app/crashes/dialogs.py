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
from diedie.words import tr

_SECONDS_TO_NOTICE = 1.0  # so that a key that was meant for the game does not close the message unread


class CrashDialog(Dialog):
    """This dialog says what is saved and where the log is. Closing it ends the game."""

    title, width, closers = tr("Something went wrong"), 640.0, ()

    def __init__(self, context: Context, log: Path | None, stop: Action) -> None:
        super().__init__(context)
        self._log, self._stop, self._opened_at = log, stop, monotonic()

    def facts(self) -> object:
        return self.context.profile.database.trouble

    def paint(self, column: Column) -> None:
        column.paragraph(tr("The game met an error that it did not expect, and has to close."))
        if trouble := self.context.profile.database.trouble:
            column.paragraph(trouble, colour=theme.BAD)
        else:
            column.paragraph(tr("Your games and your work in the editor are saved."))
        if self._log:
            column.paragraph(tr("The details are in this file:"))
            column.paragraph(str(self._log), colour=theme.GOLD)
        else:
            column.paragraph(tr("The details could not be written to your folder."))

    def dismiss(self) -> None:
        if monotonic() - self._opened_at >= _SECONDS_TO_NOTICE:
            self._stop()


def reopening_question(context: Context, route: Route, open_anyway: Action) -> QuestionDialog | None:
    """Make the question for a route that would reopen what crashed, or None if the route brings back nothing."""
    answers = {tr("Open it anyway"): open_anyway}
    match route:
        case ToEditor():
            words = tr(
                "It crashed while this level was in the editor. Any changes are kept under Open, as Unsaved work."
            )
            answers[tr("New level")] = lambda: context.go(ToDraft(EditorSession.new(context.profile.drafts)))
        case ToLevel(course):
            words = tr("It crashed during your last game on this level. That game is kept until you play a new one.")
            answers[tr("New game")] = context.going(ToNewGame(course))
        case Page.LAST_GAME:
            words = tr("It crashed during your last game, which is kept.")
            answers[tr("Choose a level")] = context.going(Page.LEVELS)
        case ToStoredRun():
            words = tr("It crashed during this run, which is kept.")
            answers[tr("Go to the menu")] = context.going(Page.MENU)
        case ToBoardGame(rules, False):
            words = tr("It crashed during your last game in this mode. That game is kept until you play a new one.")
            answers[tr("New game")] = context.going(ToBoardGame(rules, is_new=True))
        case ToComputerGame(None):
            words = tr("It crashed during your last Challenge against the computer, which is kept.")
            answers[tr("Choose an opponent")] = context.going(ToChallenges())
        case Page.MENU:
            words = tr("It crashed at the main menu.")
            answers[tr("Choose a level")] = context.going(Page.LEVELS)
        case _:
            return None
    return QuestionDialog(
        context, tr("The game crashed here"), [words, tr("Opening it again may do the same.")], answers
    )
