"""Giving a level away as a code, and taking one in."""

from collections.abc import Callable

from diedie import files
from diedie.campaign.imports import import_level
from diedie.campaign.shelf import stem_for
from diedie.errors import BadInput
from diedie.tower.level import Level
from diedie.tower.level_format import MOST_BYTES
from diedie.tower.share_code import VERSION, level_to_code
from diedie.ui import clipboard, theme
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.field import Field
from diedie.ui.form import Form
from diedie.ui.shell import Shell
from diedie.ui.widgets import SMALL
from diedie.words import sentence, shortened

_CODE = SMALL._replace(size=13)


class ShareDialog(Dialog):
    """It copies the code as it opens. Without a clipboard, the code goes into a file."""

    title, width = "Share this level", 720.0

    def __init__(self, shell: Shell, level: Level) -> None:
        super().__init__(shell)
        self._level, self._news = level, ("", theme.CREAM)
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
        column.paragraph("Anyone can add it under Levels, My Levels, Import a code.", SMALL, theme.MUTED)
        column.buttons([Button("Save as a file", self._save), Button("Copy", self._copy, is_main=True)], gap=14)
        with column.panel() as inner:
            inner.heading(self._level.title)
            inner.paragraph(self.code, _CODE, theme.MUTED, most_lines=30)

    def _copy(self) -> None:
        try:
            clipboard.copy(self.code)
            self._news = "The code is on the clipboard, ready to paste into any chat.", theme.GOOD
        except BadInput as error:
            self._save(f"{sentence(str(error))} ")

    def _save(self, why: str = "") -> None:
        folder, stem, line = files.home() / "codes", stem_for(self._level.title), f"{self.code}\n".encode()
        try:
            saved = (path for path in folder.glob(f"{stem}*.txt") if files.holds(path, line))
            path = next(saved, None) or files.write_new(folder, stem, ".txt", line)
            self._news = f"{why}The code is saved in {path}", theme.WARY if why else theme.GOOD
        except BadInput as error:
            self._news = f"{why}{error}", theme.BAD


class ImportForm(Form):
    """`on_imported` is given the level's id."""

    def __init__(self, shell: Shell, on_imported: Callable[[str], None]) -> None:
        words = "Paste a level's code, or type the path of a file. The level joins My Levels."
        field = Field("Code", most=2 * MOST_BYTES, hint=f"DIEDIE{VERSION}-")
        super().__init__(shell, "Import a level", words, [field], "Import", self._import)
        self._on_imported = on_imported

    def other_buttons(self) -> list[Button]:
        return [Button("Paste", self._paste_afresh, "Ctrl+V")]

    def submit(self) -> None:
        super().submit()
        # A second try usually means a second paste, which should replace the first.
        self.active.select_all()

    def _paste_afresh(self) -> None:
        self.active.select_all()
        self.paste()

    def _import(self, text: str) -> None:
        # File managers put quotes round a copied path.
        listing, is_new = import_level(text.strip("\"'"))
        news = "is now in My Levels" if is_new else "was in My Levels already"
        self.shell.notices.tell(f'"{shortened(listing.title, 40)}" {news}.', theme.GOOD)
        self._on_imported(listing.id)
