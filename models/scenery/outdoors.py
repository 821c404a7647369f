"""Models the places that are out of doors, and the sky that Endless climbs into."""

from collections.abc import Callable

import numpy as np

from models.scenery import skies, things
from models.scenery.panorama import Lamp, Set
from models.scenery.solids import Paint, Solid, ball, box, curve, drum, hoop, slab, together, tube
from models.scenery.things import BONE, CLAY, FLAME, IRON, MOSS, NAVY, OAK, PINE, SNOW, WALNUT, WINE

Rng = np.random.Generator


def ground(paint: Paint) -> Solid:
    return box(4000, 1, 4000, paint).at(0, -1, 0)


def scattered(rng: Rng, count: int, near: float, far: float, make: Callable[[], Solid], height: float = 0.0) -> Solid:
    """Place things at random round the origin, but evenly enough that no side is bare."""
    return together(
        make().placed(360 * (each + rng.random()) / count, rng.uniform(near, far), height) for each in range(count)
    )


def sun(bearing: float, elevation: float, colour: str, strength: float) -> Lamp:
    return Lamp(bearing, 2000, 2000 * np.tan(np.radians(elevation)), 1.6e8 * strength, colour, 60)


def house(rng: Rng, storeys: int, walls: tuple[str, ...]) -> Solid:
    width, height, wall = rng.uniform(5, 8), 2.8 * storeys, Paint(rng.choice(walls))
    roof = slab([(-3.4, 0), (3.4, 0), (0, 2.8)], width + 0.4, Paint(rng.choice(("3c4050", "4a4048", "5c3c34")), 0.5))
    windows = together(
        box(0.8, 1.2, 6.1, Paint("ffc070", glow=rng.uniform(0.6, 2.2)) if rng.random() < 0.45 else IRON).at(
            x, 2.8 * row + 0.9, 0
        )
        for x in (-width / 3.2, 0, width / 3.2)
        for row in range(storeys)
    )
    stack = box(1.4, 3.6, 0.8, wall) + drum(0.19, 0.9, CLAY, 0.15, 6).repeated(3, x=0.45).at(0, 3.6, 0)
    return box(width, height, 6, wall) + windows + (roof.turned(90) + stack.at(width / 2 - 0.8, 0, 0)).at(0, height, 0)


def rooftops() -> Set:
    rng, bricks = np.random.default_rng(1), ("7a4a3c", "6b5048", "84604a")

    def terrace() -> Solid:
        return house(rng, int(rng.integers(3, 5)), bricks).turned(rng.uniform(-35, 35))

    clock = drum(1.7, 6.2, Paint("ffe0a0", glow=1.4)).at(0, -3.1, 0).tipped(90).at(0, 23, 0)
    tower = box(5, 27, 5, Paint("6b5850")) + clock + drum(4, 10, IRON, 0, 4).turned(45).at(0, 27, 0)
    dome = (
        drum(8, 22, Paint("6b6260")) + ball(7.5, Paint("4f7468")).at(0, 22, 0) + drum(1.2, 7, IRON, top=0).at(0, 29, 0)
    )
    parts = [
        ground(IRON),
        *(scattered(rng, count, near, near * 1.3, terrace) for count, near in ((9, 12), (16, 21), (26, 34), (44, 60))),
    ]
    parts += [tower.placed(turn, 58) for turn in (-52, 95, 190)] + [dome.placed(turn, 85) for turn in (6, 140, 250)]
    parts += [
        scattered(
            rng, 9, 13, 18, lambda: things.chimney_stack().sized(0.6) + box(2, 8, 1, Paint("6b3c30")).at(0, -8, 0), 13
        )
    ]
    sky = skies.gradient({0: "f8a860", 7: "c88468", 18: "6b6874", 40: "303848"}) + skies.disc(
        -8, 3, 3, "ffb870", 3, 0.3
    )
    sky = skies.clouded(sky, 3, "585060", "e09870", cover=-0.2, flatness=9)
    return Set(
        together(parts), [sun(-8, 9, "ff9c60", 1.5), sun(150, 30, "a8b0d0", 0.7)], sky, 0.085, ("8c7470", 260), eye=14
    )


def hill() -> Set:
    rng = np.random.default_rng(2)

    def knoll(size: float, top: Solid) -> Solid:
        grass = Paint(rng.choice(("5c7c40", "788840", "4c6c44", "9c9048")))
        return ball(size, grass, 28).sized(1.5, 0.3, 1) + top.at(0, 0.29 * size, 0)

    def copse() -> Solid:
        return things.tree(MOSS).sized(rng.uniform(1, 1.6))

    fence = box(0.14, 1.1, 0.14, OAK) + box(2.2, 0.1, 0.05, OAK).repeated(2, y=0.4).at(1, 0.45, 0)
    parts = [
        ground(Paint("547038")),
        fence.ringed(44, 15),
        scattered(rng, 22, 17, 32, lambda: things.sheep().sized(0.55).turned(rng.uniform(0, 360))),
    ]
    parts += [knoll(20, things.windmill().sized(3.4)).placed(turn, rng.uniform(58, 72)) for turn in range(-52, 300, 60)]
    parts += [
        scattered(rng, 14, 110, 170, lambda: knoll(rng.uniform(35, 55), copse())),
        scattered(rng, 20, 36, 60, copse),
    ]
    parts += [scattered(rng, 10, 330, 420, lambda: knoll(rng.uniform(110, 170), copse()))]
    parts += [
        things.kite((WINE, NAVY, CLAY)[turn % 3]).sized(2.3).leant(25).placed(turn, 30, rng.uniform(11, 15))
        for turn in range(-34, 320, 47)
    ]
    sky = skies.clouded(
        skies.gradient({0: "ffd08c", 8: "a8b4ac", 20: "5c90b0", 45: "386898"}), 5, "ffe0b0", "8c8ca0", -0.15, 2.6
    )
    return Set(together(parts), [sun(-135, 20, "ffd498", 4.5)], sky, 0.125, ("c0b494", 520), eye=5)


def harbour() -> Set:
    rng = np.random.default_rng(3)

    def ripple() -> Solid:
        return ball(1, Paint("1c4a54", 1), 8).sized(rng.uniform(0.6, 2), 0.045, rng.uniform(0.3, 0.7))

    def boat() -> Solid:
        return (
            things.boat((NAVY, WINE, BONE)[rng.integers(3)])
            .sized(rng.uniform(1.3, 2))
            .turned(rng.uniform(-40, 40) + 180 * rng.integers(2))
        )

    rock = ball(9, Paint("4a4c50")).sized(1.4, 0.35, 1)
    parts = [ground(Paint("1c4a54", 1)), scattered(rng, 700, 3, 16, ripple), scattered(rng, 900, 14, 60, ripple)]
    parts += [scattered(rng, 13, 22, 40, boat), scattered(rng, 16, 55, 110, boat)]
    for turn in (0, 120, 240):
        parts += [(rock + things.lighthouse().sized(4).at(0, 2, 0)).placed(turn - 50, 62)]
        parts += [ball(60, MOSS, 24).sized(1.3, 0.42, 1).placed(turn + 30, 170)]
        for along in range(5, 55, 5):
            home = house(rng, int(rng.integers(2, 4)), ("b8a890", "8ca0a8", "b08878", "c4b078"))
            parts += [(box(9, 1.6, 12, Paint("5c5850")) + home.at(0, 1.6, 0)).placed(turn + along, 78)]
    sky = skies.gradient({0: "e8c898", 8: "9cb8b0", 22: "548898", 50: "30587a"}) + skies.disc(
        -14, 6, 2.4, "ffe0a8", 4, 0.2
    )
    return Set(
        together(parts),
        [sun(-14, 8, "ffd8a8", 0.35), sun(170, 62, "ffe0c0", 1.6)],
        skies.clouded(sky, 8, "7890a0", "f0d0b0", -0.4, 10),
        0.15,
        ("8ca8a8", 420),
        eye=3.5,
    )


def pond() -> Set:
    rng = np.random.default_rng(4)

    def peak() -> Solid:
        height = rng.uniform(45, 95)
        return (
            drum(100, height, Paint("4a5878"), 0, 6) + drum(52, height / 2, SNOW, 0, 7).at(0, height / 2 + 1, 0)
        ).turned(rng.uniform(0, 60))

    def fir() -> Solid:
        return things.fir().sized(rng.uniform(0.8, 1.7))

    cabin = box(6, 2.8, 5, WALNUT) + slab([(-3.8, 0), (3.8, 0), (0, 2.4)], 5.6, SNOW).at(0, 2.8, 0)
    cabin += box(1, 1, 5.1, FLAME._replace(glow=2)).repeated(2, x=3).at(0, 1, 0)
    turns = range(-48, 300, 72)
    parts = [
        ground(SNOW),
        drum(17, 0.05, Paint("2c3c4c", 1), sides=40),
        scattered(rng, 40, 18, 20, lambda: ball(rng.uniform(1.5, 3), SNOW).sized(1.3, 0.3, 1)),
    ]
    parts += [scattered(rng, 26, 22, 34, fir), scattered(rng, 80, 42, 70, fir), scattered(rng, 20, 300, 420, peak)]
    parts += [
        cabin.turned(20).placed(turn + 50, 25) + things.street_lamp().sized(0.8).placed(turn, 17.5) for turn in turns
    ]
    parts += [
        scattered(rng, 260, 3, 9, lambda: ball(0.014, Paint("e0ecff", glow=1.5), 6).at(0, rng.uniform(0.3, 6), 0))
    ]
    sky = (
        skies.gradient({0: "3c5068", 15: "1c2840", 50: "0e1424"})
        + skies.stars(1500)
        + skies.disc(8, 16, 2.2, "e0ecff", 2)
    )
    lamps = [sun(60, 35, "c0d0f0", 0.6), *(Lamp(turn, 17.5, 3.5, 260) for turn in turns)]
    return Set(
        together(parts), lamps, sky + skies.ribbon(4, 14, "48b090", rays=0.25) * 0.7, 0.05, ("304058", 600), eye=2.4
    )


def yard() -> Set:
    rng, steel, yellow = np.random.default_rng(5), Paint("70767c"), Paint("c49a34")

    def girder(length: int) -> Solid:
        zigzag = tube([(0.7 * (-1) ** step, 1.4 * step, 0) for step in range(round(length / 1.4) + 1)], 0.13, yellow, 4)
        return zigzag + box(0.24, length, 0.24, yellow).repeated(2, x=1.5)

    def building(storeys: int) -> Solid:
        floors = box(12, 0.3, 6, Paint("8c8880")).repeated(storeys, y=2.8).at(0, 2.8, 0)
        columns = box(0.4, 2.8 * storeys + 1, 0.4, Paint("8c8880")).repeated(4, x=3.8).repeated(2, z=5.5)
        walls = together(
            box(3.5, rng.uniform(1, 2.6), 0.3, CLAY).at(3.8 * x, 2.8 * row + 0.2, -2.7)
            for row in range(storeys - 1)
            for x in (-1, 0, 1)
        )
        scaffold = drum(0.07, 2.8 * storeys, steel, sides=4).repeated(7, x=2.1) + box(13, 0.16, 0.9, PINE).repeated(
            storeys, y=2.4
        ).at(0, 2, 0)
        braces = tube([(-6.3 + 2.1 * step, 2 + 2.4 * (step % 2), 0) for step in range(7)], 0.06, steel, 4).repeated(
            storeys - 1, y=2.4
        )
        return floors + columns + walls + (scaffold + braces).at(0, 0, -4)

    load = drum(0.07, 6, IRON, sides=4) + box(5, 0.6, 0.6, WINE)
    crane = girder(19) + girder(24).leant(90).at(-6, 18, 0) + box(3, 2, 2, steel).at(-5, 15.6, 0) + load.at(13, 11.5, 0)
    crane += tube([(-6, 18.7, 0), (0, 22, 0), (15, 18.7, 0)], 0.1, IRON, 4)
    stock: list[Solid] = [
        things.brick_pile(),
        things.wheelbarrow(),
        things.cargo(),
        things.traffic_cone().sized(0.7),
        drum(3, 2.6, Paint("a8905c"), top=0.2),
    ]
    pipes = hoop(0.55, 0.1, steel).tipped(90).repeated(10, z=0.16).at(0, 0.6, 0)
    parts = [
        ground(Paint("6b5c48")),
        together(box(1.5, 2, 0.1, (NAVY, Paint("3c5878"))[each % 2]).placed(4 * each, 21) for each in range(90)),
    ]
    parts += [
        building(int(rng.integers(3, 5))).turned(rng.uniform(-20, 20)).placed(turn, 32) for turn in range(-62, 290, 72)
    ]
    parts += [crane.turned(rng.uniform(-20, 20)).placed(turn, 42) for turn in range(-38, 320, 72)]
    parts += [
        scattered(rng, 30, 8, 18, lambda: stock[rng.integers(5)].sized(0.5).turned(rng.uniform(-40, 40))),
        pipes.repeated(3, x=1.3).ringed(5, 17),
    ]
    parts += [scattered(rng, 40, 110, 170, lambda: box(rng.uniform(10, 18), rng.uniform(8, 30), 10, steel))]
    sky = skies.clouded(skies.gradient({0: "e8cc9c", 10: "98a8b0", 40: "587894"}), 11, "e8dcc4", "948c8c", -0.3, 6)
    return Set(together(parts), [sun(-140, 24, "ffd8a0", 2.4)], sky, 0.17, ("b0a898", 420), eye=3)


def clouds() -> Set:
    rng = np.random.default_rng(6)

    def cloud() -> Solid:
        return together(
            ball(rng.uniform(4, 9), Paint("e0dce8", 0), 12).at(*rng.normal(0, (9, 2, 6))) for _ in range(12)
        )

    def balloon(paint: Paint) -> Solid:
        gores = together(
            tube(curve(2.6, 2, 150, 10), 0.9, (paint, BONE)[each % 2]).turned(30 * each) for each in range(12)
        )
        return gores + drum(0.6, 2, paint, top=2).at(0, -4.3, 0) + box(0.9, 0.7, 0.9, OAK).at(0, -5.6, 0)

    parts = [
        ground(Paint("8c90b0")),
        *(scattered(rng, count, near, near * 1.6, cloud) for count, near in ((12, 35), (22, 70), (40, 130), (70, 240))),
    ]
    parts += [
        balloon((WINE, NAVY, CLAY)[turn % 3]).placed(turn, rng.uniform(32, 65), rng.uniform(40, 52))
        for turn in range(-52, 300, 55)
    ]
    sky = skies.gradient({0: "e8b898", 8: "a0a4b4", 22: "587090", 50: "2c3c58"}) + skies.disc(
        0, 4, 2.4, "ffd8a8", 4, 0.2
    )
    return Set(together(parts), [sun(0, 12, "ffc498", 2.2)], sky, 0.14, ("a8a0a8", 600), eye=36)


def stars() -> Set:
    planet = ball(9, Paint("b89870"), 24) + hoop(15, 2.2, Paint("948470"), 40).sized(1, 0.05, 1).tipped(-18).leant(15)
    parts = [ball(1000, Paint("28487a"), 120).at(0, -1000, 0)]
    parts += [
        planet.placed(turn, 80, 70) + ball(6, Paint("b0b0b8"), 24).placed(turn + 62, 110, 75) for turn in (-52, 128)
    ]
    sky = skies.gradient({-19: "78a8e0", -15: "28407a", -6: "141c40", 30: "0c0e24"}) + skies.stars(3500, lowest=-14)
    return Set(
        together(parts), [sun(-140, 30, "fff0e0", 1.6)], sky + skies.ribbon(9, 10, "485070") * 0.8, 0.016, eye=50
    )
