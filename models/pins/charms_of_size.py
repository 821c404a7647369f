"""These are the drawings of the charms for small dice and for big dice, by id."""

from models.pins.parts import (
    BLUE,
    BRASS,
    BROWN,
    COPPER,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    Drawing,
    enamel,
    paint,
    placed,
)
from models.pins.shapes import box, disc, dots, line, oval, path, star
from models.pins.things import HEART, coin, sparkle

# fmt: off
SMALL_DICE: dict[str, Drawing] = {
    "plum": [
        enamel(BROWN, line(5, "M48,28 Q47,14 39,5")), enamel(LIME, path("M47,18 Q60,-4 86,9 Q70,30 47,18")),
        enamel(PURPLE, path("M48,27 C10,10 -2,84 48,96 C98,90 92,10 48,27")),
        paint(INK, line(3, "M49,29 Q70,56 54,91"), 0.45), paint(WHITE, oval(29, 48, 5, 11, 20), 0.55)],
    "sapphire": [
        enamel(BLUE, path("M32,5 L68,5 84,21 84,79 68,95 32,95 16,79 16,21")),
        paint(WHITE, path("M32,5 L68,5 61,22 39,22 M16,21 L33,28 33,72 16,79"), 0.4),
        paint(WHITE, path("M16,21 L32,5 39,22 33,28"), 0.75),
        paint(NAVY, path("M84,21 L84,79 67,72 67,28 M32,95 L39,78 61,78 68,95"), 0.7),
        paint(SKY, path("M39,22 L61,22 67,28 67,72 61,78 39,78 33,72 33,28"), 0.55),
        paint(WHITE, path("M33,52 L61,22 67,28 33,65"), 0.5), sparkle(80, 18, 16)],
    "clover": [
        enamel(GREEN, line(7, "M50,50 Q49,82 62,97")),
        *(part for turn in (45, 135, 225, 315) for part in placed(
            *placed(enamel(GREEN, HEART), paint(LIME, line(7, "M50,44 L50,80")), scale=0.5, y=28), turn=turn, y=46))],
    "penny-jar": [
        enamel(SKY, box(15, 26, 85, 96, 16) | box(27, 14, 73, 32)), enamel(RED, box(22, 5, 78, 20, 4)),
        *coin(51, 52, 14, COPPER), *coin(35, 76, 15, COPPER), *coin(65, 76, 15, COPPER),
        paint(WHITE, line(4, "M24,54 L24,44 Q24,37 30,35"))],
    "small-fry": [
        enamel(RED, path("M64,56 L97,32 Q87,56 97,80 M28,38 Q42,14 62,24 L58,42 M36,74 L52,90 58,70")),
        enamel(ORANGE, path("M3,57 C18,24 56,26 76,56 C56,86 18,86 3,57")),
        paint(CREAM, line(5, "M37,37 Q46,56 37,75 M55,41 Q61,56 55,71")), enamel(WHITE, disc(22, 52, 7)),
        paint(INK, disc(21, 52, 4)), enamel(SKY, disc(12, 25, 5) | disc(23, 10, 6.5))],
    "loose-change": [*coin(34, 29, 24, COPPER), *coin(74, 47, 23, STEEL), *coin(39, 71, 26)],
}

BIG_DICE: dict[str, Drawing] = {
    "ruby": [
        enamel(RED, path("M25,14 L75,14 97,40 50,94 3,40")), paint(PINK, path("M25,14 L31,40 3,40"), 0.7),
        paint(WHITE, path("M50,14 L69,40 31,40"), 0.55), paint(PINK, path("M31,40 L69,40 50,94"), 0.35),
        paint(WINE, path("M69,40 L97,40 50,94 M75,14 L97,40 69,40"), 0.7),
        paint(WHITE, line(1.5, "M5,40 L95,40"), 0.6), sparkle(22, 17, 16)],
    "amber": [
        enamel(ORANGE, path("M52,2 C66,22 86,40 86,64 C86,108 14,108 14,64 C14,40 38,24 52,2")),
        paint(YELLOW, oval(50, 66, 27, 25), 0.55),
        paint(INK, oval(50, 70, 10, 14) | disc(50, 52, 6.5)
              | line(3, "M44,62 L32,56 M42,69 L29,70 M44,77 L34,85 M48,48 L42,39").paired(), 0.85)],
    "canary": [
        enamel(ORANGE, line(4, "M48,76 L48,90 M61,76 L61,90")), enamel(WOOD, line(7, "M24,92 L84,92")),
        enamel(ORANGE, path("M80,20 L99,28 80,37")),
        enamel(YELLOW, disc(64, 27, 20) | path("M48,28 C42,46 22,52 2,48 L12,60 3,68 26,69 C52,94 94,72 82,34")),
        enamel(GOLD, path("M62,48 C66,70 40,72 26,60 Q48,42 62,48")), paint(INK, disc(69, 24, 4))],
    "cherry-on-top": [
        enamel(SKY, path("M19,66 L81,66 72,97 28,97")),
        paint(BLUE, line(3, "M34,70 L38,96 M50,70 L50,96").paired(), 0.6),
        enamel(CREAM, oval(50, 56, 32, 14) | dots(11, "21,64 40,67 60,67 79,64")),
        enamel(RED, disc(50, 34, 18)), enamel(LIME, line(4, "M51,20 Q53,6 67,3")), paint(WHITE, disc(43, 28, 4))],
    "trophy-case": [
        enamel(BRASS, line(6, "M28,17 L9,17 Q7,44 34,49").paired()),
        enamel(GOLD, path("M23,6 L77,6 C79,42 68,54 56,60 L56,70 68,80 32,80 44,70 44,60 C32,54 21,42 23,6")),
        enamel(WOOD, box(23, 79, 77, 96, 3)), paint(CREAM, box(38, 84, 62, 91)), paint(WINE, star(50, 30, 15))],
    "hourglass": [
        enamel(SKY, path("M24,12 C22,38 44,42 45,50 C44,58 22,62 24,88 L76,88 C78,62 56,58 55,50 C56,42 78,38 76,12")),
        paint(ORANGE, path("M31,28 L69,28 50,48 M27,86 Q36,72 50,66 Q64,72 73,86") | line(3, "M50,46 L50,70")),
        enamel(WOOD, box(15, 3, 85, 15, 5) | box(15, 85, 85, 97, 5))],
    "monocle": [
        enamel(GOLD, dots(3.5, "81,46 87,53 90,62 90,71 88,80 83,88 75,93") | disc(74, 43, 5)),
        enamel(GOLD, disc(44, 35, 32)), enamel(SKY, disc(44, 35, 24)),
        paint(WHITE, line(5, "M30,37 L46,21 M41,44 L53,32")),
        enamel(CREAM, path("M38,77 C28,68 20,88 3,76 C6,98 30,96 38,87 C46,96 66,98 70,76 C56,88 48,68 38,77"))],
}
# fmt: on
