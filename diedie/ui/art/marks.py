"""A legal cell has one mark. This module chooses it, and gives the shapes that both the tower and the panels draw."""

from cmath import rect, tau
from enum import Enum, auto
from typing import NamedTuple

from diedie.tower.forecast.move_forecast import LIKELY, CellOdds
from diedie.ui.art.colours import LEGAL
from diedie.ui.art.outlines import Outline, bar, circle, turned
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.theme import Rgba, rgba

_NO_CHANCE = 1e-12


class Mark(Enum):
    """Says what a move to a cell may do on this turn."""

    OPEN = auto()  # its odds are not known, or not shown
    SAFE = auto()  # it cannot lose
    WINNING = auto()  # it cannot lose, and is likely to win
    RISKY = auto()  # it may lose
    GRAVE = auto()  # it is likely to lose

    @classmethod
    def of(cls, cell_odds: CellOdds | None, is_braced: bool) -> "Mark":
        """Return the mark for a cell's odds, which are None until they have been worked out.

        While stone braces the tower, the quick upper bound on a fall is near 100% everywhere. Such a cell stays OPEN
        until Bullet has settled its odds.
        """
        if cell_odds is None:
            return cls.OPEN
        if cell_odds.loss >= LIKELY:
            return cls.OPEN if is_braced and not cell_odds.settled else cls.GRAVE
        if cell_odds.loss >= _NO_CHANCE:
            return cls.RISKY
        return cls.WINNING if cell_odds.finish >= LIKELY else cls.SAFE


class Shape(NamedTuple):
    """A shape is one flat colour, in a square that runs from -0.5 to 0.5. Its whole outline is seen from its middle."""

    outline: Outline
    colour: Rgba
    hole: float = 0.0  # the share of its width that is left empty, which makes a ring of it


def _star(radius: float, waist: float) -> Outline:
    return tuple(rect(waist if corner % 2 else radius, tau * (corner / 10 + 0.25)) for corner in range(10))


def _triangle(radius: float) -> Outline:
    return tuple(point - 0.06j for point in turned(90, circle(0, radius, 3))[0])


_RIM = rgba("1a1210", 0.85)  # so that a mark shows against a die of its own colour

# Each mark is painted in this order. No two have the same outline, so none needs its colour.
# The warnings are small, since a light tower has one on most cells, and they would hide its dice.
MARK_SHAPES = {
    Mark.OPEN: (Shape(circle(0, 0.32, 16), _RIM, hole=0.5), Shape(circle(0, 0.28, 16), LEGAL, hole=0.71)),
    Mark.SAFE: (Shape(circle(0, 0.205), _RIM), Shape(circle(0, 0.155), rgba("8dffb0"))),
    Mark.WINNING: (Shape(_star(0.56, 0.29), _RIM), Shape(_star(0.45, 0.215), rgba("ffe680"))),
    Mark.RISKY: (Shape(_triangle(0.36), _RIM), Shape(_triangle(0.26), rgba("ffa726"))),
    Mark.GRAVE: (
        Shape(circle(0, 0.39, 4), theme.CREAM),
        Shape(circle(0, 0.34, 4), rgba("c4120e")),
        Shape(bar(0.18j, -0.04j, 0.085), theme.CREAM),
        Shape(circle(-0.14j, 0.05, 6), theme.CREAM),
    ),
}
