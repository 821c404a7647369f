"""A keyboard on screen lets a gamepad type into a text field."""

from functools import partial

from diedie.ui.engine.gamepads import PadButton, is_push
from diedie.ui.input.commands import Command
from diedie.ui.input.cursor_links import nearest_way
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.field import TextField
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.pad_symbols import symbol
from diedie.ui.toolkit.widgets import LEAD, TAG
from diedie.words import tr, tr_as

# Each page is named by some of its letters. All have the same shape, so the focus stays put when one is turned.
LETTER_PAGES = {
    "abc": ("1234567890-", "qwertyuiop_", "asdfghjkl:/", "zxcvbnm.[]'"),
    "àñü": ("àáâãäåæçèéê", "ëìíîïðñòóôõ", "öøùúûüýþß¡¿", "!?,@#&+=()~"),
    "жюя": ("1234567890-", "йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё"),
}
_GAP = 6


class ScreenKeyboard(Dialog):
    """This types straight into the field, so nothing is lost however it is closed. Done also calls `on_done`."""

    width = 760.0

    def __init__(self, context: Context, field: TextField, on_done: Action) -> None:
        super().__init__(context)
        self.title, self._field, self._on_done = tr("Keyboard"), field, on_done
        self._page, self._has_capitals = 0, False
        self._shortcuts: dict[str, Action] = {
            PadButton.LEFT_TRIGGER: self._toggle_capitals,
            PadButton.Y: partial(field.insert, " "),
            PadButton.X: partial(field.press, "backspace"),
            PadButton.START: self._finish,
        }

    def facts(self) -> object:
        return self._field.state, self._page, self._has_capitals

    def press(self, button: str, command: Command | None) -> bool:
        if is_push(button) and (across := nearest_way(self.context.input.pads.push).real):
            self._move_along_row(across)
            return True
        if action := self._shortcuts.get(PadButton.X if button == "backspace" else button):
            action()
        return action is not None or len(button) == 1 or button == "space"  # a real key's letter follows

    def type(self, letter: str) -> None:
        if letter.isprintable():
            self._field.insert(letter)

    def turn_page(self, by: int) -> bool:
        self._page = (self._page + by) % len(LETTER_PAGES)
        return True

    def paint(self, column: Column) -> None:
        canvas, height = column.canvas, 40 if column.canvas.overlay.is_compact else 50
        column.heading(self._field.label, theme.CREAM, TAG)
        self._field.paint(canvas, column.take(42, gap=12), is_active=True, activate=None, is_main=False)
        for letters in list(LETTER_PAGES.values())[self._page]:
            for tile, letter in zip(_tiles(column, len(letters), height), letters, strict=True):
                letter = letter.upper() if self._has_capitals and letter != "ß" else letter
                ink, _ = widgets.button_face(canvas, tile, partial(self._field.insert, letter))
                canvas.text(letter, tile.middle, LEAD, ink, align=0.5)
        self._paint_commands(column, height)

    def _paint_commands(self, column: Column, height: float) -> None:
        next_page = list(LETTER_PAGES)[(self._page + 1) % len(LETTER_PAGES)]
        actions: dict[str, Action] = {**self._shortcuts, PadButton.RIGHT_SHOULDER: partial(self.turn_page, 1)}
        labels = {
            PadButton.LEFT_TRIGGER: "a" if self._has_capitals else "A",
            PadButton.RIGHT_SHOULDER: next_page,
            PadButton.Y: tr_as("key", "Space"),
            PadButton.X: tr_as("a letter", "Delete"),
            PadButton.START: tr("Done"),
        }
        column.y += 4
        column.buttons([ButtonSpec(label, actions[each], symbol(each)) for each, label in labels.items()], height, _GAP)

    def _move_along_row(self, across: float) -> None:
        """Move the focus sideways, and from the end of a row round to its start."""
        if not self.focus.move((across, 0)) and (stop := self.focus.stop):
            row = [each.area for each in stop.canvas.hotspots if each.area.y == stop.hotspot.area.y]
            self.focus.put_on(stop.canvas, min(row, key=lambda area: across * area.x))

    def _toggle_capitals(self) -> None:
        self._has_capitals = not self._has_capitals

    def _finish(self) -> None:
        self.dismiss()
        self._on_done()


def _tiles(column: Column, count: int, height: float) -> list[Rect]:
    row, pitch = column.take(height, _GAP), (column.width + _GAP) / count
    return [row._replace(x=row.x + place * pitch, width=pitch - _GAP) for place in range(count)]
