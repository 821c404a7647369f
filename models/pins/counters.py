"""These are the drawings of a coin, a life, and the chips that tokens are shown on."""

from diedie.ui.art.charms import Counter
from models.pins.parts import BLUE, CREAM, GREEN, INK, IRON, PINE, RED, WHITE, Drawing, enamel, paint, placed
from models.pins.shapes import arc, around, box, disc, line, path
from models.pins.things import HEART, coin

_CHIP_MARKS = paint(WHITE, around(8, box(43, 3, 57, 14)))

# fmt: off
COUNTERS: dict[str, Drawing] = {
    Counter.COIN: coin(),
    Counter.LIFE: [enamel(RED, HEART), paint(WHITE, line(8, "M18,36 Q18,24 29,22"), 0.8)],
    Counter.LOST_LIFE: placed(
        enamel(IRON, HEART - line(12, "M50,20 L41,44 58,58 46,72 50,96")), paint(INK, HEART, 0.55), scale=0.76),
    Counter.TRAIT_CHIP: [enamel(BLUE, disc(50, 50, 46)), _CHIP_MARKS, enamel(CREAM, disc(50, 50, 35))],
    Counter.NEW_HAND_CHIP: [
        enamel(GREEN, disc(50, 50, 46)), _CHIP_MARKS, enamel(PINE, disc(50, 50, 35)),
        paint(WHITE, around(2, arc(8, 50, 50, 20, 200, 315) | path("M74,46 L54,43 72,25")))],
}
# fmt: on
