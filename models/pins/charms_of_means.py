"""These are the drawings of the charms for the bag and for money, by id."""

from models.pins.parts import (
    BLACK,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    IRON,
    LIME,
    NAVY,
    ORANGE,
    PINE,
    PINK,
    RED,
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
from models.pins.shapes import arc, around, box, disc, dots, line, oval, path, star
from models.pins.things import HEART, coin, sparkle

_PERFORATIONS = " ".join(
    f"{x},{y}" for x in range(25, 76, 10) for y in range(20, 81, 10) if x in (25, 75) or y in (20, 80)
)
_ROBIN = disc(57, 29, 20) | oval(45, 57, 32, 26) | path("M26,46 L3,22 0,38 16,66")

# fmt: off
BAG: dict[str, Drawing] = {
    "long-sleeves": [
        enamel(SKY, path("M36,8 L64,8 80,15 Q90,22 97,80 L81,82 72,40 72,88 28,88 28,40 19,82 3,80 Q10,22 20,15")),
        enamel(WHITE, path("M3,78 L20,80 19,92 2,90").paired() | path("M37,4 L50,18 40,28 31,12").paired()),
        paint(NAVY, dots(3, "50,34 50,48 50,62 50,76"))],
    "pocket-watch": [
        enamel(GOLD, arc(4.5, 50, 9, 8) | box(43, 14, 57, 26)), enamel(GOLD, disc(50, 59, 37)),
        enamel(WHITE, disc(50, 59, 29)), paint(IRON, around(12, line(2.5, "M50,33 L50,37"), 50, 59)),
        paint(INK, line(4.5, "M38,51 L50,59 64,43")), paint(RED, disc(50, 59, 4))],
    "stamp-album": [
        enamel(PINE, box(12, 4, 88, 92, 6)), enamel(CREAM, box(20, 85, 87, 93)), enamel(GOLD, box(11, 4, 21, 93, 4)),
        *placed(
            enamel(WHITE, box(25, 20, 75, 80) - dots(3.6, _PERFORATIONS)), paint(RED, box(33, 28, 67, 72)),
            paint(YELLOW, path("M38,60 L36,41 44,49 50,37 56,49 64,41 62,60")), turn=8, x=55, y=45)],
    "scissors": [
        enamel(STEEL, path("M20,2 Q50,24 66,68 L56,70 Q28,36 20,2")), enamel(ORANGE, arc(8, 71, 79, 13)),
        enamel(WHITE, path("M80,2 Q50,24 34,68 L44,70 Q72,36 80,2")), enamel(ORANGE, arc(8, 29, 79, 13)),
        enamel(GOLD, disc(50, 46, 4))],
    "hallmark": [
        enamel(STEEL, path("M24,8 L76,8 90,22 90,72 76,86 24,86 10,72 10,22")),
        paint(BLACK, path("M27,16 L73,16 82,25 82,69 73,78 27,78 18,69 18,25")),
        enamel(WHITE, path("M30,62 L25,34 39,46 50,27 61,46 75,34 70,62") | dots(3.5, "25,33 50,26 75,33")),
        enamel(WHITE, box(30, 65, 70, 71))],
    "midas": [
        enamel(GOLD,
            box(29, 46, 74, 84, 16) | line(12, "M36,56 L32,17 M48,52 L47,9 M60,52 L62,14 M69,58 L77,29 M37,72 L16,51")),
        paint(BROWN, line(2, "M42,46 L40,20 M54,44 L54,17 M66,48 L69,26 M44,62 Q52,68 50,76"), 0.7),
        enamel(RED, box(33, 82, 71, 96, 3)), sparkle(13, 24, 13), sparkle(88, 60, 12)],
    "mirror": placed(
        enamel(GOLD, line(11, "M50,66 L50,94") | disc(50, 96, 7.5)),
        enamel(GOLD, oval(50, 35, 31, 37) | disc(50, 72, 9)),
        enamel(SKY, oval(50, 35, 23, 29)), paint(WHITE, line(6, "M37,35 L51,18") | line(4, "M42,50 L62,26")), turn=15),
}

MONEY: dict[str, Drawing] = {
    "tip-jar": [
        *coin(64, 15, 14),
        *placed(enamel(LIME, box(38, 28, 62, 72)), paint(PINE, disc(50, 43, 6)), turn=-18, x=35, y=27),
        enamel(SKY, box(17, 36, 83, 96, 14)), enamel(WHITE, box(20, 32, 80, 41, 4)), enamel(CREAM, box(18, 53, 82, 83)),
        *placed(paint(RED, HEART), scale=0.28, y=68)],
    "danger-money": [
        enamel(YELLOW, path("M44,10 L82,76 6,76") | line(10, "M44,10 L82,76 6,76 44,10")),
        paint(INK, line(9, "M44,29 L44,53") | disc(44, 67, 5.5)), *coin(77, 76, 20)],
    "nest-egg": [
        enamel(BROWN, oval(50, 62, 42, 11)), enamel(GOLD, path("M50,4 C70,4 88,74 50,76 C12,74 30,4 50,4")),
        paint(WHITE, oval(42, 26, 3.5, 9, 18), 0.85), enamel(WOOD, path("M5,60 Q50,78 95,60 C90,104 10,104 5,60")),
        paint(TAN, line(3, "M10,68 L44,80 M32,72 L70,84 M58,76 L90,68 M24,84 L52,88")),
        paint(BROWN, line(2.5, "M16,78 L40,73 M40,85 L80,76 M52,72 L64,73"))],
    "money-clip": [
        *placed(enamel(GREEN, box(6, 26, 94, 74, 3)), turn=-26),
        *placed(
            enamel(LIME, box(4, 26, 96, 74, 3)),
            paint(PINE, (box(10, 32, 90, 68) - box(13, 35, 87, 65)) | oval(44, 50, 10, 11) | disc(22, 50, 4)),
            enamel(STEEL, box(62, 20, 82, 68, 8)), paint(IRON, line(4, "M72,31 L72,58")), turn=-8, y=54)],
    "early-bird": [
        enamel(ORANGE, line(4, "M36,78 L34,94 M50,78 L52,94")),
        enamel(PINK, line(6, "M88,22 Q96,36 88,46 Q80,56 89,63 Q96,70 88,78")),
        enamel(YELLOW, path("M72,24 L94,33 72,41")), enamel(WOOD, _ROBIN),
        paint(RED, _ROBIN & oval(68, 54, 20, 22)), enamel(BROWN, path("M46,50 C46,70 24,70 14,54 Q34,42 46,50")),
        paint(WHITE, disc(61, 25, 5.5)), paint(INK, disc(62, 25, 3.5))],
    "opening-night": [
        enamel(NAVY, box(10, 14, 90, 86)), enamel(YELLOW, star(50, 56, 21)),
        enamel(RED, path("M8,14 L48,14 Q44,46 19,60 Q27,72 27,86 L8,86").paired()),
        paint(WINE, line(2.5, "M22,22 Q22,44 14,56 M35,22 Q32,42 20,53").paired()),
        enamel(GOLD, line(5, "M8,60 L20,60").paired()),
        enamel(RED, box(6, 9, 94, 18) | (dots(11, "17,16 39,16 61,16 83,16") & box(0, 12, 100, 40))),
        enamel(WOOD, box(5, 83, 95, 92))],
    "coupon": placed(
        enamel(CREAM, box(1, 23, 99, 77, 4) - dots(8, "0,50 100,50")),
        paint(RED, arc(4.5, 29, 40, 6.5) | arc(4.5, 53, 60, 6.5) | line(5, "M53,33 L29,67")),
        paint(INK, line(2.5, "M73,27 L73,33 M73,40 L73,46 M73,54 L73,60 M73,67 L73,73")), turn=-20),
}
# fmt: on
