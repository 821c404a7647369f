"""These dialogs ask for some text. Whatever is wrong with it is said in place, and nothing typed is lost."""

from collections.abc import Callable, Sequence
from functools import partial

from diedie.errors import BadInput
from diedie.ui.engine import clipboard
from diedie.ui.engine.gamepads import PadButton
from diedie.ui.input.keymap import is_mouse
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.screen_keyboard import ScreenKeyboard
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.field import TextField
from diedie.ui.toolkit.pad_symbols import symbol
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import printable, sentence, tr, tr_as


class Form:
    """A form holds a dialog's text fields, and knows which one is being typed in.

    `accept` is given each field's text, and raises BadInput to keep the dialog open.
    """

    def __init__(
        self, dialog: Dialog, fields: Sequence[TextField], accept: Callable[..., object], stays_open: bool = False
    ) -> None:
        self.fields, self.fault = fields, ""
        self._dialog, self._accept, self._stays_open = dialog, accept, stays_open
        dialog.typing = self
        self.begin_at(next((field for field in fields if not field.text), fields[0]))

    def begin_at(self, field: TextField) -> None:
        self._first = self.active = field

    def facts(self) -> object:
        return self.active, self.fault, [field.state for field in self.fields]

    def follow_focus(self) -> None:
        self.active = self._focused_field() or self.active

    def type(self, letter: str) -> None:
        if self._is_typing() and letter.isprintable():
            self.active.insert(letter)

    def press(self, button: str) -> bool:
        if not self._is_typing() or is_mouse(button):
            return False
        if button == "enter":
            self.submit()
        elif button == PadButton.A:
            context = self._dialog.context
            context.dialogs.open(ScreenKeyboard(context, self.active, self._focus_onward))
        elif button == "control-v":
            self.paste()
        elif button in ("tab", "arrow_up", "arrow_down"):
            body = self._dialog.body
            self._dialog.focus.put_on(body, next(each.area for each in body.hotspots if each.subject is self.active))
            return False
        elif not self.active.press(button):
            return len(button) == 1 or button == "space"  # its letter follows
        return True

    def submit(self) -> None:
        if self._attempt(lambda: self._accept(*(field.text.strip() for field in self.fields))) and not self._stays_open:
            self._dialog.dismiss()

    def submit_on_leaving(self) -> bool:
        """Submit on Escape, so that typing is kept.

        Return False if it is refused twice for one fault, to let the player leave.
        """
        before = self.fault
        self.submit()
        return not self.fault or self.fault != before

    def paste(self) -> None:
        self._attempt(lambda: self.active.insert(printable(" ".join(clipboard.paste().split()))))

    def paint_field(self, column: Column, field: TextField) -> None:
        column.heading(field.label, theme.CREAM, TAG)
        self.paint_box(column, field)

    def paint_box(self, column: Column, field: TextField) -> None:
        activate = partial(setattr, self, "active", field)
        canvas, area = column.canvas, column.take(42, gap=12)
        if canvas.overlay.is_on_pad:
            prompt = tr("{button} Type", button=symbol(PadButton.A))
            area = area._replace(width=area.width - canvas.typesetter.width(prompt, TAG) - 12)
            canvas.text(prompt, (area.right + 12, area.middle[1]), TAG, theme.MUTED)
        field.paint(canvas, area, field is self.active, activate, field is self._first)

    def paint_ending(self, column: Column, verb: str, other_buttons: Sequence[ButtonSpec] = ()) -> None:
        column.paragraph(self.fault, SMALL, theme.BAD)
        column.buttons([*other_buttons, ButtonSpec(verb, self.submit, tr_as("key", "Enter"), is_main=True)])

    def _attempt(self, work: Action) -> bool:
        try:
            work()
        except BadInput as error:
            self.fault = sentence(str(error))
            self._dialog.update(0)
            self._dialog.scroll(float("inf"))
            return False
        self.fault = ""
        return True

    def _focus_onward(self) -> None:
        """Move the focus to a field that is still empty, or else to the button that submits the form."""
        body = self._dialog.body
        empty = [each for each in body.hotspots if isinstance(each.subject, TextField) and not each.subject.text]
        if onward := empty or [each for each in body.hotspots if each.action == self.submit]:
            self._dialog.focus.put_on(body, onward[0].area)

    def _focused_field(self) -> TextField | None:
        stop = self._dialog.focus.stop
        return stop.hotspot.subject if stop and isinstance(stop.hotspot.subject, TextField) else None

    def _is_typing(self) -> bool:
        return self._dialog.focus.stop is None or self._focused_field() is not None


class FormDialog(Dialog):
    """This dialog has a few words above its fields. With `stays_open`, it waits behind whatever it leads to."""

    width = 640.0

    def __init__(
        self,
        context: Context,
        title: str,
        words: str,
        fields: Sequence[TextField],
        verb: str,
        accept: Callable[..., object],
        stays_open: bool = False,
    ) -> None:
        super().__init__(context)
        self.title, self._words, self._verb = title, words, verb
        self.form = Form(self, fields, accept, stays_open)
        self.other_buttons: list[ButtonSpec] = []

    def facts(self) -> object:
        return self.form.facts()

    def paint(self, column: Column) -> None:
        column.paragraph(self._words, colour=theme.MUTED)
        for field in self.form.fields:
            self.form.paint_field(column, field)
        self.form.paint_ending(column, self._verb, self.other_buttons)
