"""These are the drawings of a coin, a life, and the chips that tokens are shown on."""

from diedie.ui.art.charms import Counter
from models.pins.parts import BLUE, BRASS, CREAM, GOLD, GREEN, INK, RED, WHITE, Drawing, enamel, paint
from models.pins.shapes import arc, around, box, disc, line, path, star

HEART = path("M50,92 C22,70 5,54 5,34 C5,8 40,2 50,28 C60,2 95,8 95,34 C95,54 78,70 50,92")
COIN = [enamel(GOLD, disc(50, 50, 45)), paint(BRASS, arc(4, 50, 50, 35)), paint(BRASS, star(50, 51, 26))]
_CHIP_MARKS = paint(WHITE, around(8, box(43, 3, 57, 14)))

# fmt: off
COUNTERS: dict[str, Drawing] = {
    Counter.COIN: COIN,
    Counter.LIFE: [enamel(RED, HEART)],
    Counter.LOST_LIFE: [enamel((0.36, 0.3, 0.28, 1), HEART), paint(INK, line(6, "M50,28 L41,44 58,56 45,70 50,90"))],
    Counter.TRAIT_CHIP: [enamel(BLUE, disc(50, 50, 46)), _CHIP_MARKS, enamel(CREAM, disc(50, 50, 35))],
    Counter.NEW_HAND_CHIP: [
        enamel(GREEN, disc(50, 50, 46)), _CHIP_MARKS, enamel(CREAM, disc(50, 50, 35)),
        paint(INK, around(2, arc(8, 50, 50, 20, 200, 315) | path("M74,46 L54,43 72,25")))],
}
# fmt: on
