"""The one settings screen, for all three games."""

from functools import partial
from typing import NamedTuple

from diedie.profile.controls import Command
from diedie.profile.settings import OddsShown, Quality, Vision
from diedie.tower.dice import Colour
from diedie.ui import theme, widgets
from diedie.ui.column import Column
from diedie.ui.dialog import Dialog
from diedie.ui.screens.boards import colours
from diedie.ui.screens.keys import KeySheet
from diedie.ui.shell import Shell
from diedie.ui.widgets import LABEL, SMALL


class _Row(NamedTuple):
    setting: str
    title: str
    note: str
    values: dict[str, object]


def _percents(*numbers: int) -> dict[str, object]:
    return {f"{number}%" if number else "Off": number for number in numbers}


_SWITCH: dict[str, object] = {"Off": False, "On": True}
_LOUDNESS = _percents(0, 25, 50, 75, 100)
_PALETTES: dict[str, object] = dict(zip(("Off", "Protan", "Deutan", "Tritan"), Vision, strict=True))
_ODDS: dict[str, object] = {"Off": OddsShown.OFF, "One cell": OddsShown.POINTED, "All cells": OddsShown.ALL}
_ROWS = {
    "Display": [
        _Row("text_size", "Text size", "Panels grow with it", _percents(100, 125, 150)),
        _Row("reduced_motion", "Reduced motion", "Nothing glides, spins or pulses", _SWITCH),
        _Row("fullscreen", "Fill the screen", "{fullscreen} does this anywhere", _SWITCH),
        _Row("quality", "Graphics", "Smooth edges need a restart", {each.title(): each for each in Quality}),
        _Row("frame_cap", "Frames a second", "Fewer spare a battery", {"30": 30, "60": 60, "144": 144, "No cap": 0}),
        _Row("odds", "Tower odds", "{odds} changes this in a game", _ODDS),
        _Row("match_hints", "Show Match Hints", "Marks dice that can be picked", _SWITCH),
    ],
    "Colours": [_Row("vision", "Colour blindness", "For weak red, green or blue", _PALETTES)],
    "Sound": [
        _Row("volume", "Volume", "Every sound in the game", _LOUDNESS),
        _Row("game_volume", "Dice and results", "As a share of the volume", _LOUDNESS),
        _Row("menu_volume", "Buttons", "As a share of the volume", _LOUDNESS),
    ],
    "Camera": [
        _Row("camera_speed", "Speed", "Of orbiting and zooming", _percents(50, 75, 100, 150, 200)),
        _Row("invert_across", "Invert left and right", "For dragging and for keys", _SWITCH),
        _Row("invert_up", "Invert up and down", "For dragging and for keys", _SWITCH),
    ],
    "Keys": [],
}


class SettingsDialog(Dialog):
    title, width, tabs, has_footer = "Settings", 860.0, tuple(_ROWS), True
    closers = (Command.SETTINGS, Command.MENU)

    def __init__(self, shell: Shell, tab: str = tabs[0]) -> None:
        super().__init__(shell)
        self._keys = KeySheet(shell)
        self.turn_to(tab)

    @property
    def is_listening(self) -> bool:
        return self._keys.awaited is not None

    def facts(self) -> object:
        return self._keys.awaited

    def footer(self) -> str:
        return self._keys.remark if self.tab == "Keys" else "Changes apply at once, and are kept."

    def press(self, button: str, command: Command | None) -> bool:
        if not self.is_listening:
            return super().press(button, command)
        # A left click is taken for the new button only on the waiting slot, since elsewhere it means "never mind".
        if button == "mouse1" and not ((pointed := self.pointed()) and pointed.action == self._keys.cancel):
            return self._keys.cancel()
        return self._keys.take(button)

    def back_out(self) -> bool:
        return self._keys.cancel()

    def paint(self, column: Column) -> None:
        for row in _ROWS[self.tab]:
            for side, part in enumerate(column.beside([2, 3], gap=10)):
                if side:
                    part.choices(row.values, getattr(self.shell.settings, row.setting), partial(self._set, row.setting))
                else:
                    part.heading(row.title, theme.CREAM, LABEL)
                    part.y -= 4
                    part.paragraph(column.canvas.with_keys(row.note), SMALL, theme.MUTED)
            column.y += 2 if column.canvas.overlay.is_tight else 13
        if self.tab == "Colours":
            for tile, colour in zip(column.grid(len(Colour), column.width / 8, 62, gap=6), Colour, strict=True):
                widgets.die(column.canvas, (tile.middle[0], tile.y + 24), 52, colour)
            colours.paint_swatches(column, self.shell)
        elif self.tab == "Keys":
            self._keys.paint(column)

    def _set(self, setting: str, value: object) -> None:
        self.shell.change_setting(setting, value)
        if setting == "vision":
            colours.reset(self.shell)
