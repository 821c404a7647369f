"""This strip along the top counts the gems, and announces the wind and the thaw."""

from collections.abc import Callable, Iterator
from math import hypot
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.level import CALM, Level, Pull
from diedie.tower.structure import Structure
from diedie.ui.art import colours, icons
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import LABEL, TAG

CHIP_HEIGHT = 34


class _Chip(NamedTuple):
    words: str
    colour: Rgba
    icon: Callable[[Canvas, Point2D, float], None]
    is_alarm: bool = False


def is_needed(level: Level) -> bool:
    return bool(level.gems or level.winds or level.ice)


def paint(canvas: Canvas, structure: Structure, clear: Rect, yaw: float) -> None:
    """Paint a chip for each fact. A coming change that would topple the tower as it now stands has a rim."""
    layout, chips = HudLayout.of(canvas.overlay), list(_chips(structure, yaw))
    style, height = (TAG, 26) if layout.is_compact else (LABEL, CHIP_HEIGHT)
    widths = [canvas.typesetter.width(chip.words, style) + height + 24 for chip in chips]
    for depth, row in enumerate(widgets.even_rows(widths, clear.width) if chips else ()):
        x = clear.middle[0] - sum(widths[number] for number in row) / 2
        for number in row:
            chip, area = chips[number], Rect(x + 3, layout.edge + depth * (height + 5), widths[number] - 6, height)
            if chip.is_alarm:
                canvas.box(area.inset(-2), chip.colour, height / 2 + 2)
            canvas.box(area, theme.SHEET if chip.is_alarm else theme.PANEL, height / 2)
            chip.icon(canvas, (area.x + height / 2 + 3, area.middle[1]), height * 0.62)
            canvas.text(chip.words, (area.x + height + 4, area.middle[1]), style, chip.colour)
            x += widths[number]


def _chips(structure: Structure, yaw: float) -> Iterator[_Chip]:
    level, turns = structure.level, structure.turns
    if level.gems:
        left = len(structure.gems_left)
        yield _Chip(
            f"Gems {len(level.gems) - left} of {len(level.gems)}", theme.CREAM if left else theme.GOOD, icons.gem
        )
    if level.winds:
        pull = structure.ground.pull
        yield _Chip(_strength(pull), theme.CREAM, _arrow(pull, yaw, colours.BREEZE))
        if gust := structure.ground.next_gust:
            (colour, is_alarm), coming = _warning(structure.after_next_gust), level.pull_on(gust)
            yield _Chip(_coming_wind(coming, gust - turns), colour, _arrow(coming, yaw, colour), is_alarm)
    if melts := structure.ground.next_thaw:
        colour, is_alarm = _warning(structure.after_next_thaw)
        words = "Ice melts this turn" if melts - turns == 1 else f"Ice melts in {melts - turns:,} turns"
        yield _Chip(words, colour, icons.ice, is_alarm)


def _strength(pull: Pull) -> str:
    return "Calm" if pull == CALM else f"Wind {_per_cent(pull)}%"


def _coming_wind(pull: Pull, turns: int) -> str:
    if pull == CALM:
        return "Calm this turn" if turns == 1 else f"Calm in {turns:,} turns"
    return f"Wind {_per_cent(pull)}% this turn" if turns == 1 else f"Wind {_per_cent(pull)}% in {turns:,} turns"


def _per_cent(pull: Pull) -> int:
    return max(1, round(100 * hypot(*pull)))


def _warning(later: Structure | None) -> tuple[Rgba, bool]:
    is_ready = later is None or later.balance is Balance.STEADY
    return (theme.CREAM, False) if is_ready else (theme.BAD, True)


def _arrow(pull: Pull, yaw: float, colour: Rgba) -> Callable[[Canvas, Point2D, float], None]:
    way = complex(complex(*pull) * np.exp(-1j * np.radians(yaw))).conjugate()
    return lambda canvas, middle, size: icons.arrow(canvas, middle, size, way, colour)
