"""A fallen structure is simulated to the end: it keeps tipping, breaks, and its dice scatter over the table."""

from typing import NamedTuple

import numpy as np
from panda3d.bullet import BulletCylinderShape, BulletPlaneShape, BulletRigidBodyNode, Y_up
from panda3d.core import Point3, TransformState, Vec3

from diedie.tower.lattice import Floats
from diedie.tower.physics import bullet
from diedie.tower.physics.verdict import Body
from diedie.tower.structure import Structure

_GIVING_WAY = 0.3  # seconds in which the verdict's own 3 degrees are shown
_BREAKING_DEGREES = 32.0
_LONGEST_TIP = 1.6  # seconds: stone may catch a structure that has already fallen
_LONGEST_SCATTER = 9.0
_LIGHTEST = 1  # Bullet would leave a weightless die hanging in the air
_HEAVIEST = 6  # Bullet's stacks jitter when weights differ more
_TABLE_THICKNESS = 2.0
_STEPS_BETWEEN_SWEEPS = 12

OUT_OF_SIGHT = -30.0  # the height at which a die that has left the table is taken out of the fall


class DiePoses(NamedTuple):
    """These say where each die is, in the order of the structure's cells. Points turn as `point @ rotation`."""

    middles: Floats
    rotations: Floats


class TableTop(NamedTuple):
    """The table is round, so dice can roll off its edge."""

    x: float
    z: float
    radius: float


class Collapse:
    """A collapse moves on a fixed step at a time. Without a `table`, it lands on an endless plane."""

    def __init__(self, structure: Structure, table: TableTop | None = None) -> None:
        cells, weights, _ = structure.columns()
        middles, centre = structure.level.lattice.middles(cells), np.array(structure.centre_of_mass)
        self.time = 0.0
        self._weights, self._middles, self._centre = weights, middles, centre
        self._dice: list[BulletRigidBodyNode] = []
        self._loose: list[BulletRigidBodyNode] = []  # those that have not dropped out of sight

        self._world = bullet.new_world(structure.ground.blocks, structure.ground.pull)
        self._world.attach(_table_body(table))

        self._body = bullet.glued_body(middles, bullet.inertia_of(middles, weights.astype(np.float64), centre), centre)
        if structure.has_footing:
            self._take_up_verdict(structure)
        self._world.attach(self._body)

    def _take_up_verdict(self, structure: Structure) -> None:
        """Go on from where the verdict stopped, so that the tower falls the way Bullet said it would."""
        centre = self._centre
        judged = Body.of(structure)
        tipped = judged.verdict().body
        pose = tipped.get_transform().compose(bullet.placed_at(centre - judged.centre))
        spin, lever = tipped.get_angular_velocity(), pose.get_pos() - tipped.get_transform().get_pos()
        self._body.set_transform(pose)
        self._body.set_angular_velocity(spin)
        self._body.set_linear_velocity(tipped.get_linear_velocity() + spin.cross(lever))

    @property
    def is_broken(self) -> bool:
        return bool(self._dice)

    @property
    def is_over(self) -> bool:
        """A collapse ends when its dice rest or its time is up, but never while a die is on its way to the floor."""
        moving = (die for die in self._loose if die.is_active())
        return self.is_broken and not any(self.time <= _LONGEST_SCATTER or _height_of(die) < 0 for die in moving)

    def step(self) -> None:
        self.time += bullet.STEP
        if self.time < _GIVING_WAY:
            return
        self._world.do_physics(bullet.STEP, 0)
        if not self.is_broken and (
            self.time > _LONGEST_TIP
            or bullet.tilt_of(bullet.up_of(self._body)) > _BREAKING_DEGREES
            or self._glued_poses().middles[:, 1].min() < 0.65
        ):
            self._break()
        if round(self.time / bullet.STEP) % _STEPS_BETWEEN_SWEEPS == 0:
            self._sweep()

    def poses(self) -> DiePoses:
        if not self.is_broken:
            return self._glued_poses()
        matrices = np.array([_matrix_of(die) for die in self._dice])
        return DiePoses(matrices[:, 3, :3], matrices[:, :3, :3])

    def body_pose(self) -> Floats:
        """Give the matrix that takes a point of the standing structure to where it is now.

        This holds until it breaks.
        """
        matrix, share = _matrix_of(self._body), min(1.0, self.time / _GIVING_WAY) ** 2
        pose = np.eye(4)
        pose[:3, :3] += share * (matrix[:3, :3] - np.eye(3))
        pose[3, :3] = self._centre + share * (matrix[3, :3] - self._centre) - self._centre @ pose[:3, :3]
        return pose

    def _glued_poses(self) -> DiePoses:
        pose = self.body_pose()
        rotation = pose[:3, :3]
        return DiePoses(self._middles @ rotation + pose[3, :3], np.broadcast_to(rotation, (len(self._middles), 3, 3)))

    def _break(self) -> None:
        pose, spin = self._body.get_transform(), self._body.get_angular_velocity()
        velocity = self._body.get_linear_velocity()
        middles = self._glued_poses().middles
        # Glue does not let go evenly. The generator is seeded, so a replay scatters the same way.
        kicks = np.random.default_rng(len(middles)).normal(0, 0.9, (len(middles), 2, 3))
        shape = bullet.box_shape(np.full(3, 0.96))
        self._world.remove(self._body)
        # Loose dice on a table would drift in the wind for ever.
        self._world.set_gravity(Vec3(0, -bullet.GRAVITY, 0))
        for middle, weight, (push, twist) in zip(middles.tolist(), self._weights.tolist(), kicks.tolist(), strict=True):
            die = BulletRigidBodyNode("die")
            die.add_shape(shape)
            die.set_mass(min(max(weight, _LIGHTEST), _HEAVIEST))
            die.set_friction(0.6)
            die.set_restitution(0.45)
            die.set_angular_damping(0.15)
            die.set_deactivation_enabled(True)
            die.set_transform(TransformState.make_pos_quat_scale(Point3(*middle), pose.get_quat(), Vec3(1)))
            die.set_linear_velocity(velocity + spin.cross(Point3(*middle) - pose.get_pos()) + Vec3(*push))
            die.set_angular_velocity(spin + Vec3(*twist) * 2)
            self._world.attach(die)
            self._dice.append(die)
        self._loose = list(self._dice)

    def _sweep(self) -> None:
        for die in [each for each in self._loose if _height_of(each) < OUT_OF_SIGHT]:
            self._world.remove(die)
            self._loose.remove(die)


def _table_body(top: TableTop | None) -> BulletRigidBodyNode:
    table = BulletRigidBodyNode("table")
    if top:
        table.add_shape(BulletCylinderShape(top.radius, _TABLE_THICKNESS, Y_up))
        table.set_transform(bullet.placed_at(np.array([top.x, -_TABLE_THICKNESS / 2, top.z])))
    else:
        table.add_shape(BulletPlaneShape(Vec3(0, 1, 0), 0))
    table.set_friction(0.8)
    table.set_restitution(0.8)
    return table


def _height_of(body: BulletRigidBodyNode) -> float:
    return body.get_transform().get_pos()[1]


def _matrix_of(body: BulletRigidBodyNode) -> Floats:
    return np.array(body.get_transform().get_mat(), dtype=np.float64)
