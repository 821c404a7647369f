"""Moves the camera at the end of a game. A shot gives a pose for every frame until it is over."""

from dataclasses import replace
from math import atan2, degrees, exp, pi, sin
from typing import Protocol

import numpy as np

from diedie.tower.lattice import Floats, Lattice
from diedie.tower.structure import Structure
from diedie.ui.scene.camera.orbit import CameraPose, OrbitCamera, corners_of
from diedie.ui.scene.tower.strain import Hinge

_LARGEST_DIE = 0.09  # of the window's height
_COMING_TO_REST = 1.0  # seconds after a shot, since the camera lags behind it
_FALL_PITCHES = 12, 28  # low while it tips, and then from above the rubble
_MOST_FALL_TURN = 35  # degrees, towards a view from the side
_MAY_LEAVE_VIEW = 6  # per cent of the dice, on each side, that may roll out of view
_BEFORE_THE_TURN = 0.9  # seconds in which the light is watched
_WALL_SWING = 32  # degrees: a wall seen edge on is nothing to look at


class Shot(Protocol):
    seconds: float
    easing: float  # a second

    def pose_at(self, age: float, dice: Floats) -> CameraPose: ...


class FallShot:
    """Watches the tower tip from close by and from the side, then draws back to show the dice on the table."""

    seconds, easing = 6.5, 2.6

    def __init__(self, camera: OrbitCamera, structure: Structure) -> None:
        self._camera, self._yaw = camera, camera.goal.yaw
        hinge = Hinge.of(structure)
        self._foot = hinge.ends.mean(axis=0) if hinge else np.array(structure.centre_of_mass)
        if hinge and structure.level.lattice is Lattice.CUBE:
            turn = (degrees(atan2(hinge.outward[2], hinge.outward[0])) - self._yaw + 90) % 180 - 90
            # Not quite square on, or the dice would lose their depth.
            self._yaw += float(np.clip(turn - np.sign(turn) * 18, -_MOST_FALL_TURN, _MOST_FALL_TURN))

    def pose_at(self, age: float, dice: Floats) -> CameraPose:
        share = float(np.interp(age, (1.6, 3.8), (0, 1)))
        low, high = np.percentile(dice, [_MAY_LEAVE_VIEW * share, 100 - _MAY_LEAVE_VIEW * share], axis=0)
        pitch = _FALL_PITCHES[0] + (_FALL_PITCHES[1] - _FALL_PITCHES[0]) * share
        points = np.vstack([corners_of(low - 1.2, high + 1.2), corners_of(self._foot - 1, self._foot + 1)])
        return _framing(self._camera, points, CameraPose(yaw=self._yaw, pitch=pitch))


class WinShot:
    """Shows the whole tower, and then goes once round it."""

    seconds, easing = 7.0, 4.0

    def __init__(self, camera: OrbitCamera, dice: Floats, lattice: Lattice) -> None:
        self._is_wall, angles = lattice is Lattice.HEX, CameraPose(yaw=camera.goal.yaw, pitch=18)
        low, high = dice.min(axis=0) - 1, dice.max(axis=0) + np.array([1, 1.6, 1])
        middle, points = (low + high) / 2, corners_of(low, high)
        # Far enough back for every angle on the way, so that it turns without drawing in and out.
        turns = (-_WALL_SWING, 0, _WALL_SWING) if self._is_wall else range(0, 180, 30)
        poses = (replace(angles, yaw=angles.yaw + turn) for turn in turns)
        distance = max(_framing(camera, points, each).distance for each in poses)
        self._pose = replace(angles, target=tuple(middle.tolist()), distance=1.06 * distance)

    def pose_at(self, age: float, dice: Floats) -> CameraPose:
        share = float(np.interp(age, (_BEFORE_THE_TURN, self.seconds), (0, 1)))
        share = share * share * (3 - 2 * share)
        turn = _WALL_SWING * sin(2 * pi * share) if self._is_wall else 360 * share
        return replace(self._pose, yaw=self._pose.yaw + turn)


class ShotPlayer:
    """Moves the camera through one shot at a time, and stops as soon as the player steers."""

    def __init__(self, camera: OrbitCamera) -> None:
        self._camera, self._age = camera, 0.0
        self._shot: Shot | None = None
        self._view_before: CameraPose | None = None

    def start(self, shot: Shot) -> None:
        self._shot, self._age, self._view_before = shot, 0.0, self._camera.goal

    def stop(self) -> None:
        if self._view_before:
            self._camera.unwind(self._view_before.yaw)
        self._shot = self._view_before = None

    def go_back(self) -> None:
        """Return to the view from before the shot, unless the player has chosen another since."""
        view = self._view_before
        self.stop()
        if view:
            self._camera.send(view)

    def advance(self, seconds: float, dice: Floats, reduced_motion: bool) -> None:
        if not (shot := self._shot):
            return
        camera = self._camera
        self._age = shot.seconds if reduced_motion else self._age + seconds
        share = 1.0 if reduced_motion else 1 - exp(-shot.easing * seconds)
        camera.send(camera.goal.towards(shot.pose_at(self._age, dice).above_table(), share))
        if reduced_motion or self._age > shot.seconds + _COMING_TO_REST:
            self._shot = None


def _framing(camera: OrbitCamera, points: Floats, angles: CameraPose) -> CameraPose:
    pose = camera.framing(points, angles)
    return replace(pose, distance=max(pose.distance, camera.distance_for(_LARGEST_DIE * camera.whole.height)))
