"""Models the things that stand on the tables, measured in dice. The panoramas are furnished with them too."""

from collections.abc import Sequence
from math import cos, sin

import numpy as np

from models.make_shapes import arc
from models.scenery.solids import (
    Paint,
    Solid,
    arch,
    ball,
    box,
    curve,
    cushion,
    drum,
    faceted,
    hoop,
    leaf,
    slab,
    spun,
    star,
    together,
    tube,
)

BRASS, GILT, SILVER = Paint("b08a3e", 0.9), Paint("ffc540", 1.0), Paint("aab0b8", 1.0)
IRON, SOOT, BONE = Paint("3a3d44", 0.4), Paint("1f1e22", 0.5), Paint("d8cdb4", 0.5)
OAK, WALNUT, PINE = Paint("8a5c33", 0.3), Paint("4a2c1a", 0.4), Paint("b08f5c")
CLAY, LEAF, SNOW = Paint("9c5638"), Paint("3f7040", 0.3), Paint("c9d6e6")
PAPER, WINE, NAVY, MOSS = Paint("cfc4a8"), Paint("7a2a2e", 0.4), Paint("2c4262", 0.4), Paint("35573f", 0.4)
FLAME = Paint("ffcf7a", glow=14)


def mug() -> Solid:
    glaze = Paint("55787f", 0.9)
    cup = spun([(1.0, 1.9), (1.05, 2.3), (1.2, 2.3), (1.2, 0.35), (1.0, 0.1), (0, 0.1)], glaze)
    handle = tube(curve(0.65, 0, 180), 0.14, glaze).at(1.15, 1.25, 0)
    return (
        cup
        + handle
        + drum(1.02, 1.95, Paint("3b2012", 1))
        + drum(1.5, 0.1, PINE)
        + hoop(1.19, 0.05, BONE).at(0, 1.9, 0)
    )


def dice_cup() -> Solid:
    cup = spun([(0, 0.6), (0.95, 0.6), (1.2, 3.2), (1.35, 3.2), (1.1, 0), (0, 0)], Paint("5c3420", 0.4))
    return cup + hoop(1.29, 0.11, OAK).at(0, 3.15, 0) + hoop(1.14, 0.07, BRASS).at(0, 0.4, 0)


def chessman(paint: Paint, is_king: bool = False) -> Solid:
    neck = 3.0 if is_king else 1.6
    stem = [
        (0.28, neck),
        (0.55, neck - 0.1),
        (0.26, neck - 0.25),
        (0.32, neck / 2),
        (0.5, 0.55),
        (0.78, 0.35),
        (0.8, 0),
    ]
    if not is_king:
        return spun(stem, paint) + ball(0.48, paint).at(0, neck + 0.38, 0)
    cross = box(0.18, 0.8, 0.18, paint) + box(0.6, 0.18, 0.18, paint).at(0, 0.4, 0)
    return spun(stem, paint) + drum(0.3, 0.8, paint, top=0.58).at(0, neck, 0) + cross.at(0, neck + 0.8, 0)


def chessmen() -> Solid:
    return chessman(BONE, is_king=True) + chessman(SOOT).at(1.7, 0, -0.6) + chessman(BONE).at(-1.3, 0, -1.2)


def book(width: float, thickness: float, depth: float, cover: Paint) -> Solid:
    """Make a book that lies flat, with its spine towards -z."""
    boards = box(width, 0.08, depth, cover).repeated(2, y=thickness - 0.08)
    bands = box(0.1, thickness, 0.06, BRASS).repeated(2, x=width * 0.7).at(0, 0, -depth / 2 - 0.1)
    spine = cushion(width, thickness, 0.24, cover).at(0, 0, -depth / 2)
    return boards + spine + bands + box(width - 0.2, thickness - 0.04, depth - 0.15, PAPER)


def books() -> Solid:
    pile = ((WINE, 4.2, 0), (NAVY, 3.8, 14), (MOSS, 3.3, -10))
    return together(
        book(width, 0.7, width * 0.7, cover).turned(turn).at(0, 0.7 * layer, 0)
        for layer, (cover, width, turn) in enumerate(pile)
    )


def table_lamp(shade: Paint) -> Solid:
    foot = spun([(0.12, 3.6), (0.14, 2.3), (0.5, 1.7), (0.62, 1.2), (0.25, 0.45), (0.9, 0.2), (0.95, 0)], BRASS)
    return foot + drum(1.7, 1.9, shade, top=0.9).at(0, 3.2, 0)


def cards() -> Solid:
    def card(pip: Paint) -> Solid:
        diamond = slab(star(2, 0.55, 0.38), 0.02, pip).tipped(90).at(0, 0.04, 0)
        return (box(1.9, 0.04, 2.7, PAPER) + diamond).at(0, 0, 0.9)

    fan = together(card((WINE, SOOT)[each % 2]).turned(24 * each - 30).at(0, 0.05 * each, 0) for each in range(4))
    deck = box(1.9, 0.7, 2.7, PAPER) + box(1.65, 0.72, 2.45, WINE)
    return fan.turned(180).at(-1, 0, 0) + deck.turned(20).at(1.8, 0, 0.8)


def chips() -> Solid:
    def stack(count: int, paint: Paint) -> Solid:
        chip = drum(0.85, 0.2, paint) + box(0.3, 0.21, 0.2, BONE).ringed(6, 0.77)
        pile = together(chip.turned(23 * each).at(0.04 * sin(each * 5), 0.23 * each, 0) for each in range(count))
        return pile + hoop(0.45, 0.03, BONE).at(0, 0.23 * count - 0.03, 0)

    return stack(12, WINE) + stack(8, SOOT).at(1.8, 0, -0.3) + stack(5, NAVY).at(-1.2, 0, -1.4)


def cocktail() -> Solid:
    glass = spun([(1.5, 4), (0.1, 2.3), (0.09, 0.2), (1, 0.05), (1, 0)], Paint("8c9aa6", 1))
    stick = tube([(0.3, 3.6, 0), (1.3, 4.9, 0)], 0.04, PINE) + ball(0.28, MOSS).at(0.7, 4.1, 0)
    return glass + drum(1.46, 0.04, Paint("a8763c", 1)).at(0, 3.97, 0) + stick


def roulette_wheel() -> Solid:
    bowl = spun([(0, 0.9), (1.3, 0.55), (2, 0.55), (2.3, 1), (2.6, 1), (2.6, 0.5), (2.2, 0)], WALNUT, 28)
    pockets = together(box(0.4, 0.06, 0.65, (WINE, SOOT)[each % 2]).placed(15 * each, 1.65, 0.55) for each in range(24))
    arms = (tube([(0, 0, 0), (0, 0, 0.7)], 0.06, BRASS) + ball(0.13, BRASS).at(0, 0, 0.7)).ringed(4, height=1.6)
    return bowl + pockets + arms + drum(0.3, 1, BRASS, top=0.1).at(0, 0.8, 0) + hoop(2.32, 0.05, BRASS).at(0, 1, 0)


def pot(radius: float = 1.1) -> Solid:
    rim = [(0.9, 1.35), (0.92, 1.55), (1.08, 1.55), (1.08, 1.2), (0.97, 1.2), (0.7, 0)]
    return (spun(rim, CLAY) + drum(0.92, 0.05, Paint("2c2018")).at(0, 1.33, 0)).sized(radius)


def fern(paint: Paint = LEAF) -> Solid:
    fronds = (
        leaf(3.6 - each % 3 * 0.5, 0.85, 35 + each % 4 * 27, paint).turned(137.5 * each).at(0, 1.5, 0)
        for each in range(17)
    )
    return pot() + together(fronds)


def cactus() -> Solid:
    green = Paint("4f7a52")
    arm = tube([(0, 0, 0), (0.6, 0.05, 0), (0.85, 0.4, 0), (0.85, 1, 0)], 0.24, green) + ball(0.24, green).at(
        0.85, 1, 0
    )
    body = spun([*arc((0, 3.6), 0.45, 0, 90, 5), (0.42, 1)], green, 10) + ball(0.2, Paint("b8708a")).at(0, 4.1, 0)
    return pot(0.9) + body + arm.at(0, 2.2, 0) + arm.turned(180).at(0, 1.8, 0)


def flowers() -> Solid:
    bloom = slab(star(7, 0.55, 0.3), 0.05, BONE) + ball(0.18, BRASS)
    stalk = tube([(0, 0, 0), (0, 1.4, 0.2), (0, 2.3, 0.8)], 0.05, LEAF) + bloom.tipped(-50).at(0, 2.3, 0.85)
    stalks = together(stalk.sized(1 - each % 3 * 0.16).turned(137.5 * each) for each in range(7))
    return pot(1) + (stalks + leaf(1.7, 0.6, 70, LEAF).ringed(7)).at(0, 1.3, 0)


def watering_can() -> Solid:
    zinc = Paint("7d8f8c", 0.7)
    rose = drum(0.16, 0.5, BRASS, top=0.45).leant(45).at(2.8, 2.7, 0)
    spout = tube([(1, 0.5, 0), (2.85, 2.75, 0)], (0.3, 0.15), zinc, 8)
    handle = tube(curve(1.15, -160, 55, 12), 0.1, zinc).at(-0.6, 2.2, 0)
    return (
        drum(1.3, 2.4, zinc, top=1.15) + hoop(1.27, 0.06, zinc).repeated(2, y=0.4).at(0, 0.2, 0) + spout + rose + handle
    )


def bottle(colour: str, height: float = 3.4, radius: float = 0.8, glow: float = 0.0) -> Solid:
    neck = [(0.34, height), (0.26, height - 0.15), (0.26, height * 0.78)]
    shoulder = [(radius * 0.75, height * 0.7), (radius, height * 0.6), (radius, 0.1), (radius * 0.9, 0)]
    label = spun([(radius + 0.02, height * 0.48), (radius + 0.02, height * 0.2)], PAPER)
    return spun(neck + shoulder, Paint(colour, 1, glow), 12) + label + drum(0.22, 0.4, PINE, 0.28, 8).at(0, height, 0)


def flask(colour: str, glow: float = 0.0) -> Solid:
    glass = Paint(colour, 1, glow)
    return ball(1.15, glass).at(0, 1.1, 0) + drum(0.28, 3.4, glass) + drum(0.24, 0.4, PINE, top=0.3).at(0, 3.4, 0)


def bottles() -> Solid:
    return (
        bottle("6b4018", 4.2)
        + bottle("27493c", 2.8, 0.7).at(1.7, 0, -0.5)
        + flask("35506b").sized(0.8).at(-1.7, 0, -0.6)
    )


def mortar() -> Solid:
    stone = Paint("a8a59c", 0.4)
    bowl = spun([(0, 0.6), (0.9, 0.8), (1.3, 1.9), (1.55, 1.9), (1.4, 1), (0.85, 0.35), (1.1, 0.15), (1.1, 0)], stone)
    return bowl + tube([(0, 0.8, 0), (1.6, 3, 0)], (0.36, 0.2), OAK, 8) + ball(0.27, OAK).at(1.6, 3, 0)


def scales() -> Solid:
    strings = tube([(0, 0, 0.85), (0, 2.3, 0)], 0.025, BRASS, 4).ringed(3)
    pan = spun([(0, -0.2), (0.6, -0.14), (0.9, 0.03), (0.6, -0.2), (0, -0.28)], BRASS) + strings
    post = spun([*arc((0, 4.7), 0.2, 0, 150, 5), (0.1, 4.4), (0.14, 1), (0.35, 0.6), (0.9, 0.35), (1, 0)], BRASS)
    return post + tube([(-2, 3.9, 0), (2, 4.4, 0)], 0.08, BRASS) + pan.at(-2, 1.6, 0) + pan.at(2, 2.1, 0)


def weights() -> Solid:
    weight = spun([*arc((0, 1.75), 0.3, 0, 140, 5), (0.2, 1.35), (0.65, 1.25), (0.65, 0)], BRASS)
    row = together(weight.sized(size).at(x, 0.4, 0) for size, x in ((1.1, -1.2), (0.8, 0.25), (0.55, 1.35)))
    return cushion(4.3, 0.5, 1.9, WALNUT) + row


def candle() -> Solid:
    dish = spun([(0.42, 0.8), (0.3, 0.25), (1, 0.2), (1.15, 0.35), (1, 0)], BRASS)
    return dish + drum(0.33, 3, PAPER) + ball(0.17, FLAME).sized(1, 2.2, 1).at(0, 3.4, 0)


def brilliant(paint: Paint) -> Solid:
    """Make a cut gem, with its point at the origin."""
    return faceted(spun([(0, 1), (0.42, 1), (0.7, 0.7), (0, 0)], paint, 8))


def ring_box() -> Solid:
    velvet, satin = Paint("5c2038"), Paint("c4b49c", 0.5)
    half = cushion(2.6, 1, 2.6, velvet, 0.3) + cushion(2.2, 0.3, 2.2, satin).at(0, 0.8, 0)
    ring = hoop(0.55, 0.1, GILT).tipped(90).at(0, 1.4, 0) + brilliant(Paint("c9dfe8", 1)).sized(0.6).at(0, 1.9, 0)
    return half + half.at(0, -1, 1.3).tipped(-80).at(0, 1, 1.3) + ring


def necklace_stand() -> Solid:
    velvet, pearl = Paint("3c3c50"), Paint("ddd2c4", 1)
    bust = spun([(0, 4.8), (0.6, 4.8), (0.58, 3.9), (1.1, 3.3), (1.8, 2.9), (1.6, 1.8), (0.8, 0.5), (1.2, 0)], velvet)
    pearls = together(
        ball(0.15, pearl, 8).at(1.05 * sin(turn), 3.25 - 0.7 * cos(turn), -0.2 - 0.75 * cos(turn))
        for turn in np.linspace(-2.2, 2.2, 19)
    )
    return bust.sized(1, 1, 0.45) + pearls + brilliant(WINE).sized(0.5).at(0, 1.9, -0.95)


def magnifier() -> Solid:
    lens = hoop(1.2, 0.13, BRASS) + drum(1.15, 0.03, Paint("7d929c", 1))
    return (lens + tube([(1.3, 0, 0), (2, 0, 0), (3.8, 0, 0)], (0.1, 0.2, 0.24), SOOT, 8)).at(-1, 0.25, 0)


def gem_dish() -> Solid:
    dish = spun([(0, 0.9), (1.3, 0.95), (1.8, 1.25), (1.3, 0.8), (0.25, 0.6), (0.25, 0.25), (0.9, 0)], SILVER)
    stones = (brilliant(Paint(colour, 1)).tipped(50) for colour in ("8c3048", "3c6b8c", "3f7a62", "a8b8c4", "9c7a3c"))
    return dish + together(each.sized(0.8).placed(72 * number, 0.35, 1.05) for number, each in enumerate(stones))


def chimney_stack() -> Solid:
    courses = together(
        box(1.15, 0.36, 1.7, Paint(("7a4636", "6b3c30", "84503c")[(row + side) % 3])).at(1.2 * side, 0.42 * row, 0)
        for row in range(6)
        for side in (-1, 0, 1)
    )
    flue = spun([(0.33, 1.2), (0.36, 1.7), (0.5, 1.7), (0.5, 1.45), (0.4, 1.4), (0.52, 0)], CLAY, 12)
    cap = box(3.9, 0.3, 2, Paint("6e6862")).at(0, 2.5, 0)
    return box(3.45, 2.5, 1.6, Paint("4a4440")) + courses + cap + flue.repeated(3, x=1.2).at(0, 2.8, 0)


def cat() -> Solid:
    fur = Paint("2a282e", 0.3)
    body = spun([(0.4, 2.6), (0.62, 2), (0.95, 1.1), (1.08, 0.5), (0.85, 0)], fur)
    ears = drum(0.28, 0.6, fur, top=0, sides=6).repeated(2, x=0.8).at(0, 0.42, 0)
    eyes = ball(0.11, Paint("c9c060", 1), 8).repeated(2, x=0.54).at(0, 0.08, -0.6)
    tail = tube([(0.6, 0.2, 0.6), (1.4, 0.2, 0.3), (1.8, 0.6, 0), (1.7, 1.3, 0), (1.9, 1.8, 0)], 0.17, fur)
    paws = ball(0.25, BONE, 8).repeated(2, x=0.6).at(0, 0.18, -0.95)
    return body + tail + paws + (ball(0.7, fur).sized(1.1, 0.92, 1) + ears + eyes).at(0, 2.95, -0.15)


def arrow(paint: Paint) -> Solid:
    head, tail = (
        [(0.7, 0.3), (1.3, 0), (0.7, -0.3)],
        [(-1.3, 0.35), (-0.8, 0.3), (-0.5, 0), (-0.8, -0.3), (-1.3, -0.35)],
    )
    return tube([(-1, 0, 0), (1, 0, 0)], 0.05, paint) + slab(head, 0.06, paint) + slab(tail, 0.06, paint)


def weather_vane(paint: Paint = IRON) -> Solid:
    points = (tube([(0, 0, 0), (0, 0, 0.9)], 0.04, paint) + ball(0.12, paint, 8).at(0, 0, 0.9)).ringed(4, height=3)
    foot = faceted(drum(1.1, 1.5, Paint("4f7468"), top=0.1, sides=4))
    return foot + drum(0.06, 4.6, paint) + ball(0.27, paint).at(0, 2.2, 0) + points + arrow(paint).at(0, 4.1, 0)


def bird(paint: Paint) -> Solid:
    body = ball(0.55, paint).sized(1.6, 1, 1).leant(-20).at(0, 1, 0) + ball(0.33, paint).at(0.7, 1.65, 0)
    wings = ball(0.4, Paint("5c626e")).sized(2.2, 0.8, 0.5).leant(-20).repeated(2, z=0.8).at(-0.35, 1, 0)
    beak = drum(0.1, 0.4, BRASS, top=0, sides=6).leant(95).at(0.98, 1.63, 0)
    eyes = ball(0.05, SOOT, 6).repeated(2, z=0.56).at(0.82, 1.73, 0)
    return body + wings + beak + eyes + drum(0.04, 0.6, BRASS, sides=4).repeated(2, z=0.35)


def windmill() -> Solid:
    sail = box(0.08, 2.5, 0.08, WALNUT) + box(0.6, 1.9, 0.04, PAPER).at(0.32, 0.6, 0)
    sails = together(sail.leant(25 + 90 * each) for each in range(4)).at(0, 3.5, -1.1)
    door = slab(arch(0.6, 1), 0.3, WALNUT).at(0, 0, -1.1)
    return drum(1.25, 3.3, BONE, top=0.8) + drum(1, 1.1, WINE, top=0).at(0, 3.3, 0) + sails + door


def sheep() -> Solid:
    wool = Paint("c9c4b4")
    fleece = together(
        ball(0.55, wool, 8).at(0.75 * cos(each * 2.4), 1.35 + 0.35 * sin(each * 1.1), 0.4 * sin(each * 2.4))
        for each in range(14)
    )
    head = ball(0.38, SOOT).sized(1.3, 1, 0.9) + ball(0.13, SOOT, 6).sized(1, 0.6, 2).repeated(2, z=0.8).at(
        -0.15, 0.15, 0
    )
    return fleece + head.leant(25).at(1.4, 1.65, 0) + drum(0.11, 1, SOOT, sides=6).repeated(2, x=1.2).repeated(2, z=0.6)


def basket() -> Solid:
    weave = together(hoop(1.2 + 0.06 * row, 0.13, (PINE, OAK)[row % 2]).at(0, 0.13 + 0.23 * row, 0) for row in range(7))
    apples = ball(0.45, Paint("8f3a30", 0.7)).ringed(4, 0.75, 1.6)
    loaf = ball(0.4, Paint("b08850")).sized(1, 3.2, 1).leant(30).at(0.4, 2, 0.3)
    return weave + drum(1.2, 1.4, PAPER) + apples + loaf + tube(curve(1.55, -90, 90, 11), 0.1, OAK).at(0, 1.5, 0)


def tree(paint: Paint = LEAF) -> Solid:
    crown = together(
        ball(1.15 - each * 0.04, paint, 10).at(0.4 + 0.9 * cos(each * 2.4), 2.9 + each * 0.17, 0.9 * sin(each * 2.4))
        for each in range(8)
    )
    return tube([(0, 0, 0), (0.05, 1.2, 0), (0.4, 2.8, 0)], (0.36, 0.24, 0.2), WALNUT) + crown


def kite(paint: Paint) -> Solid:
    bows = together(
        slab(star(2, 0.08, 0.2), 0.03, BONE).at(0.3 * sin(each * 1.3), -1.3 - 0.4 * each, 0) for each in range(4)
    )
    halves = slab([(0, 0.8), (0.65, 0.2), (0, -1)], 0.04, paint) + slab([(0, 0.8), (-0.65, 0.2), (0, -1)], 0.04, BONE)
    return halves + bows


def boat(hull: Paint = NAVY) -> Solid:
    shell = spun([(0, 0.6), (0.85, 0.6), (0.9, 0.85), (1, 0.85), (0.92, 0.35), (0.6, 0)], hull) + hoop(
        0.96, 0.06, BONE
    ).at(0, 0.85, 0)
    sails = slab([(-0.1, 1.3), (-0.1, 4.8), (-2.1, 1.3)], 0.04, PAPER) + slab(
        [(0.15, 1.2), (0.1, 4.2), (1.9, 1.2)], 0.04, CLAY
    )
    return shell.sized(2.3, 1, 0.85) + drum(0.07, 5, OAK, sides=6) + sails


def lighthouse() -> Solid:
    bands = together(
        drum(1.1 - 0.1 * row, 0.9, (BONE, WINE)[row % 2], top=1 - 0.1 * row).at(0, 0.9 * row, 0) for row in range(4)
    )
    lantern = drum(0.95, 0.15, IRON) + drum(0.48, 0.95, FLAME) + drum(0.75, 0.6, WINE, top=0).at(0, 0.95, 0)
    return bands + lantern.at(0, 3.6, 0)


def bollard() -> Solid:
    post = spun([(0, 2.1), (0.7, 2), (0.9, 1.75), (0.55, 1.5), (0.55, 0.25), (1, 0.15), (1, 0)], IRON)
    return post + hoop(0.68, 0.14, PINE).repeated(3, y=0.27).at(0, 0.4, 0) + bird(BONE).at(0, 2.05, 0)


def barrel() -> Solid:
    staves = faceted(spun([(0, 2.5), (0.85, 2.5), (0.9, 2.6), (1.1, 1.8), (1.1, 0.8), (0.9, 0)], OAK, 14))
    return staves + hoop(1.03, 0.06, IRON).repeated(2, y=1.7).at(0, 0.45, 0)


def crate() -> Solid:
    side = box(2.2, 0.25, 0.1, OAK).repeated(2, y=1.95) + box(0.25, 2.2, 0.12, OAK).repeated(2, x=1.95)
    return box(2.1, 2.15, 2.1, PINE) + (side + box(0.22, 2.8, 0.08, OAK).leant(45).at(-1, 0.1, 0)).ringed(4, 1.08)


def cargo() -> Solid:
    return barrel().at(-1.2, 0, 0) + crate().turned(20).at(1.3, 0, 0.2)


def fir(is_snowy: bool = True) -> Solid:
    def tier(row: int) -> Solid:
        radius = 1.7 - 0.36 * row
        boughs = drum(radius, 1.7, Paint("24463c"), top=0, sides=10)
        return boughs + drum(radius * 0.74, 1.2, SNOW, 0, 10).at(0, 0.55, 0) if is_snowy else boughs

    return drum(0.25, 1, WALNUT, sides=6) + together(tier(row).at(0, 0.6 + 0.95 * row, 0) for row in range(4))


def firs() -> Solid:
    return fir() + fir().sized(0.62).at(1.9, 0, -0.8)


def snowman() -> Solid:
    body = ball(1.25, SNOW).at(0, 1, 0) + ball(0.9, SNOW).at(0, 2.55, 0) + ball(0.65, SNOW).at(0, 3.75, 0)
    face = ball(0.08, SOOT, 6).repeated(2, x=0.44).at(0, 3.92, -0.58) + drum(0.11, 0.7, CLAY, 0, 8).tipped(-90).at(
        0, 3.72, -0.6
    )
    hat = (drum(0.75, 0.08, SOOT) + drum(0.45, 0.8, SOOT)).leant(10).at(0.05, 4.25, 0)
    scarf = hoop(0.55, 0.17, WINE).at(0, 3.25, 0) + box(0.3, 0.9, 0.1, WINE).tipped(18).at(0.35, 2.4, -0.92)
    return body + face + hat + scarf + tube([(-2, 3.4, 0), (0, 2.4, 0), (2, 3.1, 0)], 0.06, WALNUT)


def sledge() -> Solid:
    runner = tube([(-2, 0.1, 0), (1.2, 0.1, 0), *(curve(0.6, 160, -20, 7) + np.array([1.6, 0.7, 0]))], 0.09, WINE)
    legs = drum(0.08, 0.8, WINE, sides=6).repeated(2, x=2.2).at(-0.3, 0.1, 0)
    return (runner + legs).repeated(2, z=1.5) + box(3.3, 0.12, 0.38, OAK).repeated(4, z=0.46).at(-0.3, 0.9, 0)


def street_lamp() -> Solid:
    post = spun([(0.09, 4), (0.12, 1.2), (0.26, 0.9), (0.3, 0.2), (0.55, 0)], SOOT, 10)
    return post + drum(0.27, 0.85, FLAME, 0.46, 4).at(0, 4, 0) + drum(0.62, 0.45, SOOT, 0, 4).at(0, 4.85, 0)


def brick_pile() -> Solid:
    bricks = (
        cushion(1.25, 0.55, 1.9, Paint(("94503a", "84442f", "a05c42")[(row + each) % 3]), 0.04).at(
            1.33 * (each - (2 - row // 2) / 2), 0.4 + 0.58 * row, 0.08 * sin(row * 3 + each)
        )
        for row in range(5)
        for each in range(3 - row // 2)
    )
    return together(bricks) + box(4.3, 0.12, 2.4, PINE).at(0, 0.28, 0) + box(0.3, 0.3, 2.4, OAK).repeated(3, x=1.9)


def traffic_cone() -> Solid:
    rubber = Paint("b05a2c", 0.4)
    return cushion(2.2, 0.22, 2.2, SOOT) + drum(0.85, 3.1, rubber, top=0.16) + drum(0.58, 0.7, BONE, 0.42).at(0, 1.3, 0)


def wheelbarrow() -> Solid:
    tray = faceted(spun([(0, 0.2), (0.9, 0.2), (1.45, 1), (1.55, 1), (0.95, 0), (0, 0)], MOSS, 4)).turned(45)
    frame = tube([(1.7, 0.6, 0), (-1, 1, 0), (-2.6, 1.6, 0)], 0.08, IRON) + tube(
        [(-0.9, 1, 0), (-1.1, 0, 0)], 0.08, IRON
    )
    load = tray.sized(1.35, 1, 0.9) + ball(0.9, Paint("a8905c")).sized(1.3, 0.7, 0.9).at(0, 0.8, 0)
    wheel = (hoop(0.45, 0.17, SOOT) + drum(0.35, 0.08, BONE)).tipped(90).at(1.7, 0.62, 0)
    return load.at(0, 1, 0) + frame.repeated(2, z=1.1) + wheel


def hard_hat() -> Solid:
    shell = Paint("b8963a", 0.8)
    dome = spun([*arc((0, 0.2), 1.3, 0, 90, 7), (1.55, 0.1), (1.55, 0)], shell)
    return dome + tube(curve(1.28, -75, 75), 0.16, shell).at(0, 0.2, 0) + drum(1.1, 0.12, shell).at(0.95, 0, 0)


def globe() -> Solid:
    spots = np.random.default_rng(4).normal(size=(26, 2)) * (70, 28)
    land = together(
        ball(0.42, Paint("a8945c"), 8)
        .sized(1, 1, 0.3)
        .at(0, 0, 1.42)
        .tipped(up)
        .turned(round(along / 90) * 110 + along / 3)
        for along, up in spots
    )
    world = (ball(1.5, Paint("3c5c62", 0.7), 20) + land + tube(curve(1.72, 0, 180, 13), 0.08, BRASS)).leant(20)
    return world.at(0, 3, 0) + spun([(0.16, 1.4), (0.3, 0.8), (0.2, 0.5), (1, 0.2), (1.05, 0)], WALNUT)


def inkwell() -> Solid:
    quill = leaf(4.2, 0.8, 30, BONE).turned(15).leant(18).at(0, 1, 0)
    return cushion(1.6, 1.2, 1.6, Paint("1e2638", 1), 0.25) + drum(0.45, 1.5, BRASS) + quill


def hourglass() -> Solid:
    bulb = [(0.6, 3.3), (0.8, 2.8), (0.6, 2.25), (0.12, 1.8), (0.6, 1.35), (0.8, 0.85)]
    glass = spun(bulb, Paint("7d8c92", 1)) + spun([(0.8, 0.85), (0.6, 0.3)], Paint("b09860", 1))
    return glass + drum(1.2, 0.3, WALNUT).repeated(2, y=3.3) + drum(0.08, 3.4, BRASS, sides=6).ringed(3, 1)


def props() -> dict[str, Sequence[Solid]]:
    """Return each place's props, in the order in which they go round its table."""
    return {
        "games-room": (table_lamp(Paint("c9a568", glow=3)), chessmen(), mug(), cards(), dice_cup()),
        "conservatory": (fern(), watering_can(), flowers(), fern(MOSS).sized(0.8), cactus()),
        "apothecary": (scales(), bottles(), candle(), weights(), mortar()),
        "jewellers": (necklace_stand(), ring_box(), gem_dish(), magnifier(), gem_dish()),
        "rooftops": (chimney_stack(), cat(), weather_vane(), bird(Paint("77808f")), chimney_stack().sized(0.8)),
        "hill": (windmill(), sheep(), basket(), sheep().turned(150).sized(0.8), tree()),
        "harbour": (lighthouse(), boat(), cargo(), barrel(), bollard()),
        "pond": (firs(), snowman(), street_lamp(), sledge(), fir()),
        "yard": (brick_pile(), traffic_cone(), wheelbarrow(), hard_hat(), barrel()),
        "casino": (chips(), cocktail(), roulette_wheel(), cards(), chips().turned(130)),
        "study": (globe(), books() + candle().sized(0.7).at(0, 2.1, 0), inkwell(), magnifier(), hourglass()),
    }
