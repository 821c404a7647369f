"""Where the camera goes by itself: it opens on the whole level, follows the tower, and watches it fall."""

from dataclasses import replace
from math import asin, degrees

import numpy as np

from diedie.tower.lattice import Floats, Lattice, as_array
from diedie.tower.structure import Structure
from diedie.ui.scene.camera import CameraPose, OrbitCamera, corners_of
from diedie.ui.scene.finish import FLAG_HEIGHT, finish_blocks

_OUT_OF_SIGHT = 80  # rows: with a finish further up in view, the dice would be too small to aim at
_OPENING_ROWS = 11  # what is shown of such a level
_WIDEST = 1.35  # times the opening distance
_SCENERY = 16  # cells
_MOST_BLOCKS = 64  # with more, a level is framed by its bounds

OPENING_ANGLES = {Lattice.CUBE: CameraPose(yaw=24, pitch=19), Lattice.HEX: CameraPose(yaw=9, pitch=16)}


class LevelLayout:
    """Where a level's things stand on the table."""

    def __init__(self, start: Structure) -> None:
        level, floor = start.level, start.resting_rows[0]
        finish = finish_blocks(level)
        self.finish_in_sight = bool(finish[:, 0, 1].min() - floor <= _OUT_OF_SIGHT)
        if not self.finish_in_sight:
            finish[..., 1] = floor + _OPENING_ROWS
        dice = level.lattice.middles(as_array([cell for cell, _ in level.dice]))
        blocks = np.vstack([finish, [(dice.min(axis=0) - 0.5, dice.max(axis=0) + 0.5)]])
        self.low, self.high = _bounds(np.vstack([level.solid_blocks, blocks]))
        self.low[1] = 0
        # Stone far from both the start and the finish is scenery, and need not be in view.
        near, far = _bounds(blocks)
        blocks = np.vstack([np.clip(level.solid_blocks, near - _SCENERY, far + _SCENERY), blocks])
        low, high = _bounds(blocks)
        self.ruler_foot, self.ruler_top = np.array([low[0] - 2.6, 0, low[2] + 0.5]), int(high[1])
        label = 0.8 if self.finish_in_sight else 2.6  # the best height is written beside the ruler
        ruler = self.ruler_foot + np.array([(-label, low[1], 0), (-0.5, high[1] + 1, 0)])
        flag = finish[:, 1].max(axis=0) + np.array([0.6, FLAG_HEIGHT, 0])
        shown = blocks if len(blocks) <= _MOST_BLOCKS else [(low, high)]
        self.landmarks = np.vstack([*(corners_of(*block) for block in shown), ruler, flag])


def _bounds(blocks: Floats) -> tuple[Floats, Floats]:
    return blocks[:, 0].min(axis=0), blocks[:, 1].max(axis=0)


class AutoCamera:
    """Sends the camera to frame the level and its tower, until the player steers it."""

    def __init__(self, camera: OrbitCamera, layout: LevelLayout, lattice: Lattice) -> None:
        self.is_steered = False  # the player has moved the camera, so it keeps their angle and distance
        self._camera, self._landmarks, self._is_wall = camera, layout.landmarks, lattice is Lattice.HEX
        self._angles = OPENING_ANGLES[lattice]
        self.let_go()

    def let_go(self) -> None:
        """Take the camera back from the player."""
        self.is_steered = False
        whole_turns = 360 * round(self._camera.goal.yaw / 360)
        self._opening = replace(self._angles, yaw=whole_turns + self._angles.yaw)

    def follow(self, low: Floats, high: Floats, newest: Floats) -> None:
        """Keep the level and the tower between these corners in view while they fit, then the newest dice."""
        camera = self._camera
        if not self.is_steered:
            points = np.vstack([self._landmarks, corners_of(low + 0.5, high - 0.5)])
            goal = camera.framing(points, self._opening)
            if not self._is_wall:
                # From level with the top of the tower, its upper faces could not be pointed at.
                rise = min(max((high[1] - goal.target[1]) / goal.distance + 0.16, 0), 0.55)
                goal = camera.framing(points, replace(goal, pitch=max(goal.pitch, degrees(asin(rise)))))
            widest = camera.framing(self._landmarks, self._opening).distance * _WIDEST
            if goal.distance > widest:
                x, _, z = newest.mean(axis=0)
                goal = replace(
                    self._opening, target=(x / 2 + goal.target[0] / 2, high[1] - widest / 6, z), distance=widest
                )
            camera.send(goal)
        camera.keep_in_view(newest)

    def watch_fall(self, structure: Structure, top: Floats) -> None:
        x, y, z = structure.centre_of_mass
        lean = np.array([x, z]) - np.mean(structure.footing.corners, axis=0)
        across, along = lean / (np.linalg.norm(lean) or 1) * (y + 2)
        landing = np.array([x + across, 0, z + along])
        points = np.vstack([self._landmarks, corners_of(landing - (2, 0, 2), landing + 2), top])
        self._camera.send(self._camera.framing(points, replace(self._camera.goal, pitch=24)))
