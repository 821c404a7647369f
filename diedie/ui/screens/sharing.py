"""These dialogs give a level away as a code, and take one in."""

from collections.abc import Callable

from diedie import files
from diedie.campaign.catalogue import stem_for
from diedie.campaign.imports import import_level
from diedie.errors import BadInput
from diedie.sentences import tell_fault
from diedie.tower.editing.faults import first_fault
from diedie.tower.formats.level import FORMAT, MOST_BYTES
from diedie.tower.formats.share_code import level_to_code
from diedie.tower.level import Level
from diedie.ui.engine import clipboard
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.form import FormDialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.field import TextField
from diedie.ui.toolkit.widgets import SMALL
from diedie.words import joined, sentence, shortened, tr, tr_as

_CODE = SMALL._replace(size=13)


class ShareDialog(Dialog):
    """This dialog copies the code as it opens. Without a clipboard, the code goes into a file."""

    title, width = tr("Share this level"), 720.0

    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self._level, self._news, self._fault = level, ("", theme.CREAM), first_fault(level)
        try:
            self.code = level_to_code(level)
        except BadInput as error:
            self.code, self._news = "", (sentence(str(error)), theme.BAD)
        else:
            self._copy()

    def facts(self) -> object:
        return self._news

    def paint(self, column: Column) -> None:
        column.paragraph(self._news[0], colour=self._news[1])
        if not self.code:
            return
        if self._fault:
            column.paragraph(tell_fault(self._fault), colour=theme.WARY)
        column.paragraph(tr("Anyone can add it under Levels, My Levels, Import a code."), SMALL, theme.MUTED)
        column.buttons(
            [ButtonSpec(tr("Save as a file"), self._save), ButtonSpec(tr("Copy"), self._copy, is_main=True)], gap=14
        )
        with column.panel() as inner:
            inner.heading(self._level.title)
            inner.paragraph(self.code, _CODE, theme.MUTED, most_lines=30)

    def _copy(self) -> None:
        try:
            clipboard.copy(self.code)
            self._news = tr("The code is on the clipboard, ready to paste into any chat."), theme.GOOD
        except BadInput as error:
            self._save(sentence(str(error)))

    def _save(self, why: str = "") -> None:
        folder, stem, line = files.home() / "codes", stem_for(self._level.title), f"{self.code}\n".encode()
        try:
            saved = (path for path in folder.glob(f"{stem}*.txt") if files.holds(path, line))
            path = next(saved, None) or files.write_new(folder, stem, ".txt", line)
            self._news = joined([why, tr("The code is saved in {path}", path=path)]), theme.WARY if why else theme.GOOD
        except BadInput as error:
            self._news = joined([why, error]), theme.BAD


def import_dialog(context: Context, on_imported: Callable[[str], None]) -> FormDialog:
    """Make the dialog that imports a level. `on_imported` is given the level's id."""

    def accept(text: str) -> None:
        # A second try usually means a second paste, which should replace the first.
        field.select_all()
        # File managers put quotes round a copied path.
        listing, is_new = import_level(text.strip("\"'"))
        title = shortened(listing.title, 40)
        news = (
            tr('"{title}" is now in My Levels.', title=title)
            if is_new
            else tr('"{title}" was in My Levels already.', title=title)
        )
        if fault := first_fault(listing.level):
            context.notices.tell(joined([news, tell_fault(fault)]), theme.WARY)
        else:
            context.notices.tell(news, theme.GOOD)
        on_imported(listing.id)

    def paste_afresh() -> None:
        field.select_all()
        dialog.form.paste()

    words = tr("Paste a level's code, or type the path of a file. The level joins My Levels.")
    field = TextField(tr("Code"), most=2 * MOST_BYTES, hint=f"DIEDIE{FORMAT}-")
    dialog = FormDialog(context, tr("Import a level"), words, [field], tr("Import"), accept)
    dialog.other_buttons.append(ButtonSpec(tr("Paste"), paste_afresh, tr_as("key", "Ctrl+V")))
    return dialog
