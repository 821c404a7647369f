"""A dialog that asks for some text. Whatever is wrong with it is said in place, and nothing typed is lost."""

from collections.abc import Callable, Sequence
from functools import partial

from diedie.errors import BadInput
from diedie.profile.controls import Command, is_mouse
from diedie.ui import clipboard, theme
from diedie.ui.canvas import Action
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.field import Field
from diedie.ui.flat import Rect
from diedie.ui.shell import Shell
from diedie.ui.widgets import SMALL, TAG
from diedie.words import printable, sentence


class Form(Dialog):
    """`submit` is given each field's text, and raises BadInput to keep the form open."""

    width = 640.0
    stays_open = False  # behind whatever it leads to

    def __init__(
        self, shell: Shell, title: str, words: str, fields: Sequence[Field], verb: str, submit: Callable[..., object]
    ) -> None:
        super().__init__(shell)
        self.title, self.fields, self._words, self._verb, self._submit = title, fields, words, verb, submit
        self._first = self.active = next((field for field in fields if not field.text), fields[0])
        self.fault = ""
        self._areas: dict[Rect, Field] = {}

    def facts(self) -> object:
        return self.active, self.fault, [field.state for field in self.fields]

    def update(self, seconds: float) -> None:
        if field := self._focused_field():
            self.active = field
        super().update(seconds)

    def type(self, letter: str) -> None:
        if self._is_typing() and letter.isprintable():
            self.active.insert(letter)

    def press(self, button: str, command: Command | None) -> bool:
        if not self._is_typing() or is_mouse(button):
            return False
        if button == "enter":
            self.submit()
        elif button == "control-v":
            self.paste()
        elif button in ("tab", "arrow_up", "arrow_down"):
            self._focus_on(self.active)
            return False
        elif not self.active.press(button):
            return len(button) == 1 or button == "space"  # its letter follows
        return True

    def submit(self) -> None:
        if self._attempt(lambda: self._submit(*(field.text.strip() for field in self.fields))) and not self.stays_open:
            self.shell.close_dialog(self)

    def paste(self) -> None:
        self._attempt(lambda: self.active.insert(printable(" ".join(clipboard.paste().split()))))

    def paint(self, column: Column) -> None:
        self._areas = {}
        column.paragraph(self._words, colour=theme.MUTED)
        self.paint_fields(column)
        column.paragraph(self.fault, SMALL, theme.BAD)
        column.buttons([*self.other_buttons(), Button(self._verb, self.submit, "Enter", is_main=True)])

    def other_buttons(self) -> list[Button]:
        return []

    def paint_fields(self, column: Column) -> None:
        for field in self.fields:
            self.paint_field(column, field)

    def paint_field(self, column: Column, field: Field) -> None:
        column.heading(field.label, theme.CREAM, TAG)
        self._areas[area := column.take(42, gap=12)] = field
        activate = partial(setattr, self, "active", field)
        field.paint(column.canvas, area, field is self.active, activate, is_main=field is self._first)

    def _attempt(self, work: Action) -> bool:
        try:
            work()
        except BadInput as error:
            self.fault = sentence(str(error))
            self.update(0)
            self.scroll(float("inf"))
            return False
        self.fault = ""
        return True

    def _focus_on(self, field: Field) -> None:
        self.focus.put_on(self.body, next(area for area, each in self._areas.items() if each is field))

    def _focused_field(self) -> Field | None:
        stop = self.focus.stop
        return self._areas.get(stop.hotspot.area) if stop and stop.canvas is self.body else None

    def _is_typing(self) -> bool:
        return self.focus.stop is None or self._focused_field() is not None
