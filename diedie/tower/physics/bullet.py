"""The verdict and the collapse share these calls to Bullet.

Only vectors and matrices pass through here: Ursina changes what Panda3D's angles mean.
"""

from math import atan2, degrees, hypot

import numpy as np
from panda3d.bullet import BulletBoxShape, BulletRigidBodyNode, BulletWorld
from panda3d.core import ConfigVariableInt, Point3, TransformState, Vec3

from diedie.tower.lattice import Floats
from diedie.tower.level import Pull

STEP = 1 / 120
GRAVITY = 30.0
# Narrower than a cell, so a die beside the stone cannot hang on its edge.
DIE_SIZE = np.array([0.98, 1.0, 0.98])

ConfigVariableInt("bullet-solver-iterations").set_value(30)


def new_world(stone: Floats, pull: Pull) -> BulletWorld:
    """Make a world that holds these blocks of stone, and whose gravity leans with the wind."""
    # Panda3D keeps every pose ever made until it is told to sweep up, which only a window does by itself.
    TransformState.garbage_collect()
    world = BulletWorld()
    world.set_gravity(Vec3(pull[0], -1, pull[1]) * GRAVITY)
    for low, high in stone:
        block = BulletRigidBodyNode("stone")
        block.add_shape(box_shape(high - low))
        block.set_transform(placed_at((low + high) / 2))
        block.set_friction(1.0)
        world.attach(block)
    return world


def box_shape(size: Floats) -> BulletBoxShape:
    shape = BulletBoxShape(Vec3(*(size / 2).tolist()))
    shape.set_margin(0.001)
    return shape


def placed_at(point: Floats) -> TransformState:
    return TransformState.make_pos(Point3(*point.tolist()))


def glued_body(middles: Floats, inertia: Floats, centre: Floats) -> BulletRigidBodyNode:
    """Make one rigid body of unit mass with its origin at `centre`, solid where `middles` has a die."""
    body = BulletRigidBodyNode("structure")
    for middle, size in _bars(middles):
        body.add_shape(box_shape(size), placed_at(middle - centre))
    body.set_mass(1.0)
    body.set_inertia(Vec3(*inertia.tolist()))
    body.set_friction(1.0)
    body.set_deactivation_enabled(False)
    body.set_transform(placed_at(centre))
    return body


def inertia_of(middles: Floats, weights: Floats, centre: Floats) -> Floats:
    """Find the moment of inertia about each axis through `centre`, for a body of unit mass."""
    spread = np.average((middles - centre) ** 2, axis=0, weights=weights) + 1 / 12
    inertia: Floats = spread.sum() - spread
    return inertia


def up_of(body: BulletRigidBodyNode) -> Vec3:
    return Vec3(body.get_transform().get_mat().get_row3(1))


def tilt_of(up: Vec3) -> float:
    """Measure the degrees by which `up` leans from the vertical."""
    return degrees(atan2(hypot(up[0], up[2]), up[1]))


def _bars(middles: Floats) -> list[tuple[Floats, Floats]]:
    """Merge each unbroken row of dice into one box, since Bullet's work grows with the boxes."""
    ordered = middles[np.lexsort(middles.T)]
    breaks = np.flatnonzero((np.diff(ordered, axis=0) != (1, 0, 0)).any(axis=1)) + 1
    firsts, lasts = ordered[np.r_[0, breaks]], ordered[np.r_[breaks - 1, -1]]
    return list(zip((firsts + lasts) / 2, lasts - firsts + DIE_SIZE, strict=True))
