"""A sheet laid over a screen. Escape closes it."""

from diedie.ui import widgets
from diedie.ui.flat import Rect
from diedie.ui.screen import Screen
from diedie.ui.shell import Shell


class Dialog(Screen):
    closing_keys: tuple[str, ...] = ("m",)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.overlay)
        self.shell, self.canvas = shell, self.new_canvas()

    def press(self, button: str) -> None:
        if button in self.closing_keys:
            self.shell.close_dialog()

    def sheet(self, title: str, width: float = 980, height: float = 670) -> Rect:
        return widgets.sheet(self.canvas, title, self.shell.close_dialog, width, height)
