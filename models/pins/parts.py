"""A drawing is a list of parts, from the back to the front. A part is a shape in one of these colours."""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.ui.toolkit.theme import Rgba, rgba
from models.pins.shapes import MIDDLE, Shape, heading

RED, WINE, PINK, ORANGE = rgba("ee3b34"), rgba("a51d3a"), rgba("ff9db0"), rgba("ff8f24")
YELLOW, GOLD, BRASS = rgba("ffe03d"), rgba("ffc53d"), rgba("d18f22")
GREEN, LIME, PINE = rgba("3dbb54"), rgba("a5e65e"), rgba("1d7a40")
BLUE, SKY, NAVY, PURPLE = rgba("2f7df0"), rgba("a9e2ff"), rgba("21469e"), rgba("9b4ad6")
WHITE, CREAM, STEEL, IRON, BLACK = rgba("ffffff"), rgba("fff0d2"), rgba("cbd5df"), rgba("778494"), rgba("2c2733")
TAN, WOOD, BROWN, COPPER, SKIN = rgba("e8bf85"), rgba("cf8a45"), rgba("84502b"), rgba("e5793f"), rgba("ffc79c")
INK = rgba("2b1c14")


class Part(NamedTuple):
    colour: Rgba
    shape: Shape
    is_raised: bool


Drawing = Sequence[Part]


def enamel(colour: Rgba, shape: Shape) -> Part:
    """Make a part that is domed and outlined."""
    return Part(colour, shape, is_raised=True)


def paint(colour: Rgba, shape: Shape, opacity: float = 1) -> Part:
    """Make a flat detail, which shows only where it lies on enamel."""
    return Part((*colour[:3], opacity), shape, is_raised=False)


def placed(*parts: Part, turn: float = 0, scale: float = 1, x: float = 50, y: float = 50) -> Drawing:
    """Turn and scale these parts about the middle of the square, and then move that point to `x` and `y`."""

    def move(point: complex) -> complex:
        return complex(x, y) + (point - MIDDLE) * scale * heading(turn)

    return [part._replace(shape=part.shape.mapped(move)) for part in parts]
