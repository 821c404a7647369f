"""Several drawings share these things."""

from diedie.ui.toolkit.theme import Rgba
from models.pins.parts import BROWN, GOLD, WHITE, Drawing, Part, enamel, paint, placed
from models.pins.shapes import arc, box, disc, dots, path, star

HEART = path("M50,92 C22,70 5,54 5,34 C5,8 40,2 50,28 C60,2 95,8 95,34 C95,54 78,70 50,92")


def coin(x: float = 50, y: float = 50, radius: float = 45, metal: Rgba = GOLD) -> Drawing:
    stamp = paint(BROWN, arc(4, 50, 50, 35) | star(50, 51, 26), 0.5)
    return placed(enamel(metal, disc(50, 50, 45)), stamp, scale=radius / 45, x=x, y=y)


def die(colour: Rgba, x: float, y: float, size: float, turn: float = 0) -> Drawing:
    pips = paint(WHITE, dots(11, "27,27 73,27 50,50 27,73 73,73"))
    return placed(enamel(colour, box(0, 0, 100, 100, 20)), pips, turn=turn, scale=size / 100, x=x, y=y)


def sparkle(x: float, y: float, radius: float, colour: Rgba = WHITE) -> Part:
    return enamel(colour, star(x, y, radius, points=4, waist=0.36))
