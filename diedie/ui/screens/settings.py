"""The settings dialog."""

from functools import partial

from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.flat import Rect
from diedie.ui.screen import Screen
from diedie.ui.shell import Shell

_ROWS: dict[str, tuple[str, str, dict[str, object]]] = {
    "odds": (
        "Odds",
        "O changes this in a game",
        {"Off": OddsShown.OFF, "Pointed cell": OddsShown.POINTED, "All cells": OddsShown.ALL},
    ),
    "volume": ("Volume", "Every sound in the game", {"Off": 0, "25%": 25, "50%": 50, "75%": 75, "100%": 100}),
    "quality": ("Graphics", "Edge smoothing follows at the next start", {each.title(): each for each in Quality}),
    "frame_cap": ("Frames a second", "F11 fills the screen", {"30": 30, "60": 60, "144": 144, "No cap": 0}),
}


class SettingsDialog(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.overlay)
        self._shell, self._canvas = shell, self.new_canvas()

    def update(self, seconds: float) -> None:
        self._canvas.show(self._paint, self._shell.settings)

    def _paint(self, canvas: Canvas, settings: Settings) -> None:
        area = widgets.sheet(canvas, "Settings", self._shell.close_dialog, width=780, height=420)
        for row, (name, (title, note, values)) in enumerate(_ROWS.items()):
            y = area.y + 12 + 78 * row
            canvas.text(title, (area.x, y + 12), widgets.LABEL)
            canvas.text(note, (area.x, y + 36), widgets.SMALL, theme.MUTED)
            options = [(label, partial(self._shell.change_setting, name, value)) for label, value in values.items()]
            chosen = next((n for n, value in enumerate(values.values()) if value == getattr(settings, name)), -1)
            widgets.choices(canvas, Rect(area.right - 390, y, 390, 46), options, chosen)
