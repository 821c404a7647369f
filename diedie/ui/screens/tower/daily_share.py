"""This dialog gives the player a line of text to share about a Daily that they have won."""

from diedie.errors import BadInput
from diedie.ui.engine import clipboard
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.widgets import BODY, SMALL
from diedie.words import sentence


class DailyShareDialog(Dialog):
    """Copies the line as it opens, and shows it in case there is no clipboard."""

    title, width = "Share your Daily", 640.0

    def __init__(self, context: Context, line: str) -> None:
        super().__init__(context)
        self._line = line
        try:
            clipboard.copy(line)
            self._news = "It is on the clipboard, ready to paste into any chat.", theme.GOOD
        except BadInput as error:
            self._news = sentence(str(error)), theme.WARY

    def paint(self, column: Column) -> None:
        with column.panel() as inner:
            inner.paragraph(self._line, BODY._replace(size=20))
        column.paragraph(self._news[0], SMALL, self._news[1])
        column.buttons([ButtonSpec("Done", self.dismiss, "Space", is_main=True)])
