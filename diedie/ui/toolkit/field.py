"""A text field lets the player type and edit one line."""

from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BODY
from diedie.words import printable

_STYLE = BODY._replace(size=19)
_MOST_SHOWN = 160


class TextField:
    """A field opens with all of its text selected, so that typing replaces it."""

    def __init__(self, label: str, text: str = "", most: int = 200, hint: str = "") -> None:
        self.label, self.text, self.hint, self._most = label, text, hint, max(most, len(text))
        self.select_all()

    @property
    def state(self) -> object:
        return self.text, self._caret, self._is_selected

    def select_all(self) -> None:
        self._caret, self._is_selected = len(self.text), bool(self.text)

    def insert(self, text: str) -> None:
        if self._is_selected:
            self._erase(0, len(self.text))
        text = text[: self._most - len(self.text)]
        self.text, self._caret = self.text[: self._caret] + text + self.text[self._caret :], self._caret + len(text)

    def press(self, button: str) -> bool:
        caret, end = self._caret, len(self.text)
        places = {"arrow_left": max(0, caret - 1), "arrow_right": min(end, caret + 1), "home": 0, "end": end}
        if button in places:
            self._caret, self._is_selected = places[button], False
        elif button in ("backspace", "delete"):
            one = (max(0, caret - 1), caret) if button == "backspace" else (caret, caret + 1)
            self._erase(*((0, end) if self._is_selected else one))
        elif button == "control-a":
            self.select_all()
        else:
            return False
        return True

    def paint(self, canvas: Canvas, area: Rect, is_active: bool, activate: Action | None, is_main: bool) -> None:
        canvas.hotspot(area, activate, is_main=is_main, subject=self)
        canvas.box(area, theme.CREAM if is_active else theme.mixed(theme.CREAM, theme.SHEET, 0.25), 10)
        x, y, room, width = area.x + 12, area.middle[1], area.width - 26, canvas.typesetter.width
        if not self.text:
            canvas.text(self.hint, (x + 4, y), _STYLE, theme.mixed(theme.INK, theme.CREAM, 0.42), most=room)
        # A long text slides along, to keep the caret in view.
        caret = self._caret if is_active else 0
        before, after = (
            printable(self.text[max(0, caret - _MOST_SHOWN) : caret]),
            printable(self.text[caret:][:_MOST_SHOWN]),
        )
        while width(before, _STYLE) > room:
            before = before[max(1, len(before) // 20) :]
        while after and width(before + after, _STYLE) > room:
            after = after[: -max(1, len(after) // 20)]
        shown = canvas.text(before + after, (x, y), _STYLE, theme.INK)
        if is_active and self._is_selected:
            canvas.box(Rect(x - 3, y - 13, shown.width + 6, 26), theme.GOLD, 4)
        elif is_active:
            canvas.box(Rect(x + width(before, _STYLE), y - 12, 2, 24), theme.INK, 0.5)

    def _erase(self, start: int, end: int) -> None:
        self.text, self._caret, self._is_selected = self.text[:start] + self.text[end:], start, False
