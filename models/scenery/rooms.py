"""Models the places that are indoors. Each is furnished on every side, since the camera goes all the way round."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from models.scenery import skies, things
from models.scenery.panorama import Lamp, Set
from models.scenery.solids import (
    Paint,
    Solid,
    arch,
    ball,
    box,
    curve,
    cushion,
    drum,
    hoop,
    leaf,
    slab,
    star,
    together,
    tube,
)
from models.scenery.things import BONE, BRASS, FLAME, MOSS, NAVY, OAK, PAPER, SOOT, WALNUT, WINE

_DARK = skies.gradient({0: "000000"})
_SHADE = Paint("ffc078", glow=1.6)
_BINDINGS = ("7a2a2e", "2c4262", "35573f", "8a6a3a", "4a2c1a", "a8946c", "5c3450")


def shell(sides: int, distance: float, height: float, wall: Paint, dado: Paint) -> Solid:
    """Make a room's walls, with panels along their foot, and its ceiling."""
    width = 2 * distance * np.tan(np.pi / sides) + 0.1
    panels = box(0.07, 0.9, 0.14, dado).repeated(round(width / 0.5), x=0.5) + box(width, 0.9, 0.08, dado)
    rails = box(width, 0.08, 0.2, dado).at(0, 0.9, 0) + box(width, 0.2, 0.3, dado).at(0, height - 0.2, 0)
    walls = (box(width, height, 0.02, wall) + panels + rails).ringed(sides, distance)
    return walls + box(30, 0.1, 30, wall).at(0, height, 0)


def tiled(width: float, depth: float, paints: Sequence[Paint]) -> Solid:
    cells = product(range(-round(6 / width), round(6 / width) + 1), range(-round(6 / depth), round(6 / depth) + 1))
    return together(
        box(width * 0.97, 0.1, depth * 0.99, paints[(x + z) % len(paints)]).at(x * width, -0.1, z * depth)
        for x, z in cells
    )


def rug(radius: float, *paints: Paint) -> Solid:
    return together(
        drum(radius - 0.16 * step, 0.01 * step + 0.01, paint, sides=40) for step, paint in enumerate(paints)
    )


def shelves(width: float, rows: int, apart: float, filling: Callable[[float], Solid], wood: Paint = WALNUT) -> Solid:
    height = rows * apart
    case = box(0.07, height, 0.4, wood).repeated(2, x=width) + box(width, 0.05, 0.4, wood).repeated(rows + 1, y=apart)
    contents = together(filling(width - 0.15).at(0, row * apart + 0.05, -0.05) for row in range(rows))
    return case + contents + box(width, height, 0.02, wood).at(0, 0, 0.18)


def spines(rng: np.random.Generator, width: float) -> Solid:
    row, x = [], -width / 2
    while x < width / 2 - 0.08:
        thickness, height = rng.uniform(0.05, 0.11), rng.uniform(0.22, 0.34)
        spine = box(thickness * 0.9, height, 0.24, Paint(rng.choice(_BINDINGS)))
        row += [(spine + box(thickness * 0.9, 0.025, 0.25, BRASS).at(0, height * 0.7, 0)).at(x + thickness / 2, 0, 0)]
        x += thickness + 0.15 * (rng.random() < 0.06)
    return together(row)


def window(width: float, height: float, view: Paint, frame: Paint, is_arched: bool = False) -> Solid:
    def shape(more: float, depth: float, paint: Paint) -> Solid:
        size = width + 2 * more, height + 2 * more
        return (slab(arch(*size), depth, paint) if is_arched else box(*size, depth, paint)).at(0, -more, 0)

    bars = box(0.05, height * 0.96, 0.2, frame).repeated(2, x=width / 3)
    bars += box(width, 0.05, 0.2, frame).repeated(round(height / 0.5) - 1, y=0.48).at(0, 0.48, 0)
    return shape(0.09, 0.1, frame) + shape(0, 0.14, view) + bars


def curtains(apart: float, height: float, paint: Paint) -> Solid:
    return drum(0.075, height, paint, 0.06, 8).repeated(4, x=0.115).repeated(2, x=apart).at(0, 0, -0.15)


def armchair(paint: Paint) -> Solid:
    back = cushion(0.85, 1.1, 0.25, paint, 0.12).at(0, 0.1, 0.35)
    return (
        back
        + cushion(0.8, 0.4, 0.8, paint).at(0, 0.1, 0)
        + cushion(0.2, 0.6, 0.8, paint).repeated(2, x=0.8).at(0, 0.1, 0)
    )


def stand(height: float, radius: float, top: Solid, wood: Paint = WALNUT) -> Solid:
    """Make a small round table, with `top` standing on it."""
    return drum(radius * 0.6, height, wood, top=0.03) + (drum(radius, 0.04, wood) + top).at(0, height, 0)


def chandelier(radius: float) -> Solid:
    drop = ball(0.022, Paint("ffe6c4", glow=26), 6)
    tiers = together(drop.ringed(14 - 4 * row, radius * (1 - 0.3 * row), -0.16 * row) for row in range(3))
    return tiers + hoop(radius, 0.02, BRASS) + drum(0.02, 3, BRASS, sides=4)


def games_room() -> Set:
    rng = np.random.default_rng(1)

    def games(width: float) -> Solid:
        piles = product(np.arange(-width / 2 + 0.25, width / 2, 0.48), range(4))
        boxes = (
            box(rng.uniform(0.32, 0.44), 0.07, 0.3, Paint(rng.choice((*_BINDINGS, "c9b890")))).at(x, 0.08 * layer, 0)
            for x, layer in piles
            if layer < 2 + x * 7 % 3
        )
        return together(boxes)

    flames = together(
        ball(0.07, Paint("ff8020", glow=rng.uniform(0.6, 3)), 8).sized(0.7, rng.uniform(1.2, 3.6), 1).at(x, 0.25, -0.3)
        for x in np.linspace(-0.3, 0.3, 7)
    )
    hearth = box(1.7, 1.25, 0.4, Paint("8c8070")) + slab(arch(1, 0.95), 0.44, SOOT._replace(gloss=0)) + flames
    mantel = box(1.95, 0.09, 0.6, OAK) + things.candle().sized(0.1).repeated(2, x=1.5).at(0, 0.09, -0.15)
    painting = box(1.2, 0.85, 0.1, BRASS) + box(1.02, 0.67, 0.12, Paint("4f6672")).at(0, 0.09, 0)
    painting += slab([(-0.5, 0.09), (-0.1, 0.55), (0.5, 0.09)], 0.14, MOSS)
    fireplace = hearth + mantel.at(0, 1.25, 0) + painting.at(0, 1.65, 0.1)
    dartboard = together(
        drum(0.36 - 0.07 * step, 0.1 + 0.01 * step, each).tipped(-90)
        for step, each in enumerate((SOOT, PAPER, WINE, PAPER, MOSS))
    )
    bay = window(1.3, 1.5, Paint("586c90", glow=0.3), BONE).at(0, 1, 0) + curtains(1.6, 2.7, WINE)
    lamp = stand(0.75, 0.3, things.table_lamp(_SHADE).sized(0.15))
    parts = [
        shell(8, 3.8, 3.4, Paint("4c5658"), WALNUT),
        tiled(0.22, 3, (OAK, Paint("74492a", 0.4), Paint("805230", 0.5))),
    ]
    parts += [rug(2.5, Paint("4a2426"), Paint("8c7858"), Paint("30343c"), Paint("4a2426"))]
    for turn in (0, 180):
        parts += [fireplace.placed(turn - 45, 3.6), bay.placed(turn, 3.72), lamp.placed(turn + 24, 3.2)]
        parts += [
            shelves(1.7, 6, 0.42, games, OAK).placed(turn - 90, 3.55),
            armchair(Paint("7a4a2c", 0.4)).turned(-25).placed(turn + 8, 2.9),
        ]
        parts += [
            dartboard.placed(turn + 45, 3.75, 1.75),
            armchair(MOSS).turned(20).placed(turn - 70, 2.9),
            things.fern().sized(0.25).placed(turn + 62, 3.2),
        ]
    lamps = [
        each
        for turn in (0, 180)
        for each in (
            Lamp(turn + 24, 3.2, 1.4, 42),
            Lamp(turn - 45, 3.05, 0.4, 26, "ff9c50"),
            Lamp(turn - 75, 2.0, 2.4, 50),
        )
    ]
    return Set(together(parts), lamps, _DARK)


def conservatory() -> Set:
    rng, iron = np.random.default_rng(2), Paint("c4ccc0")
    bay = drum(0.07, 3, iron, sides=6).at(0.6, 0, 0) + tube(curve(0.6, -90, 90), 0.055, iron).at(0, 2.1, 0)
    bay += box(1.25, 0.04, 0.04, iron).repeated(3, y=0.72).at(0, 0.66, 0) + box(0.03, 2.7, 0.03, iron)
    bay += box(1.25, 0.09, 0.1, iron).at(0, 2.9, 0) + box(1.25, 0.6, 0.2, Paint("7d5c48"))
    bay += tube([(0.6, 3, 0), (0.45, 4, -1), (0, 5, -4.2)], 0.04, iron)

    def green() -> Paint:
        return Paint(rng.choice(("2f6038", "3f7a40", "24503a", "5c8c44")), 0.3)

    def palm(height: float) -> Solid:
        fronds = together(leaf(1.3, 0.22, rng.uniform(50, 140), green()).turned(137.5 * each) for each in range(22))
        return (
            things.pot(0.33)
            + tube([(0, 0, 0), (0.08, height / 2, 0), (0, height, 0)], 0.06, OAK)
            + fronds.at(0, height, 0)
        )

    parts = [
        bay.ringed(22, 4.2),
        tiled(0.45, 0.45, (Paint("7a6452"), Paint("4f5a50"))).turned(45),
        drum(200, 0.1, MOSS).at(0, -0.3, 0),
    ]
    parts += [palm(rng.uniform(1.3, 2.3)).placed(turn + rng.uniform(-8, 8), 3.4) for turn in range(-55, 305, 58)]
    parts += [
        things.fern(green()).sized(rng.uniform(0.17, 0.32)).placed(turn, rng.uniform(2.7, 3.8))
        for turn in range(0, 360, 11)
    ]
    parts += [stand(0.7, 0.25, things.flowers().sized(0.17), iron).placed(turn, 3.2) for turn in range(-35, 325, 45)]
    parts += [
        things.tree(green()).sized(rng.uniform(0.8, 1.7)).placed(turn, rng.uniform(14, 24))
        for turn in range(0, 360, 13)
    ]
    parts += [
        ball(0.025, FLAME, 6).placed(turn, 3.9, 2.75 - 0.35 * abs(np.sin(turn / 10.4))) for turn in range(0, 360, 5)
    ]
    sky = skies.gradient({0: "c4cfa0", 14: "88a8a4", 50: "587c8c"}) + skies.disc(-60, 14, 4, "fff0c4", 2, 0.4)
    return Set(
        together(parts),
        [Lamp(-60, 40, 22, 30000, "fff0c4", 2), *(Lamp(turn, 1.6, 2.6, 130, "ffe8c0", 0.4) for turn in (-30, 90, 210))],
        sky,
        0.085,
        ("8ca090", 60),
    )


def apothecary() -> Set:
    rng = np.random.default_rng(3)

    def jars(width: float) -> Solid:
        def jar() -> Solid:
            colour, glow = rng.choice(("8c6028", "48604f", "4f5c68", "6b4020", "8c8878")), 0.4 * (rng.random() < 0.3)
            made = (
                things.flask(colour, glow)
                if rng.random() < 0.25
                else things.bottle(colour, rng.uniform(2.4, 3.8), rng.uniform(0.7, 1.1), glow)
            )
            return made.sized(0.105)

        return together(jar().at(x, 0, 0) for x in np.linspace(-width / 2 + 0.13, width / 2 - 0.13, 6))

    drawer = (
        box(0.3, 0.22, 0.04, OAK)
        + box(0.13, 0.05, 0.06, PAPER).at(0, 0.14, 0)
        + ball(0.025, BRASS, 6).at(0, 0.08, -0.04)
    )
    chest = box(2.1, 0.9, 0.6, WALNUT) + drawer.repeated(6, x=0.34).repeated(3, y=0.26).at(0, 0.1, -0.31)
    herbs = leaf(0.4, 0.1, 10, Paint("6b7a48")).ringed(7).tipped(180) + drum(0.008, 1, PAPER, sides=4)
    lantern = (
        drum(0.07, 0.2, FLAME._replace(glow=6), 0.09, 6)
        + drum(0.14, 0.1, SOOT, 0, 6).at(0, 0.2, 0)
        + drum(0.01, 2, SOOT, sides=4)
    )
    parts = [
        shell(9, 3.3, 3.4, Paint("39525c"), WALNUT),
        tiled(0.7, 0.7, (Paint("565c60"), Paint("464c52"), Paint("60625e"))),
    ]
    for turn in range(0, 360, 40):
        parts += [(chest + shelves(1.9, 4, 0.52, jars, Paint("2c4650")).at(0, 0.9, 0.1)).placed(turn, 2.95)]
        parts += [herbs.placed(turn + 12, 2.2, 2.45), herbs.placed(turn + 27, 2.3, 2.35)]
    parts += [lantern.placed(turn, 2.5, 1.75) for turn in range(-60, 300, 80)]
    return Set(together(parts), [Lamp(turn, 2.2, 1.9, 30, "ffe6c4") for turn in range(-60, 300, 80)], _DARK, 0.035)


def jewellers() -> Set:
    rng, plum = np.random.default_rng(4), Paint("30283a")

    def sparks(count: int, width: float, height: float) -> Solid:
        colours = ("ffffff", "ffd0e8", "c4e0ff", "ffe6b0")
        return together(
            ball(0.012, Paint(rng.choice(colours), glow=rng.uniform(8, 40)), 6).at(
                rng.uniform(-width, width), rng.uniform(0, height), -0.2
            )
            for _ in range(count)
        )

    def niche(piece: Solid) -> Solid:
        light = slab(arch(1.2, 1.95), 0.08, BRASS) + slab(arch(1.04, 1.8), 0.12, Paint("c4b09c", glow=0.2)).at(
            0, 0.07, 0
        )
        return light + box(1.2, 0.06, 0.5, BRASS) + piece.at(0, 0.06, -0.2) + sparks(5, 0.3, 0.9)

    fan = together(box(0.025, 0.55, 0.04, BRASS).at(0, 0.65, 0).leant(turn) for turn in range(-60, 61, 15))
    pilaster = drum(0.035, 4, BRASS, sides=6).repeated(3, x=0.11)
    counter = box(1.3, 0.6, 0.5, SOOT) + box(1.34, 0.03, 0.54, BRASS).repeated(2, y=0.2).at(0, 0.58, 0)
    counter += box(1.26, 0.18, 0.46, Paint("a8b8d0", glow=0.2)).at(0, 0.6, 0)
    pieces = (
        things.necklace_stand().sized(0.24),
        stand(0.3, 0.2, things.brilliant(Paint("6b8cb8", 1)).sized(0.5)),
        things.ring_box().sized(0.24),
    )
    parts = [
        shell(12, 3.8, 4, plum, Paint("241a30", 0.7)),
        tiled(0.6, 0.6, (Paint("1e1a26", 0.9), Paint("6b6270", 0.9))).turned(45),
    ]
    for number, turn in enumerate(range(0, 360, 30)):
        parts += [
            (niche(pieces[number % 3]) + fan.at(0, 1.35, 0)).placed(turn, 3.7, 0.95),
            pilaster.placed(turn + 15, 3.8),
        ]
    parts += [(counter + sparks(7, 0.6, 0.05).at(0, 0.82, 0)).placed(turn, 2.9) for turn in range(-45, 315, 60)]
    return Set(together(parts), [Lamp(turn, 2.2, 2.8, 50, "ffe6e0", 0.3) for turn in range(-30, 330, 90)], _DARK, 0.035)


def casino() -> Set:
    bulb = ball(0.02, Paint("ffd48c", glow=14), 6)

    def slot_machine(colour: str) -> Solid:
        reels = box(0.16, 0.26, 0.04, Paint("fff0d8", glow=0.4)) + ball(0.05, WINE, 8).at(0, 0.13, -0.02)
        crown = slab(arch(0.62, 0.45), 0.5, Paint(colour, glow=0.3)) + together(
            bulb.at(x, y + 0.14, -0.27) for x, y, _ in curve(0.35, -90, 90, 7)
        )
        body = cushion(0.72, 1.5, 0.55, Paint("4a2030", 0.7)) + box(0.72, 0.08, 0.8, BRASS).at(0, 0.85, 0)
        return (
            body
            + reels.repeated(3, x=0.2).at(0, 1.08, -0.28)
            + crown.at(0, 1.5, 0)
            + drum(0.17, 0.6, WINE).at(0, 0, -0.7)
        )

    spokes = together(
        slab([(0, 0), (-0.2, 0.98), (0.2, 0.98)], 0.1, (WINE, BRASS, SOOT, OAK)[each % 4]).leant(22.5 * each)
        for each in range(16)
    )
    wheel = spokes + (hoop(1.02, 0.06, BRASS) + bulb.ringed(24, 1.12)).tipped(90) + ball(0.16, BRASS)
    diamond = tube([(x, y, 0) for x, y in [*star(2, 0.38, 0.26), (0, 0.38)]], 0.018, Paint("ff5c8c", glow=2))
    spots = slab(star(4, 0.2, 0.08), 0.02, Paint("8c6a3a")).tipped(90).repeated(17, x=0.6).repeated(17, z=0.6)
    parts = [shell(12, 4.7, 4.2, Paint("5c1e2c"), SOOT), box(12, 0.1, 12, Paint("4a1826")).at(0, -0.1, 0), spots]
    parts += [drum(0.11, 4.2, Paint("54202a"), sides=6).ringed(130, 4.55), bulb.ringed(80, 4.3, 3.3)]
    for turn in (0, 120, 240):
        parts += [
            (wheel.at(0, 1.8, 0) + drum(0.3, 1.5, BRASS, top=0.08).at(0, 0, 0.2)).placed(turn - 52, 4),
            chandelier(0.42).placed(turn - 8, 3, 2.6),
        ]
        for number, colour in enumerate(("ff9c50", "50b8c9", "e060a8", "ffd060", "8c78e8", "ff6b5c")):
            parts += [slot_machine(colour).placed(turn - 26 + 13.5 * number, 3.9)]
        parts += [diamond.placed(turn + each, 4.3, 2.65) for each in (-24, 12, 38)]
    return Set(together(parts), [Lamp(turn, 2.6, 2.4, 60) for turn in range(-50, 310, 60)], _DARK, 0.022)


def study() -> Set:
    rng = np.random.default_rng(6)
    moonlit = window(1.3, 2.7, Paint("708098", glow=0.3), WALNUT, is_arched=True).at(0, 0.9, 0)
    reading_lamp = drum(0.015, 0.35, BRASS) + ball(0.1, Paint("50b880", glow=1.2)).sized(2, 0.8, 1).at(0, 0.38, 0)
    desk = box(1.5, 0.06, 0.7, OAK).at(0, 0.72, 0) + box(0.42, 0.72, 0.6, WALNUT).repeated(2, x=1)
    desk += (reading_lamp.at(-0.35, 0, 0) + things.books().sized(0.09).at(0.4, 0, 0)).at(0, 0.78, 0)
    ladder = (box(0.05, 3.4, 0.05, OAK).repeated(2, x=0.45) + box(0.45, 0.04, 0.05, OAK).repeated(11, y=0.3)).tipped(12)
    parts = [
        shell(12, 3.6, 4.4, Paint("3a3028"), WALNUT),
        tiled(0.2, 1.2, (WALNUT, Paint("5c3a22", 0.5))),
        rug(2.3, NAVY, PAPER, WINE, NAVY),
    ]
    for turn in range(0, 360, 30):
        if turn % 120:
            parts += [shelves(1.75, 10, 0.42, lambda width: spines(rng, width)).placed(turn, 3.35)]
        else:
            parts += [moonlit.placed(turn, 3.5), desk.placed(turn, 2.9), ladder.placed(turn - 62, 2.45)]
            parts += [things.globe().sized(0.27).placed(turn - 42, 2.7), armchair(WINE).placed(turn + 35, 2.6)]
    lamps = [each for turn in (0, 120, 240) for each in (Lamp(turn - 7, 2.7, 1.05, 8), Lamp(turn - 55, 1.9, 2.2, 45))]
    return Set(together(parts), lamps, _DARK, 0.028)
