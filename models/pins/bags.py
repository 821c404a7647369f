"""These are the drawings of the starting bags, by id. Each is a pouch that bears an emblem."""

from diedie.ui.toolkit.theme import Rgba
from models.pins.parts import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    INK,
    LIME,
    NAVY,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    WHITE,
    Drawing,
    Part,
    enamel,
    paint,
    placed,
)
from models.pins.shapes import box, disc, line, path
from models.pins.things import die


def _pouch(cloth: Rgba, *emblem: Part) -> Drawing:
    return [
        enamel(cloth, path("M38,26 L24,7 Q33,1 41,7 Q50,0 59,7 Q67,1 76,7 L62,26")),
        enamel(cloth, path("M38,24 C8,38 -8,96 30,96 L70,96 C108,96 92,38 62,24")),
        enamel(GOLD, line(6, "M35,24 L65,24") | line(3.5, "M64,24 Q78,20 85,29") | disc(86, 31, 4)),
        *placed(*emblem, scale=0.58, y=63),
    ]


# fmt: off
BAGS: dict[str, Drawing] = {
    "house": _pouch(
        RED, enamel(CREAM, box(16, 44, 84, 94)), enamel(GOLD, path("M50,4 L98,48 2,48")),
        paint(BROWN, box(39, 62, 61, 94))),
    "pocket": _pouch(
        LIME, *die(PURPLE, 50, 26, 46, 15), enamel(SKY, path("M10,32 L90,32 88,76 50,98 12,76")),
        paint(NAVY, line(4, "M12,45 L88,45 M22,56 L23,70 50,86 77,70 78,56"))),
    "whale": _pouch(
        NAVY, enamel(WHITE, line(6, "M32,30 Q32,8 17,13 M32,30 Q32,8 47,13")),
        enamel(SKY, path("M-6,62 C-6,22 54,26 66,56 Q78,66 80,44 Q66,38 68,22 Q82,24 86,33 Q92,24 106,26 Q104,42 94,46 "
                         "C94,100 -6,104 -6,62")),
        paint(INK, disc(26, 57, 5) | line(4, "M-3,70 Q18,78 36,72"))),
    "steeple": _pouch(
        BLACK, enamel(CREAM, box(12, 76, 88, 102) | box(31, 48, 69, 100)), enamel(GOLD, path("M50,-8 L75,52 25,52")),
        paint(INK, line(14, "M50,67 L50,76"))),
    "acrobat": _pouch(
        ORANGE, enamel(WHITE, line(13, "M50,42 L14,10 M50,66 L24,96").paired()),
        enamel(BLUE, line(24, "M50,42 L50,64")), enamel(WHITE, disc(50, 14, 13))),
}
# fmt: on
