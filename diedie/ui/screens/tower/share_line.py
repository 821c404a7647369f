"""This dialog gives the player a line of text to share about a Daily or a run."""

from diedie.errors import BadInput
from diedie.language.phrase import translated
from diedie.ui.engine import clipboard
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import GAP, ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BODY, SMALL
from diedie.words import sentence, tr, tr_as

_SQUARE = "\N{BLACK SQUARE}"
_STYLE = BODY._replace(size=20)


class ShareLineDialog(Dialog):
    """Copies the line as it opens, and shows it in case there is no clipboard."""

    width = 640.0

    def __init__(self, context: Context, title: str, line: str) -> None:
        super().__init__(context)
        self.title, self._line = title, line
        try:
            clipboard.copy(translated(line))
            self._news = tr("It is on the clipboard, ready to paste into any chat."), theme.GOOD
        except BadInput as error:
            self._news = sentence(str(error)), theme.WARY

    def paint(self, column: Column) -> None:
        with column.panel() as inner:
            _paint_line(inner, self._line)
        column.paragraph(self._news[0], SMALL, self._news[1])
        column.buttons([ButtonSpec(tr("Done"), self.dismiss, tr_as("key", "Space"), is_main=True)])


def _paint_line(column: Column, line: str) -> None:
    """Paint the line as a paragraph. The font has no square, so each is drawn in the space that it would take."""
    canvas, typesetter = column.canvas, column.canvas.typesetter
    side = typesetter.width(_SQUARE, _STYLE)
    for text in typesetter.wrapped(line, _STYLE, column.width, most_lines=8):
        x, y = column.x, column.take(_STYLE.leading, gap=0).middle[1]
        for number, words in enumerate(text.split(_SQUARE)):
            if number:
                canvas.box(Rect(x, y - side / 2 + 1, side, side).inset(1), theme.GOLD, 1)
                x += side
            x = canvas.text(words, (x, y), _STYLE).right
    column.y += GAP
