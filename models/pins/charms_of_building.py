"""These are the drawings of the charms for height and for masonry, by id."""

from models.pins.parts import (
    BLACK,
    BRASS,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    IRON,
    LIME,
    NAVY,
    ORANGE,
    RED,
    SKIN,
    SKY,
    STEEL,
    TAN,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    Drawing,
    enamel,
    paint,
    placed,
)
from models.pins.shapes import arc, box, disc, dots, line, oval, path, star
from models.pins.things import sparkle

_CAP_CROWN = path("M3,54 C2,30 28,22 50,22 C72,22 98,30 97,54 Q96,66 82,64 Q50,46 18,64 Q4,66 3,54")
_TWEED = line(2.5, "M50,23 Q22,30 14,62 M50,23 Q38,36 37,56").paired()
_ARCH = (disc(50, 70, 47) & box(0, 0, 100, 70) | box(3, 68, 97, 94)) - line(42, "M50,74 L50,100")

# fmt: off
HEIGHT: dict[str, Drawing] = {
    "stilts": [
        enamel(TAN, line(6, "M29,20 L27,98").paired() | path("M28,66 L45,66 45,70 28,81").paired()),
        enamel(WHITE, path("M39,42 L61,42 67,66 55,66 50,53 45,66 33,66")),
        enamel(RED, box(39, 22, 61, 45, 5) | line(7, "M42,27 L29,35").paired()), enamel(SKIN, disc(50, 12, 11)),
        paint(INK, dots(1.8, "46,11 54,11") | arc(1.5, 50, 13, 5, 40, 140))],
    "penthouse": [
        enamel(STEEL, box(28, 48, 72, 99)),
        paint(NAVY, (box(34, 60, 46, 69) | box(34, 74, 46, 83) | box(34, 88, 46, 97)).paired()),
        enamel(CREAM, box(23, 23, 77, 50)), enamel(YELLOW, box(30, 31, 45, 43).paired()),
        enamel(RED, path("M50,0 L88,26 12,26")), enamel(WHITE, box(14, 48, 86, 55))],
    "lucky-seven": [
        enamel(WHITE, path("M12,8 L88,8 88,27 Q62,56 62,97 L26,97 Q30,62 56,35 L31,35 31,44 12,44")),
        paint(RED, path("M17,13 L83,13 83,25 Q58,54 57,92 L32,92 Q38,58 68,30 L26,30 26,39 17,39")),
        sparkle(80, 70, 15, YELLOW)],
    "ladder": placed(
        enamel(TAN, line(7, "M30,18 L70,18 M30,39 L70,39 M30,61 L70,61 M30,82 L70,82")),
        enamel(WOOD, line(9, "M29,5 L27,95").paired()), turn=12, y=52),
    "balloon": [
        enamel(WHITE, line(3, "M50,72 C36,86 64,86 52,100")), enamel(RED, path("M50,66 L58,78 42,78")),
        enamel(RED, path("M50,71 C30,66 19,48 19,33 C19,-8 81,-8 81,33 C81,48 70,66 50,71")),
        paint(WHITE, oval(36, 24, 5, 11, 30), 0.8)],
    "ice-axe": [
        enamel(WHITE, path("M46,98 L68,58 77,72 83,64 98,98")), paint(SKY, path("M68,58 L77,72 72,98 62,98 69,76")),
        *placed(
            enamel(STEEL, path("M45,88 L55,88 50,104")), enamel(ORANGE, box(44, 10, 56, 90, 3)),
            enamel(BLACK, box(43, 62, 57, 88, 3)),
            enamel(STEEL, path("M6,36 Q20,6 52,7 L66,9 82,4 82,27 66,21 42,22 36,28 33,23 26,31 23,27")),
            turn=22, x=46)],
    "escalator": [
        enamel(WHITE, path("M4,96 L4,80 24,80 24,65 39,65 39,50 54,50 54,35 69,35 69,22 96,22 96,44 46,96")),
        enamel(ORANGE, line(14, "M11,91 L42,91 82,49 91,49")),
        paint(INK, dots(2.5, "12,91 27,91 42,90 55,77 68,64 80,52")),
        *placed(enamel(LIME, path("M50,24 L68,46 57,46 57,74 43,74 43,46 32,46")), turn=45, x=28, y=35)],
}

MASONRY: dict[str, Drawing] = {
    "wine-cellar": [
        enamel(WOOD, path("M46,34 L88,34 Q104,65 88,96 L46,96 Q30,65 46,34")),
        paint(BROWN, line(2, "M60,35 Q53,65 60,95 M74,35 Q81,65 74,95")),
        enamel(STEEL, line(5, "M41,49 L93,49 M41,81 L93,81")),
        enamel(GREEN, path("M21,14 L35,14 35,30 Q47,36 47,48 L47,96 9,96 9,48 Q9,36 21,30")),
        enamel(RED, box(20, 4, 36, 21)), enamel(CREAM, box(10, 55, 46, 83)),
        paint(WINE, dots(4, "20,63 28,63 36,63 24,70 32,70 28,77"))],
    "flat-cap": [
        enamel(WOOD, path("M16,52 L84,52 Q92,70 80,77 Q50,90 20,77 Q8,70 16,52")),
        paint(BROWN, line(2, "M21,70 Q50,84 79,70")), enamel(BROWN, line(8, "M19,63 Q50,50 81,63")),
        enamel(TAN, _CAP_CROWN), paint(BROWN, _CAP_CROWN & _TWEED, 0.7), enamel(WOOD, oval(50, 21, 7, 4.5))],
    "trowel": placed(
        enamel(STEEL, path("M50,-8 Q70,20 78,46 L50,57 22,46 Q30,20 50,-8")),
        paint(IRON, path("M50,-8 Q70,20 78,46 L50,57"), 0.4), enamel(IRON, line(6, "M50,44 L50,72")),
        enamel(RED, box(41, 70, 59, 108, 8)), enamel(GOLD, box(42, 67, 58, 74)), turn=42),
    "keystone": [
        enamel(STEEL, _ARCH), paint(INK, _ARCH & line(2.5, "M0,74 L30,76 M10,42 L34,62").paired()),
        enamel(GOLD, path("M29,7 L71,7 61,60 39,60")), paint(BRASS, star(50, 29, 12, points=4))],
    "magnet": placed(
        enamel(RED, line(22, "M24,60 L24,42 C24,5 76,5 76,42 L76,60")), enamel(WHITE, box(13, 60, 35, 79).paired()),
        enamel(YELLOW, line(4, "M26,86 L20,92 28,94 23,101").paired()), turn=-25, scale=0.94, x=47, y=47),
    "spirit-level": placed(
        enamel(YELLOW, box(-3, 31, 103, 69, 4)), enamel(GREEN, box(22, 39, 78, 61, 11)),
        paint(WHITE, oval(50, 48, 8, 6)), paint(INK, line(2.5, "M37,40 L37,60").paired() | dots(5, "10,50 90,50")),
        turn=-25),
    "anchor": [
        enamel(STEEL, line(10, "M50,24 L50,88 M15,64 C22,98 78,98 85,64") | arc(6, 50, 14, 9)
               | path("M7,50 L29,66 4,75").paired()),
        enamel(WOOD, line(9, "M29,36 L71,36"))],
}
# fmt: on
