"""This dialog shows how the player does at each theme, and starts the practice of one."""

from diedie.campaign.trainer.history import Series, TrainerMode
from diedie.campaign.trainer.strengths import ThemeStrength
from diedie.sentences import tell_theme, theme_name
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.routes import ToTrainerPuzzle
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, SMALL, TAG
from diedie.words import out_of, tr


class ThemesDialog(Dialog):
    """Lists the themes, with the weak ones first."""

    title = tr("Themes")

    def __init__(self, context: Context, strengths: list[ThemeStrength]) -> None:
        super().__init__(context)
        self._strengths = strengths

    def paint(self, column: Column) -> None:
        column.paragraph(tr("Choose one to practise, at your level and unrated."), SMALL, theme.MUTED)
        for area, each in zip(column.grid(len(self._strengths), 400, 80), self._strengths, strict=True):
            practise = self.context.going(ToTrainerPuzzle(Series(TrainerMode.THEME, each.theme.value)))
            _paint_theme(column.canvas, area, each, practise)


def _paint_theme(canvas: Canvas, area: Rect, strength: ThemeStrength, practise: Action) -> None:
    ink, soft = widgets.button_face(canvas, area, practise)
    x, y, right = area.x + 14, area.y + 19, area.right - 14
    name = canvas.text(theme_name(strength.theme), (x, y), LABEL, ink, most=0.55 * area.width)
    if strength.is_weak or strength.is_strong:
        word, colour = (tr("weak"), theme.BAD) if strength.is_weak else (tr("strong"), theme.GOOD)
        canvas.text(word, (name.right + 10, y + 1), TAG, colour)
    if strength.tried:
        tally = out_of(strength.solved, strength.tried)
        canvas.text(tally, (right, y), TAG, soft, align=1)
    lines, style = canvas.typesetter.block(tell_theme(strength.theme), SMALL, right - x, most_lines=2)
    canvas.lines(lines, (x, y + 14), style, soft)
