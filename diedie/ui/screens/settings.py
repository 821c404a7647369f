"""The settings dialog."""

from functools import partial

from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.ui import theme, widgets
from diedie.ui.canvas import Action, Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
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


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell, open_colours: Action) -> None:
        super().__init__(shell)
        self._open_colours = open_colours

    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint, self.shell.settings)

    def _paint(self, canvas: Canvas, settings: Settings) -> None:
        area = self.sheet("Settings", width=780, height=490)
        for row, (name, (title, note, values)) in enumerate(_ROWS.items()):
            y = area.y + 12 + 78 * row
            canvas.text(title, (area.x, y + 12), widgets.LABEL)
            canvas.text(note, (area.x, y + 36), widgets.SMALL, theme.MUTED)
            options = [(label, partial(self.shell.change_setting, name, value)) for label, value in values.items()]
            chosen = next((n for n, value in enumerate(values.values()) if value == getattr(settings, name)), -1)
            widgets.choices(canvas, Rect(area.right - 390, y, 390, 46), options, chosen)
        canvas.text("Dice Match and Bingo", (area.x, area.bottom - 38), widgets.LABEL)
        widgets.button(
            canvas, Rect(area.right - 250, area.bottom - 60, 250, 44), "Hints and colours", self._open_colours
        )
