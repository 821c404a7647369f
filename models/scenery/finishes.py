"""Models each place's finish. All are gold, so that the game's words for a finish are true everywhere."""

from math import cos, pi, sin
from typing import NamedTuple

import numpy as np

from models.scenery import things
from models.scenery.solids import Paint, Solid, ball, box, curve, drum, hoop, leaf, slab, spun, star, together, tube
from models.scenery.things import GILT, SOOT

RED, WHITE, GREEN = Paint("f04a3c", 0.5), Paint("fff6e0", 0.8), Paint("62b04e", 0.4)
_OLD_GOLD, _FROST = Paint("d99a28", 1), Paint("dff2ff", 1)


class FinishParts(NamedTuple):
    rail: Solid  # one die long, along x. It is bent round a ring, or laid along the edges of a box
    crest: Solid  # on top, and about two dice tall


def finishes() -> dict[str, FinishParts]:
    pole = drum(0.045, 2, GILT, sides=8) + ball(0.11, GILT).at(0, 2.05, 0)
    stub = drum(0.16, 0.5, GILT, top=0.04)
    flag = slab([(0, 1.95), (1.4, 1.55), (0, 1.1)], 0.04, RED)
    sunflower = slab(star(12, 0.75, 0.42), 0.06, GILT) + ball(0.36, things.WALNUT).sized(1, 1, 0.4)
    hook = tube([(0, 1.1, 0), (0, 0.75, 0), *(curve(0.33, 10, 270) + np.array([0, 0.35, 0]))], 0.09, GILT)
    pulley = (drum(0.45, 0.3, GILT) + drum(0.14, 0.4, SOOT).at(0, -0.05, 0)).tipped(90).at(0, 1.45, -0.15)
    crown = drum(0.5, 0.3, GILT, 0.55) + (
        slab([(-0.26, 0), (0.26, 0), (0, 0.6)], 0.06, GILT) + ball(0.1, RED, 8).at(0, 0.65, 0)
    ).tipped(16).ringed(6, 0.5, 0.28)
    orbits = hoop(0.7, 0.04, GILT).leant(25) + hoop(0.7, 0.04, GILT).tipped(90) + hoop(0.7, 0.04, GILT).leant(-60)
    lifebuoy = hoop(0.55, 0.19, WHITE).tipped(90) + together(
        tube(curve(0.55, turn, turn + 40, 4), 0.205, RED, 8) for turn in range(25, 360, 90)
    )
    return {
        "games-room": FinishParts(_turned((0.13, 0.07, 0.06, 0.1, 0.06, 0.07, 0.13)), pole + flag),
        "conservatory": FinishParts(
            _garland(), drum(0.05, 1.4, GREEN) + leaf(0.9, 0.4, 70, GREEN).ringed(3) + sunflower.at(0, 1.45, 0)
        ),
        "apothecary": FinishParts(_chain(), _gilded(things.scales().sized(0.4))),
        "jewellers": FinishParts(
            _rod(0.04) + _beads(4, 0.11, GILT, WHITE), stub + things.brilliant(_FROST).sized(1.2).at(0, 0.4, 0)
        ),
        "rooftops": FinishParts(
            _rod(0.07) + drum(0.07, 0.3, GILT, 0, 6).repeated(3, x=1 / 3),
            pole + things.arrow(GILT).sized(0.85).at(0, 1.5, 0),
        ),
        "hill": FinishParts(
            _bunting(), drum(0.02, 1, WHITE, sides=4) + things.kite(RED).sized(0.7).leant(15).at(0.15, 1.6, 0)
        ),
        "harbour": FinishParts(_rope(), stub + lifebuoy.at(0, 1.1, 0)),
        "pond": FinishParts(_icicles(), stub + slab(star(6, 0.85, 0.3), 0.12, GILT).at(0, 1.2, 0)),
        "yard": FinishParts(
            together(
                box(0.25, 0.16, 0.16, paint).at(x, -0.08, 0)
                for x, paint in ((-0.375, GILT), (-0.125, GILT), (0.125, SOOT), (0.375, GILT))
            ),
            hook + pulley,
        ),
        "casino": FinishParts(_rod(0.075) + _beads(2, 0.14, WHITE, RED), stub + crown.sized(1.2).at(0, 0.45, 0)),
        "study": FinishParts(
            _turned((0.06, 0.06, 0.06, 0.12, 0.06, 0.06, 0.06)), stub + (orbits + ball(0.24, WHITE)).at(0, 1.2, 0)
        ),
    }


def _gilded(solid: Solid) -> Solid:
    solid.mesh.vertices[:, 6:] = ball(1, GILT).mesh.vertices[0, 6:]
    return solid


def _turned(radii: tuple[float, ...]) -> Solid:
    return spun(list(zip(radii, np.linspace(0.5, -0.5, len(radii)).tolist(), strict=True)), GILT, 8).leant(90)


def _rod(radius: float) -> Solid:
    return _turned((radius,) * 3)


def _beads(count: int, radius: float, *paints: Paint) -> Solid:
    return together(
        ball(radius, paints[each % len(paints)], 8).at((each + 0.5) / count - 0.5, 0, 0) for each in range(count)
    )


def _garland() -> Solid:
    leaves = (
        leaf(0.36, 0.2, 40, (GREEN, GILT)[each % 2]).turned(90).tipped(100 * each).at(each / 4 - 0.5, 0, 0)
        for each in range(4)
    )
    return _rod(0.06) + together(leaves) + ball(0.1, WHITE, 8).at(0, 0.08, 0)


def _chain() -> Solid:
    link = hoop(0.1, 0.04, GILT, 8).sized(1.65, 1, 1)
    return together(link.tipped(45 + 90 * each).at(each / 4 - 0.375, 0, 0) for each in range(4))


def _bunting() -> Solid:
    flag = [(-0.19, 0), (0.19, 0), (0, -0.36)]
    return _rod(0.06) + slab(flag, 0.02, GILT).at(-0.25, 0, 0) + slab(flag, 0.02, WHITE).at(0.25, 0, 0)


def _rope() -> Solid:
    def strand(start: float, paint: Paint) -> Solid:
        points = [
            (x, 0.05 * sin(4 * pi * x + start), 0.05 * cos(4 * pi * x + start)) for x in np.linspace(-0.5, 0.5, 13)
        ]
        return tube(points, 0.06, paint, 5)

    return strand(0, GILT) + strand(pi, _OLD_GOLD)


def _icicles() -> Solid:
    drips = (
        drum(0.06, length, _FROST, 0, 5).tipped(180).at(x, 0, 0) for x, length in ((-0.33, 0.25), (0, 0.42), (0.3, 0.3))
    )
    return _rod(0.075) + together(drips)
