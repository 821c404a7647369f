"""These rows of the goal's card tell of the wind, and count the turns until a new wind or a thaw."""

from bisect import bisect
from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.level import CALM, Pull
from diedie.tower.structure import Structure
from diedie.ui.art import colours, icons
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import TAG
from diedie.words import plural, tr

_STRENGTHS = 1e-9, 0.08, 0.15  # shares of gravity, from which each wind after the first has its name
_WINDS = tr("Calm"), tr("Breeze"), tr("Wind"), tr("Gale")


class Change(NamedTuple):
    words: str
    way: complex | None  # in which the wind blows on screen; None for ice
    would_topple: bool = False  # the tower as it stands now


def changes_of(structure: Structure, yaw: float) -> Iterator[Change]:
    """List the wind that blows and the changes that are coming, as seen by a camera that is turned by `yaw`."""
    level, ground = structure.level, structure.ground
    if ground.pull != CALM:
        yield Change(_name_of(ground.pull), _on_screen(ground.pull, yaw))
    if gust := ground.next_gust:
        pull = level.pull_on(gust)
        words = _coming(_name_of(pull), gust - structure.turns)
        yield Change(words, _on_screen(pull, yaw), _is_unsteady(structure.after_next_gust))
    if melts := ground.next_thaw:
        words = _coming(tr("Thaw"), melts - structure.turns)
        yield Change(words, None, _is_unsteady(structure.after_next_thaw))


def paint_change(canvas: Canvas, row: Rect, change: Change) -> None:
    """Paint one row. A change that would topple the tower has a warning sign as well as its colour."""
    y, colour = row.middle[1], theme.BAD if change.would_topple else theme.CREAM
    if change.way is None:
        icons.ice(canvas, (row.x + 9, y), 19)
    else:
        icons.arrow(canvas, (row.x + 9, y), 19, change.way, colours.BREEZE)
    canvas.text(change.words, (row.x + 26, y), TAG, colour, most=row.width - 26)
    if change.would_topple:
        x = row.right - 8
        canvas.polygon([(x, y - 9), (x + 9, y + 7), (x - 9, y + 7)], colour)
        canvas.line((x, y - 2.5), (x, y + 1), 2, theme.INK)
        canvas.disc((x, y + 4.2), 1.2, theme.INK)


def _coming(weather: str, turns: int) -> str:
    if turns == 1:
        # Translators: {weather} is "Calm", "Breeze", "Wind", "Gale" or "Thaw".
        return tr("{weather} this turn", weather=weather)
    return plural(turns, "{weather} in {count} turn", "{weather} in {count} turns", weather=weather)


def _name_of(pull: Pull) -> str:
    return _WINDS[bisect(_STRENGTHS, hypot(*pull))]


def _is_unsteady(later: Structure | None) -> bool:
    return later is not None and later.balance is not Balance.STEADY


def _on_screen(pull: Pull, yaw: float) -> complex:
    return complex(complex(*pull) * np.exp(-1j * np.radians(yaw))).conjugate()
