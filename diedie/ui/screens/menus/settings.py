"""One dialog holds the settings of all three games."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from diedie.profile.settings import OddsShown, Quality, Settings, Vision
from diedie.tower.dice import Colour
from diedie.ui.art import icons
from diedie.ui.art.colours import BOARD_COLOURS, with_state_codes
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.menus.keys import KeySheet
from diedie.ui.screens.menus.languages import paint_languages
from diedie.ui.screens.menus.swatches import paint_swatches
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import LABEL, SMALL
from diedie.words import number, tr, tr_as

T = TypeVar("T")

_SWITCH = {tr("Off"): False, tr("On"): True}
_PALETTES = dict(zip((tr("Off"), tr("Protan"), tr("Deutan"), tr("Tritan")), Vision, strict=True))
_ODDS = {tr("Off"): OddsShown.OFF, tr("One cell"): OddsShown.POINTED, tr("All cells"): OddsShown.ALL}
_QUALITIES = dict(
    zip((tr_as("graphics", "Low"), tr_as("graphics", "Medium"), tr_as("graphics", "High")), Quality, strict=True)
)
_CAPS = {"30": 30, "60": 60, "144": 144, tr("No cap"): 0}


class _Row(NamedTuple):
    title: str
    note: str
    choices: dict[str, Settings]  # what each would make of the settings


def _row(title: str, note: str, values: Mapping[str, T], change: Callable[[T], Settings]) -> _Row:
    return _Row(title, note, {label: change(value) for label, value in values.items()})


def _percents(*numbers: int) -> dict[str, int]:
    return {number(each / 100, ".0%") if each else tr("Off"): each for each in numbers}


def _with_vision(settings: Settings, vision: Vision) -> Settings:
    """Change the palette, which brings its own colours for the board games."""
    if vision is settings.vision:
        return settings
    return with_state_codes(replace(settings, vision=vision), BOARD_COLOURS[vision])


def _tabs(now: Settings) -> dict[str, list[_Row]]:
    sizes, loudness, speeds = _percents(100, 125, 150), _percents(0, 25, 50, 75, 100), _percents(50, 75, 100, 150, 200)
    dead_zones = _percents(10, 15, 25, 35, 50)
    share, both = tr("As a share of the volume"), tr("For dragging, keys and sticks")
    return {
        tr("Display"): [
            _row(tr("Text size"), tr("Panels grow with it"), sizes, lambda to: replace(now, text_size=to)),
            _row(
                tr("Reduced motion"),
                tr("Nothing glides, spins or pulses"),
                _SWITCH,
                lambda to: replace(now, reduced_motion=to),
            ),
            _row(
                tr("Fill the screen"),
                tr("{fullscreen} does this anywhere"),
                _SWITCH,
                lambda to: replace(now, fullscreen=to),
            ),
            _row(tr("Graphics"), tr("Low is the fastest"), _QUALITIES, lambda to: replace(now, quality=to)),
            _row(tr("Frames a second"), tr("Fewer spare a battery"), _CAPS, lambda to: replace(now, frame_cap=to)),
            _row(tr("Tower odds"), tr("{odds} changes this in a game"), _ODDS, lambda to: replace(now, odds=to)),
            _row(
                tr("Tower info"),
                tr("{info} shows every figure and key"),
                _SWITCH,
                lambda to: replace(now, shows_info=to),
            ),
            _row(
                tr("Show Match Hints"),
                tr("Marks dice that can be picked"),
                _SWITCH,
                lambda to: replace(now, match_hints=to),
            ),
        ],
        tr("Colours"): [
            _row(tr("Colour blindness"), tr("For weak red, green or blue"), _PALETTES, partial(_with_vision, now))
        ],
        tr("Sound"): [
            _row(tr("Volume"), tr("Every sound in the game"), loudness, lambda to: replace(now, volume=to)),
            _row(tr("Music"), share, _percents(0, 20, 40, 60, 80, 100), lambda to: replace(now, music_volume=to)),
            _row(tr("Dice and results"), share, loudness, lambda to: replace(now, game_volume=to)),
            _row(tr("Buttons"), share, loudness, lambda to: replace(now, menu_volume=to)),
        ],
        tr("Camera"): [
            _row(tr("Speed"), tr("Of orbiting and zooming"), speeds, lambda to: replace(now, camera_speed=to)),
            _row(tr("Invert left and right"), both, _SWITCH, lambda to: replace(now, invert_across=to)),
            _row(tr("Invert up and down"), both, _SWITCH, lambda to: replace(now, invert_up=to)),
        ],
        tr("Keys"): [],
        tr("Gamepad"): [
            _row(tr("Dead zone"), tr("Raise it if a stick drifts"), dead_zones, lambda to: replace(now, dead_zone=to))
        ],
        tr("Language"): [],
    }


class SettingsDialog(Dialog):
    """This dialog has a row of choices for each setting, and the sheets of keys and of buttons."""

    title, width, tabs, has_footer = tr("Settings"), 860.0, tuple(_tabs(Settings())), True
    closers = (Command.SETTINGS, Command.MENU)

    def __init__(self, context: Context, tab: str = tabs[0]) -> None:
        super().__init__(context)
        self._sheets = {"Keys": KeySheet(context), "Gamepad": KeySheet(context, is_pad=True)}
        self.turn_to(tab)

    @property
    def _keys(self) -> KeySheet:
        return self._sheets.get(self.tab, self._sheets["Keys"])

    @property
    def is_awaiting_key(self) -> bool:
        return self._keys.awaited is not None

    def facts(self) -> object:
        return self._keys.awaited

    def footer(self) -> str:
        return self._keys.remark if self.tab in self._sheets else tr("Changes apply at once, and are kept.")

    def press(self, button: str, command: Command | None) -> bool:
        if not self.is_awaiting_key:
            return super().press(button, command)
        # A left click is taken for the new button only on the waiting slot, since elsewhere it means "never mind".
        if button == "mouse1" and not ((pointed := self.pointed()) and pointed.action == self._keys.cancel):
            return self._keys.cancel()
        return self._keys.take(button)

    def cancel(self) -> bool:
        return self._keys.cancel()

    def paint(self, column: Column) -> None:
        context, settings = self.context, self.context.settings
        for row in _tabs(settings)[self.tab]:
            for side, part in enumerate(column.beside([2, 3], gap=10)):
                if side:
                    part.choices(row.choices, settings, context.change_settings)
                else:
                    part.heading(row.title, theme.CREAM, LABEL)
                    part.y -= 4
                    part.paragraph(context.keymap.fill_in(row.note), SMALL, theme.MUTED)
            column.y += 2 if column.canvas.overlay.is_compact else 13
        if self.tab == "Colours":
            for tile, colour in zip(column.grid(len(Colour), column.width / 8, 62, gap=6), Colour, strict=True):
                icons.die(column.canvas, (tile.middle[0], tile.y + 24), 52, colour, settings.vision)
            paint_swatches(column, context)
        elif self.tab == "Language":
            paint_languages(column, context)
        elif self.tab in self._sheets:
            self._keys.paint(column)
