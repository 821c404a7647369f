"""Bullet says whether a structure stands, by the same code with a window and without."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf, radians, sqrt
from typing import NamedTuple

import numpy as np
from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import Vec3

from diedie.tower.balance import Balance
from diedie.tower.lattice import Floats
from diedie.tower.level import CALM, Pull
from diedie.tower.physics import bullet
from diedie.tower.structure import Structure

FALLEN_DEGREES = 3.0
# Bullet's friction lets a braced body creep, at a pace in proportion to the step. With this step the creep stays well
# under the limit below, so rounding seldom decides a verdict.
_STEP = 1 / 240
_CREEP = radians(4)  # a second
_STEPS_A_CHECK = 20
_CHECK_SECONDS = _STEPS_A_CHECK * _STEP
_SUNK = 0.25  # of a die, once ice has melted
_TALLEST = 4.0  # how high above the stone, and how spread out, Bullet takes the mass to be at most
_FAINTEST_LEAN = 0.01  # a third of the lean that must always be a fall


class Verdict(NamedTuple):
    stood: bool
    body: BulletRigidBodyNode  # as the simulation left it


def stands(structure: Structure) -> bool:
    if not structure.has_footing:
        return False
    # Bullet loses its grip at the very tip of a footing 200 dice long, and a safe move must be safe even there.
    return Body.of(structure).stands() or structure.balance is Balance.STEADY


@dataclass(frozen=True)
class Body:
    """A body is all that the verdict depends on: how the mass is spread, and the dice that could touch stone."""

    centre: Floats
    inertia: Floats
    dice: Floats
    stone: Floats
    pull: Pull = CALM
    lowest: float = -inf  # the centre has sunk too far below this height

    @classmethod
    def of(cls, structure: Structure) -> "Body":
        cells, weights, _ = structure.columns()
        middles = structure.level.lattice.middles(cells)
        centre = np.array(structure.centre_of_mass)
        inertia = bullet.inertia_of(middles, weights.astype(np.float64), centre)
        # Bullet's solver rocks a slender tower until it falls, however well it is balanced. Balance does
        # not depend on how high or how far out the mass lies, so the verdict draws it in to the footing.
        along_x, along_z = np.ptp(structure.footing.corners or [(0, 0)], axis=0) ** 2 / 4
        inertia = np.minimum(inertia, np.array([along_z, along_x + along_z, along_x]) + _TALLEST)
        # It also spins a long beam about its own length, unless that is made about as hard as tipping it.
        inertia = np.maximum(inertia, inertia.max() / 30)
        ground, height = structure.ground, min(centre[1], structure.resting_rows[1] + _TALLEST)
        centre[::2] += np.multiply(ground.pull, centre[1] - height)  # down the plumb line
        centre[1] = height
        lowest = height - _SUNK if ground.has_thawed else -inf
        return cls(centre, inertia, *_within_reach(middles, ground.blocks), ground.pull, lowest)

    def leaning_to(self, x: float, z: float) -> "Body":
        """Move the body's plumb line to (x, z), so as to ask how far it could lean."""
        height = self.centre[1]
        return replace(self, centre=np.array([x - self.pull[0] * height, height, z - self.pull[1] * height]))

    def stands(self) -> bool:
        return len(self.dice) > 0 and self.verdict().stood

    def verdict(self) -> Verdict:
        """Step until the body has tilted past 3 degrees, sunk, or come to rest.

        The table is left out: a long arm that it props up has still fallen.
        """
        world = bullet.new_world(self.stone, self.pull)
        body = bullet.glued_body(self.dice, self.inertia, self.centre)
        world.attach(body)

        # A wide body tips slowly, so both "at rest" and "long enough" are scaled to its slowest fall.
        slowest = bullet.GRAVITY * _FAINTEST_LEAN / (self.inertia.max() + _TALLEST**2)
        time_limit = 2 * sqrt(2 * radians(FALLEN_DEGREES) / slowest)
        ups = [bullet.up_of(body)]
        while len(ups) * _CHECK_SECONDS < time_limit:
            for _ in range(_STEPS_A_CHECK):
                world.do_physics(_STEP, 0)
            ups.append(bullet.up_of(body))
            if bullet.tilt_of(ups[-1]) > FALLEN_DEGREES or body.get_transform().get_pos()[1] < self.lowest:
                return Verdict(False, body)
            if len(ups) > 2 and _is_at_rest(ups[-3:], slowest):
                return Verdict(True, body)
        # Time enough for the slowest fall, twice over, has passed: the body is wedged and shivering.
        return Verdict(True, body)


def _is_at_rest(ups: list[Vec3], slowest: float) -> bool:
    """Tell a body at rest from one that tips. A braced body may creep, but only a tipping one gathers speed."""
    before, now = ((later - earlier).length() / _CHECK_SECONDS for earlier, later in pairwise(ups))
    return now < _CREEP and now - before < slowest * _CHECK_SECONDS


def may_stand(structure: Structure) -> bool:
    """Return False only where geometry settles it: the structure topples, and no stone could brace or catch it."""
    if structure.balance is not Balance.TOPPLE:
        return True
    if not structure.has_footing:
        return False
    body = Body.of(structure)
    row = structure.resting_rows[0]
    on_one_plane = (body.dice[:, 1] == row + 0.5).all() and (body.stone[:, 1, 1] == row).all()
    return not on_one_plane or structure.centre_of_mass[1] < row


def _within_reach(middles: Floats, blocks: Floats) -> tuple[Floats, Floats]:
    """Pick out the dice and the blocks of stone that could meet before the structure counts as fallen."""
    low, high = middles.min(axis=0), middles.max(axis=0)
    reach = 0.5 + radians(FALLEN_DEGREES) * (float(np.linalg.norm(high - low)) + 2)
    blocks = blocks[((blocks[:, 0] < high + reach) & (blocks[:, 1] > low - reach)).all(axis=1)]
    near = np.zeros(len(middles), dtype=np.bool_)
    met = np.zeros(len(blocks), dtype=np.bool_)
    for index, (block_low, block_high) in enumerate(blocks):
        touching = ((middles > block_low - reach) & (middles < block_high + reach)).all(axis=1)
        near |= touching
        met[index] = touching.any()
    return middles[near], blocks[met]
