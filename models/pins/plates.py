"""A charm lies on a plate, whose outline and colour both tell its family."""

from diedie.high_roller.charms import Family
from diedie.ui.toolkit.theme import rgba
from models.pins.parts import enamel
from models.pins.shapes import around, box, disc, line, path, star

PLATES = {
    Family.SMALL_DICE: enamel(rgba("12494d"), disc(50, 50, 46)),
    Family.BIG_DICE: enamel(rgba("561624"), box(6, 6, 94, 94, 16)),
    Family.HEIGHT: enamel(rgba("1b3a70"), path("M50,2 L92,28 92,96 8,96 8,28")),
    Family.MASONRY: enamel(rgba("39414b"), box(6, 6, 94, 94) - line(15, "M33,0 L33,9 M67,0 L67,9")),
    Family.NERVE: enamel(rgba("7c2f10"), star(50, 50, 49, points=12, waist=0.8)),
    Family.CASCADES: enamel(rgba("3d216b"), around(6, disc(50, 23, 21)) | disc(50, 50, 30)),
    Family.BAG: enamel(rgba("641d4b"), path("M7,8 Q32,11 50,3 Q68,11 93,8 L93,48 Q92,82 50,98 Q8,82 7,48")),
    Family.MONEY: enamel(rgba("184a24"), path("M2,50 L25,8 75,8 98,50 75,92 25,92")),
}
