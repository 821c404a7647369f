"""These are the drawings of the charms for nerve and for cascades, by id."""

from models.pins.parts import (
    BLACK,
    BLUE,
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
    PINK,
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

_CUFFLINK = [
    enamel(GOLD, line(9, "M50,44 L50,84")),
    enamel(GOLD, line(11, "M33,90 L67,78")),
    enamel(GOLD, disc(50, 32, 28)),
    enamel(SKY, disc(50, 32, 18)),
    paint(WHITE, star(50, 32, 14, points=4, waist=0.35)),
]

# fmt: off
NERVE: dict[str, Drawing] = {
    "balcony": [
        enamel(CREAM, box(24, 2, 76, 100, 26) & box(0, 0, 100, 78)),
        enamel(BLUE, box(31, 9, 69, 100, 19) & box(0, 0, 100, 78)),
        paint(CREAM, line(3, "M50,9 L50,50 M31,30 L69,30")),
        enamel(WHITE, line(6, "M15,54 L15,78 M32,54 L32,78 M50,54 L50,78").paired()), enamel(WHITE, box(8, 48, 92, 56)),
        enamel(TAN, path("M22,82 L38,82 35,97 27,94").paired()), enamel(CREAM, box(7, 77, 93, 86))],
    "diving-board": [
        enamel(STEEL, line(5, "M12,14 L12,84 M30,14 L30,84 M12,50 L30,50 M12,64 L30,64") | arc(5, 21, 14, 9, 180, 360)),
        enamel(BLUE, path("M5,72 Q16,82 27,72 Q38,82 50,72 Q61,82 72,72 Q84,82 95,72 Q90,97 50,97 Q10,97 5,72")),
        paint(WHITE, line(3, "M30,86 Q40,92 50,86 Q60,92 70,86")), enamel(WHITE, line(9, "M6,35 Q54,36 92,27")),
        enamel(SKY, line(6, "M70,64 L70,50 M59,66 L52,56 M81,66 L88,56"))],
    "tightrope": [
        enamel(TAN, line(5, "M2,80 L50,92 98,80")), enamel(WHITE, line(8, "M50,56 L50,86 M50,58 L68,68 62,78")),
        enamel(BLUE, box(40, 26, 60, 60, 7) | line(7, "M44,32 L30,45 M56,32 L69,38")),
        enamel(YELLOW, line(5, "M3,53 L97,35")), enamel(SKIN, disc(50, 14, 11)), paint(INK, dots(1.8, "46,14 54,14"))],
    "daredevil": [
        enamel(RED, path("M18,40 Q4,22 16,1 Q22,18 38,20").paired()),
        enamel(WHITE, disc(50, 52, 38) | box(15, 52, 85, 94, 18)), paint(RED, star(50, 28, 12)),
        enamel(NAVY, path("M19,44 Q50,39 81,44 Q85,68 68,72 Q50,64 32,72 Q15,68 19,44")),
        paint(SKY, line(4, "M31,62 L40,49 M44,59 L51,49")),
        paint(IRON, line(3, "M41,80 L41,87 M50,78 L50,87").paired())],
    "last-call": placed(
        enamel(BRASS, disc(50, 87, 9)), enamel(WOOD, box(43, 0, 57, 30, 7)),
        enamel(GOLD, path("M50,25 C22,25 32,62 14,76 L86,76 C68,62 78,25 50,25")),
        enamel(GOLD, line(9, "M15,78 L85,78")),
        enamel(WHITE, line(4, "M17,30 Q9,41 10,54").paired()), turn=18),
    "paper-boots": [
        enamel(WHITE, path("M18,8 L60,8 58,52 Q70,60 84,63 Q96,68 94,86 L16,86")),
        paint(BLUE, line(2.5, "M19,38 L58,38 M19,50 L57,50 M18,62 L76,62 M18,74 L92,74"), 0.7),
        paint(RED, line(2.5, "M29,10 L28,84"), 0.8), enamel(CREAM, path("M14,5 L64,5 62,30 14,20")),
        enamel(TAN, path("M14,83 L96,83 96,93 52,93 40,89 40,96 14,96"))],
    "short-fuse": [
        enamel(CREAM, line(5, "M64,34 Q70,22 80,20")), enamel(IRON, line(17, "M56,42 L63,34")),
        enamel(BLACK, disc(42, 62, 34)), paint(WHITE, arc(6, 42, 62, 23, 190, 250), 0.8),
        enamel(YELLOW, star(82, 17, 18, points=8)), paint(WHITE, disc(82, 17, 5))],
    "black-cat": [
        enamel(BLACK, oval(50, 59, 41, 33) | path("M11,52 L13,6 46,30").paired()),
        paint(PINK, path("M19,36 L19,17 33,28").paired() | path("M44,66 L56,66 50,73")),
        paint(LIME, oval(32, 54, 11, 8.5, 15).paired()), paint(INK, oval(33, 54, 3, 8).paired()),
        paint(WHITE, line(2, "M50,73 Q47,82 40,79 M32,70 L11,67 M33,75 L17,79").paired())],
}

CASCADES: dict[str, Drawing] = {
    "prism": [
        enamel(WHITE, line(5, "M2,58 L38,46")), enamel(RED, path("M54,40 L98,30 98,82 54,54")),
        paint(YELLOW, path("M54,44 L98,43 98,82 54,54")), paint(GREEN, path("M54,47 L98,56 98,82 54,54")),
        paint(BLUE, path("M54,50 L98,69 98,82 54,54")), enamel(SKY, path("M43,10 L79,84 7,84")),
        paint(WHITE, path("M43,10 L43,60 7,84"), 0.65), paint(BLUE, path("M7,84 L43,60 79,84"), 0.35)],
    "jackpot": [
        enamel(STEEL, line(5, "M80,62 L93,58 93,28")), enamel(RED, disc(93, 23, 7)), enamel(GOLD, disc(44, 28, 24)),
        paint(WINE, star(44, 15, 8)), enamel(RED, box(4, 25, 84, 92, 8)), enamel(WHITE, box(10, 34, 78, 66)),
        paint(WINE, line(4.5, "M15,41 L27,41 19,59 M38,41 L50,41 42,59 M61,41 L73,41 65,59")),
        paint(INK, line(1.5, "M33,34 L33,66 M55,34 L55,66")), enamel(GOLD, box(22, 75, 66, 85, 4))],
    "cufflinks": [*placed(*_CUFFLINK, turn=20, scale=0.8, x=28, y=44),
        *placed(*_CUFFLINK, turn=20, scale=0.8, x=70, y=58)],
    "comet": [
        enamel(ORANGE, path("M14,54 Q36,24 70,6 L60,26 97,3 76,42 95,32 Q76,66 46,87")),
        paint(YELLOW, path("M20,56 L52,28 48,42 78,22 60,53 74,48 44,80")), enamel(CREAM, disc(30, 70, 23)),
        paint(ORANGE, star(30, 71, 16))],
    "domino": placed(
        enamel(WHITE, box(25, 2, 75, 98, 8)),
        paint(INK, line(3, "M30,50 L70,50") | dots(5.5, "38,15 62,38 38,62 62,62 50,74 38,86 62,86")), turn=28),
    "doorstop": [
        enamel(SKY, box(8, 4, 58, 88)), paint(BLUE, box(17, 13, 49, 38) | box(17, 56, 49, 79), 0.45),
        enamel(GOLD, disc(49, 47, 6)), enamel(ORANGE, path("M30,94 L90,60 Q97,58 97,66 L97,94")),
        paint(BROWN, line(2.5, "M66,87 L90,87 M78,78 L90,78"))],
    "gemini": [
        enamel(CREAM, box(29, 22, 41, 78).paired()),
        enamel(YELLOW, line(12, "M15,14 Q50,32 85,14 M15,86 Q50,68 85,86")), sparkle(12, 50, 13), sparkle(88, 50, 13)],
}
# fmt: on
