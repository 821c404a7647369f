"""Asking for the name that goes in the top ten."""

from collections.abc import Callable

from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
from diedie.ui.shell import Shell

MOST_LETTERS = 24


def shown_name(name: str) -> str:
    return name or "Player"


class NameDialog(Dialog):
    def __init__(self, shell: Shell, on_named: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._on_named = on_named
        self._name = shell.settings.name

    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint, self._name)

    def type(self, letter: str) -> None:
        if letter == "\b":
            self._name = self._name[:-1]
        elif letter.isprintable() and (self._name or letter != " "):
            self._name = (self._name + letter)[:MOST_LETTERS]

    def press(self, button: str) -> None:
        if button == "enter":
            self._keep()

    def _keep(self) -> None:
        self.shell.change_setting("name", self._name.strip())
        self._on_named(self._name.strip())
        self.shell.close_dialog()

    def _paint(self, canvas: Canvas, name: str) -> None:
        area = self.sheet("You made the top ten", width=620, height=260)
        canvas.text(
            f"Type your name, in {MOST_LETTERS} letters at most.", (area.x, area.y + 10), widgets.BODY, theme.MUTED
        )
        field = Rect(area.x, area.y + 34, area.width, 52)
        canvas.box(field, theme.CREAM, 10)
        typed = canvas.text(name, (field.x + 14, field.middle[1]), widgets.BODY._replace(size=22), theme.INK)
        canvas.box(Rect(typed.right + 2, field.y + 12, 2, 28), theme.INK, 0.5)
        widgets.button(canvas, Rect(area.right - 170, area.y + 106, 170, 44), "Keep", self._keep, "Enter", is_main=True)
