"""The camera circles a point, and eases towards wherever it has been sent."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import asin, cos, degrees, exp, radians, sin, tan

import numpy as np
from panda3d.core import Camera, NodePath, PerspectiveLens, Point3, Vec3

from diedie.tower.lattice import Floats
from diedie.ui.input.aiming import Ray
from diedie.ui.toolkit.geometry2d import Point2D, Rect

AT_ONCE = 10.0  # seconds, in which anything that eases has arrived
SQUARE = 0.72  # half the side of the square that a die covers on screen, from any angle

_FIELD = radians(36)  # from top to bottom
_EASING = 9.0  # a second
_LOWEST_EYE = 0.7
_NEAREST, _FARTHEST = 5.0, 2500.0


@dataclass(frozen=True)
class CameraPose:
    """Holds the point that the camera looks at, and the angles and distance that it looks from."""

    target: tuple[float, ...] = (0.0, 0.0, 0.0)
    yaw: float = 0.0  # degrees
    pitch: float = 20.0
    distance: float = 20.0

    @cached_property
    def axes(self) -> Floats:
        """Return the camera's right, up and forward directions, as rows."""
        yaw, pitch = radians(self.yaw), radians(self.pitch)
        right, up = (cos(yaw), 0, sin(yaw)), (-sin(yaw) * sin(pitch), cos(pitch), cos(yaw) * sin(pitch))
        return np.array([right, up, (-sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch))])

    @cached_property
    def eye(self) -> Floats:
        eye: Floats = self.target - self.axes[2] * self.distance
        return eye

    def above_table(self) -> "CameraPose":
        distance = min(max(self.distance, _NEAREST), _FARTHEST)
        lowest = degrees(asin(min(1.0, max(-1.0, (_LOWEST_EYE - self.target[1]) / distance))))
        return replace(self, distance=distance, pitch=min(max(self.pitch, lowest, -40.0), 85.0))

    def towards(self, goal: "CameraPose", share: float) -> "CameraPose":
        here, there = (np.array([*pose.target, pose.yaw, pose.pitch, pose.distance]) for pose in (self, goal))
        if np.abs(there - here).max() < 0.004:
            return goal
        *target, yaw, pitch, distance = (here + (there - here) * share).tolist()
        return CameraPose(tuple(target), yaw, pitch, distance).above_table()


class OrbitCamera:
    """Eases its pose towards a goal, and maps between the world and the screen, in the units of `fit_window`."""

    def __init__(self, camera: "NodePath[Camera]") -> None:
        self.pose = self.goal = CameraPose()
        self._node, self._lens = camera, PerspectiveLens()
        camera.node().set_lens(self._lens)
        self.whole = self.clear = Rect(0, 0, 1, 1)
        self._focal = 1.0

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        """The target is shown in the middle of `clear`, the part that the interface leaves free."""
        self.whole, self.clear = whole, clear
        self._focal = whole.height / 2 / tan(_FIELD / 2)
        self._lens.set_film_size(whole.width, whole.height)
        self._lens.set_focal_length(self._focal)
        self._lens.set_film_offset(whole.middle[0] - clear.middle[0], clear.middle[1] - whole.middle[1])

    @property
    def die_size(self) -> float:
        """Return the size on screen of a die at the camera's target."""
        return self._focal / self.pose.distance

    def distance_for(self, die_size: float) -> float:
        return self._focal / die_size

    def send(self, goal: CameraPose, at_once: bool = False) -> None:
        self.goal = goal.above_table()
        if at_once:
            self.pose = self.goal

    def unwind(self, yaw: float) -> None:
        """Take whole turns off the camera's yaw, which cannot be seen, so that it goes the short way to `yaw`."""
        turns = 360 * round((self.pose.yaw - yaw) / 360)
        self.pose, self.goal = (replace(pose, yaw=pose.yaw - turns) for pose in (self.pose, self.goal))

    def turn(self, yaw: float, pitch: float) -> None:
        self.send(replace(self.goal, yaw=self.goal.yaw + yaw, pitch=self.goal.pitch + pitch))

    def zoom(self, factor: float) -> None:
        self.send(replace(self.goal, distance=self.goal.distance * factor))

    def framing(self, points: Floats, pose: CameraPose) -> CameraPose:
        """Return the nearest pose, at the same angles, that has all the points in view."""
        axes, slopes = pose.axes, self._slopes()
        seen = points @ axes.T
        # Where the four sides of the view touch the points, measured at depth zero.
        high = (seen[:, :2] - seen[:, 2:] * slopes).max(axis=0)
        low = (seen[:, :2] + seen[:, 2:] * slopes).min(axis=0)
        depth = (seen[:, 2].min() + seen[:, 2].max()) / 2
        target = np.array([*(high + low) / 2, depth]) @ axes
        return replace(pose, target=tuple(target.tolist()), distance=float(((high - low) / 2 / slopes).max() + depth))

    def _overflow(self, points: Floats) -> Floats:
        """Return how far the goal's target must move for these points to be clear of the panels."""
        axes = self.goal.axes
        seen = (points - self.goal.eye) @ axes.T
        room = np.maximum(seen[:, 2:], 1) * self._slopes()
        beyond = seen[:, :2] - np.clip(seen[:, :2], -room, room)
        shift: Floats = (beyond.max(axis=0, initial=0) + beyond.min(axis=0, initial=0)) @ axes[:2]
        return shift

    def keep_in_view(self, points: Floats) -> None:
        self.send(replace(self.goal, target=tuple((self.goal.target + self._overflow(points)).tolist())))

    def can_hold(self, points: Floats) -> bool:
        """Say whether sliding the camera, without moving it back, could show all these points clear of the panels."""
        framing = self.framing(points, self.goal)
        return bool((framing.eye - self.goal.eye) @ self.goal.axes[2] >= 0)

    def ease(self, seconds: float) -> None:
        if self.pose != self.goal:
            self.pose = self.goal if seconds >= AT_ONCE else self.pose.towards(self.goal, 1 - exp(-_EASING * seconds))

    def place_camera(self) -> None:
        self._lens.set_near_far(self.pose.distance / 30, self.pose.distance * 8 + 400)
        self._node.set_pos(*self.pose.eye.tolist())
        self._node.look_at(Point3(*self.pose.target), Vec3(0, 1, 0))

    def ray_through(self, spot: Point2D) -> Ray:
        x, y = self.clear.middle
        way = np.array([spot[0] - x, y - spot[1], self._focal]) @ self.pose.axes
        return Ray(tuple(self.pose.eye.tolist()), tuple((way / np.linalg.norm(way)).tolist()))

    def on_screen(self, point: Floats) -> Point2D:
        right, up, depth = (self.pose.axes @ (point - self.pose.eye)).tolist()
        x, y = self.clear.middle
        return x + right * self._focal / max(depth, 0.01), y - up * self._focal / max(depth, 0.01)

    def squares_on_screen(self, middles: Floats, pose: CameraPose | None = None) -> Floats:
        """Return a row for a die at each of these middles: its x and y on screen, and half its size there."""
        pose = pose or self.pose
        right, up, depth = pose.axes @ (middles - pose.eye).T
        size, (x, y) = self._focal / np.maximum(depth, 0.01), self.clear.middle
        return np.stack([x + right * size, y - up * size, SQUARE * size], axis=1)

    def _slopes(self) -> Floats:
        return np.array([side / 2 / self._focal for side in (self.clear.width, self.clear.height)])


def corners_of(low: Floats, high: Floats) -> Floats:
    return np.array(list(product(*zip(low, high, strict=True))))
