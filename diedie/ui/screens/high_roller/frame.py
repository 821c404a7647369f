"""The choice of a tower and the shop share a frame: the bar, the shelf, tooltips and lessons."""

from collections.abc import Callable

from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import Retire, RunChoice
from diedie.high_roller.run import Run, RunOutcome
from diedie.session.high_roller import RunSession
from diedie.session.run_lessons import RunTeacher
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.high_roller.bag import BagDialog
from diedie.ui.screens.high_roller.holdings import Shelf, paint_bar, paint_shelf
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import Page, ToRunSession
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import LABEL, TAG
from diedie.words import tr


class RunFrame:
    """Paints what the screens between towers have in common, and makes the player's choices for them."""

    def __init__(self, context: Context, session: RunSession) -> None:
        self.teacher = RunTeacher(context.profile.lessons)
        self._context, self._session = context, session
        self.teacher.consider(session.run)

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.MENU, "", self._context.going(Page.MENU))]

    def choose(self, choice: RunChoice) -> None:
        """Make the choice, and leave for another screen if the run has moved on to another phase."""
        session, phase = self._session, self._session.run.phase
        session.choose(choice)
        self.teacher.mark_read()
        if session.run.phase is phase:
            self.teacher.consider(session.run)
        else:
            self._context.go(ToRunSession(session))

    def paint(self, canvas: Canvas, run: Run, shelf: Shelf, sell: Callable[[Charm], None] | None = None) -> None:
        context = self._context
        paint_shelf(canvas, shelf, run, context.settings.vision, self._open_bag, sell)
        paint_bar(canvas, run, self._ask_to_give_up, context.going(Page.MENU))

    def _open_bag(self) -> None:
        self._context.dialogs.open(BagDialog(self._context, self._session.run))

    def _ask_to_give_up(self) -> None:
        is_won = self._session.run.outcome is RunOutcome.WON
        text = (
            tr("The run ends here, and still counts as won.")
            if is_won
            else tr("The run ends here, and counts as lost.")
        )
        answers: dict[str, Action] = {tr("Give up"): lambda: self.choose(Retire()), tr("Play on"): lambda: None}
        self._context.dialogs.open(QuestionDialog(self._context, tr("Give up this run?"), [text], answers))


def paint_lesson(canvas: Canvas, middle: Point2D, text: str) -> None:
    """Paint one sentence on a cream card, as lessons look on the tower."""
    style, height = (TAG, 26) if canvas.overlay.is_compact else (LABEL, 40)
    width = min(canvas.typesetter.width(text, style) + height, canvas.whole.width - 16)
    area = Rect(middle[0] - width / 2, middle[1] - height / 2, width, height)
    canvas.box(area.moved(0, 3), theme.SHADE, 13)
    canvas.box(area, theme.CREAM, 13)
    canvas.text(text, middle, style, theme.INK, align=0.5, most=width - height / 2)
