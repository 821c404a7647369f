"""Frames a level without the player's help: the camera opens on all of it, closes in, and follows the tower."""

from collections.abc import Callable
from dataclasses import replace
from math import asin, degrees

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.lattice import Box, Floats, Lattice, as_array
from diedie.tower.level import Level, Luck
from diedie.tower.players.distances import straight_distances
from diedie.tower.players.goals import next_goal
from diedie.tower.structure import Structure
from diedie.ui.scene.camera.orbit import SQUARE, CameraPose, OrbitCamera, corners_of
from diedie.ui.scene.terrain.finish import (
    CREST_HEIGHT,
    RING_RADIUS,
    finish_blocks,
    finish_over,
    has_scenery,
    is_a_ring,
    top_of,
)

_OUT_OF_SIGHT = 80  # rows: with a finish further up in view, the dice would be too small to aim at
_OPENING_ROWS = 11  # what is shown of such a level
# Of the window's height: the least size of a die at the building front, once closed in. A wall needs its width in view.
_DIE_SHARE, _BRICK_SHARE = 57 / 720, 47 / 720
_SMALL_DIE_SHARE = 36 / 720  # the same where the whole tower is worth smaller dice: in a wall, or where any may pay
_HEADROOM = 3  # rows in view above the starting dice, where there is no finish
_LEAST_ACROSS = 9  # dice, where large text leaves a narrow view
_LEAST_OVERLOOK = 19  # degrees: from lower, the top faces at the building front are too thin to point at
_FRONT_CELLS = 3  # the open cells nearest the finish that make the building front
_VIEW_MARGIN = 2.4  # cells in view round it
_LOOK_AHEAD, _GLASS_IN_REACH = 5.0, 8.0  # cells
_TURNS = [side * angle for angle in range(0, 181, 30) for side in (1, -1)]  # tried in turn, to see a hidden cell
_SCENERY, _RULER_GAP = 16, 1.3  # cells
_MOST_BLOCKS = 64  # with more, a level is framed by its bounds

OPENING_ANGLES = {Lattice.CUBE: CameraPose(yaw=24, pitch=19), Lattice.HEX: CameraPose(yaw=9, pitch=16)}
# Every cell of a puzzle matters, so depth must be plain, and a wall seen nearly square on.
PUZZLE_ANGLES = {Lattice.CUBE: CameraPose(yaw=28, pitch=30), Lattice.HEX: CameraPose(yaw=6, pitch=11)}


class LevelLayout:
    """Works out a level's bounds, where its ruler stands, and the points that the opening view must show."""

    def __init__(self, start: Structure) -> None:
        level, floor = start.level, start.resting_rows[0]
        finish, self.has_ruler = finish_blocks(level), has_scenery(level)
        self.angles = (PUZZLE_ANGLES if level.luck is Luck.WORST else OPENING_ANGLES)[level.lattice]
        self.finish_in_sight = bool(finish[:, 0, 1].min(initial=np.inf) - floor <= _OUT_OF_SIGHT)
        self._has_ring = self.finish_in_sight and is_a_ring(finish)
        if not self.finish_in_sight:
            finish[..., 1] = floor + _OPENING_ROWS
        dice = level.lattice.middles(as_array([cell for cell, _ in level.dice]))
        gems = level.blocks_of(Box(gem, gem) for gem in level.gems)
        blocks = np.vstack([finish, gems, [(dice.min(axis=0) - 0.5, dice.max(axis=0) + 0.5)]])
        terrain = np.vstack([level.solid_blocks, level.blocks_of(level.glass)])
        self.low, self.high = _bounds(np.vstack([terrain, blocks]))
        self.low[1] = 0
        # Stone far from both the start and the finish is scenery, and need not be in view.
        near, far = _bounds(blocks)
        blocks = np.vstack([np.clip(terrain, near - _SCENERY, far + _SCENERY), blocks])
        low, high = _bounds(blocks)
        self._outline, self._blocks = corners_of(low, high), blocks
        self.ruler_foot, self.ruler_top = self.ruler_foot_at(self.angles, dice), int(high[1])
        # In Endless the best height is written beside the ruler.
        label = 2.6 if level.goal.has_finish and not self.finish_in_sight else 0.8
        ruler = self.ruler_foot + np.array([(-label, low[1], 0), (-0.5, high[1] + 1, 0)])
        if level.goal.has_finish:
            top = finish[:, 1].max(axis=0) + np.array([0.6, CREST_HEIGHT, 0])
        else:
            top = _room_round(dice.min(axis=0) - 1, dice.max(axis=0) + np.array([1, _HEADROOM, 1]), level.lattice)
        shown = blocks if len(blocks) <= _MOST_BLOCKS else [(low, high)]
        # A puzzle is small, and would otherwise fill the view without the cells round its dice.
        below, above = ((1.6, 1, 0.5), (1.6, 2.4, 0.5)) if level.lattice is Lattice.HEX else ((1, 1, 1), (1, 1.6, 1))
        extras = [ruler, top] if self.has_ruler else [corners_of(dice.min(axis=0) - below, dice.max(axis=0) + above)]
        self.landmarks = np.vstack([*(corners_of(*block) for block in shown), *extras])

    def ruler_foot_at(self, pose: CameraPose, dice: Floats) -> Floats:
        """Place the ruler left of everything, and as far from the camera as the tower's top, so that it reads true."""
        right, top = pose.axes[0], top_of(dice) * (1, 0, 1)
        leftmost = min(self._left_of(dice, right), (self._outline @ right).min())
        foot: Floats = top + right * (leftmost - _RULER_GAP - top @ right)
        return foot

    def ruler_foot_in_view(self, camera: OrbitCamera, dice: Floats, rows: int) -> Floats | None:
        """Place the ruler clear of the panels, or return None if the stone or the dice leave no room for it."""
        right, clear = camera.pose.axes[0], camera.clear
        foot, rise = self.ruler_foot_at(camera.pose, dice), np.linspace((0, 0, 0), (0, rows, 0), 24)
        x, y, half = camera.squares_on_screen(foot + rise).T
        is_level_with_panels = (y > 0) & (y < camera.whole.height)
        die_size = half / SQUARE
        shift = ((clear.x - x) / die_size + 0.3)[is_level_with_panels].max(initial=0)
        if not shift:
            return foot
        foot = foot + right * shift
        leftmost = min((self._blocks * right).min(axis=1).sum(axis=1).min(), self._left_of(dice, right) - 0.6)
        return foot if foot @ right + 0.5 < leftmost else None

    def _left_of(self, dice: Floats, right: Floats) -> float:
        """Return how far along `right` the dice begin, or the ring that hangs over them."""
        ring = top_of(dice) @ right - RING_RADIUS if self._has_ring else np.inf
        return float(min((dice @ right).min() - 0.7, ring))


def building_front(structure: Structure) -> Floats:
    """Return the point where building goes on: the middle of a few open cells nearest the next goal."""
    cells = as_array(sorted(structure.open) or sorted(structure.dice))
    distances = straight_distances(next_goal(structure), cells)
    first = cells[distances.argmin()]
    nearest = np.argsort(distances + np.abs(cells - first).sum(axis=1) / 2, kind="stable")[:_FRONT_CELLS]
    front: Floats = structure.level.lattice.middles(cells[nearest]).mean(axis=0)
    return front


def _points_to_show(structure: Structure) -> Floats:
    """Return points that must be seen: the gems if several are left, and the stone if a thaw or gust is a danger."""
    level, ground = structure.level, structure.ground
    gems = level.lattice.middles(as_array(structure.gems_left if structure.gems_left[1:] else []))
    changes = filter(None, (structure.after_next_thaw, structure.after_next_gust))
    is_unready = any(later.balance is not Balance.STEADY for later in changes)
    return np.vstack([gems - 1, gems + 1, *ground.blocks[: _MOST_BLOCKS * is_unready]])


def _goal_points(structure: Structure) -> Floats:
    """Return points that hold the finish and the gems that are left."""
    middles = structure.level.lattice.middles
    finish = finish_over(structure.level, middles(as_array(list(structure.dice))))
    gems = middles(as_array(structure.gems_left))
    return np.vstack([corners_of(*_bounds(finish)), gems - 0.5, gems + 0.5])


def _end_nearest(front: Floats, level: Level) -> Floats:
    ends = (
        finish_blocks(level).mean(axis=1) if level.finish else np.array([(front[0], level.goal_height + 1, front[2])])
    )
    end: Floats = ends[np.linalg.norm(ends - front, axis=1).argmin()]
    return end


def _ahead_of(front: Floats, end: Floats) -> Floats:
    """Return a point a little way from the front towards the finish, which matters more than the tower's foot."""
    way = end - front
    ahead: Floats = front + way * min(1.0, _LOOK_AHEAD / max(float(np.linalg.norm(way)), 1e-9))
    return ahead


def _room_round(low: Floats, high: Floats, lattice: Lattice) -> Floats:
    """Return the corners of a box that holds the cells whose middles lie between these corners."""
    reach = np.array([0.5, 0.5, -0.5 if lattice is Lattice.HEX else 0.5])  # a wall has no cells in front or behind
    return corners_of(low - reach, high + reach)


def _bounds(blocks: Floats) -> tuple[Floats, Floats]:
    return blocks[:, 0].min(axis=0), blocks[:, 1].max(axis=0)


class AutoCamera:
    """Sends the camera to frame the level and its tower, until the player steers it."""

    def __init__(self, camera: OrbitCamera, layout: LevelLayout, lattice: Lattice) -> None:
        self.is_steered = False  # the player has moved the camera, so it keeps their angle and distance
        self._camera, self._landmarks, self._is_wall = camera, layout.landmarks, lattice is Lattice.HEX
        self._angles, self._front = layout.angles, np.zeros(3)
        self.reset()

    def reset(self) -> None:
        """Take the camera back from the player, and return to the opening angles."""
        self.is_steered = self.is_close = False
        whole_turns = 360 * round(self._camera.goal.yaw / 360)
        self._opening = replace(self._angles, yaw=whole_turns + self._angles.yaw)

    def follow(self, structure: Structure, low: Floats, high: Floats, newest: Floats) -> None:
        """Show the level and the tower between these corners or, once `is_close`, as much as large dice allow."""
        camera = self._camera
        if not self.is_steered:
            has_finish, lattice = structure.level.goal.has_finish, structure.level.lattice
            tower = corners_of(low, high) if has_finish else _room_round(low, high, lattice)
            points = np.vstack([self._landmarks, tower])
            goal = camera.framing(points, self._opening)
            if not self._is_wall:
                # From level with the top of the tower, its upper faces could not be pointed at.
                rise = min(max((high[1] - goal.target[1]) / goal.distance + 0.16, 0), 0.55)
                goal = camera.framing(points, replace(goal, pitch=max(goal.pitch, degrees(asin(rise)))))
            if not has_finish and structure.level.luck is not Luck.WORST:
                # A player who turns the view keeps its distance, so it must leave the tower room to grow.
                goal = replace(goal, distance=max(goal.distance, camera.distance_for(_DIE_SHARE * camera.whole.height)))
            camera.send(goal)
            if self.is_close and has_finish:
                self._show_front(structure, low, high)
            elif self.is_close:
                self._show_whole_tower(tower, newest.mean(axis=0))
        elif not structure.level.goal.has_finish:
            self._slide_to_hold(structure)
        # A puzzle's view, or one that the player has set, slides only for new dice that are really out of it.
        margin = 0 if self.is_steered or structure.level.luck is Luck.WORST else 1
        camera.keep_in_view(corners_of(newest.min(axis=0) - margin, newest.max(axis=0) + margin))
        if self.is_close and margin and structure.level.goal.has_finish:
            camera.keep_in_view(corners_of(self._front - 0.5, self._front + 0.5))

    def turn_to_see(self, middle: Floats, is_seen_from: Callable[[Floats], bool]) -> None:
        """Turn the camera as little as will show this point. A view that the player has set is only slid."""
        camera = self._camera
        camera.keep_in_view(corners_of(middle - 1, middle + 1))
        if self.is_steered or self._is_wall:
            return
        poses = (
            replace(camera.goal, yaw=camera.goal.yaw + turn, pitch=pitch)
            for pitch in (camera.goal.pitch, 50, 0)
            for turn in _TURNS
        )
        if pose := next((each for each in poses if is_seen_from(each.above_table().eye)), None):
            self._opening = replace(self._opening, yaw=pose.yaw)
            camera.send(pose)
            camera.keep_in_view(corners_of(middle - 1, middle + 1))

    def _show_front(self, structure: Structure, low: Floats, high: Floats) -> None:
        self._front = front = building_front(structure)
        tower = corners_of(low * (1, 1, 0), high * (1, 1, 0)) if self._is_wall else corners_of(low, high)
        glass = structure.level.lattice.middles(structure.level.glass_array)
        near = glass[np.linalg.norm(glass - front, axis=1) < _GLASS_IN_REACH]
        needed, goals = _points_to_show(structure), _goal_points(structure)
        # The most that can be shown is tried first. A puzzle's whole view already has large dice.
        choices = [np.vstack([needed, near, goals]), np.vstack([needed, near])] * (
            structure.level.luck is not Luck.WORST
        )
        if any(self._show_all(points, tower, front) for points in (*choices, needed)):
            return
        end = _end_nearest(front, next_goal(structure))
        self._close_in(front, np.vstack([tower, near - 0.5, near + 0.5]), _ahead_of(front, end))
        # The finish comes into view too, if no die or melting ice need leave it for that.
        with_finish = np.vstack([corners_of(low + 1, high - 1), near, end - (0, 0.7, 0)])
        if not structure.ground.next_thaw and self._camera.can_hold(with_finish):
            self._camera.keep_in_view(with_finish)

    def _show_whole_tower(self, tower: Floats, newest: Floats) -> None:
        """Keep every die in view, since any may pay. If they would be too small, show those round the newest."""
        camera = self._camera
        nearest, furthest = (
            camera.distance_for(share * camera.whole.height) for share in (_DIE_SHARE, _SMALL_DIE_SHARE)
        )
        if camera.goal.distance <= nearest:
            return
        goal = camera.framing(tower, camera.goal)
        camera.send(replace(goal, distance=min(max(goal.distance, nearest), furthest)))
        camera.keep_in_view(corners_of(newest - 1, newest + 1))

    def _slide_to_hold(self, structure: Structure) -> None:
        """Slide the player's view to hold every die and open cell, unless they have zoomed in too far for that."""
        middles = structure.level.lattice.middles(as_array([*structure.dice.keys(), *structure.open.keys()]))
        if self._camera.can_hold(middles):
            self._camera.keep_in_view(middles)

    def _show_all(self, points: Floats, tower: Floats, front: Floats) -> bool:
        """Frame the points with the tower if its dice stay large enough to aim at, and return whether that was done."""
        if not len(points):
            return False
        camera = self._camera
        points = np.vstack([points, tower])
        goal = camera.framing(points, camera.goal)
        goal = camera.framing(points, replace(goal, pitch=goal.pitch + self._pitch_lacking(goal, front)))
        least = _SMALL_DIE_SHARE if self._is_wall else _BRICK_SHARE
        nearest, furthest = (camera.distance_for(share * camera.whole.height) for share in (_DIE_SHARE, least))
        goal = replace(goal, distance=max(goal.distance, min(nearest, camera.goal.distance)))
        if fits := bool((front - goal.eye) @ goal.axes[2] <= furthest):
            camera.send(goal)
        return fits

    def _close_in(self, front: Floats, tower: Floats, ahead: Floats) -> None:
        camera, goal = self._camera, self._camera.goal
        size = (_BRICK_SHARE if self._is_wall else _DIE_SHARE) * camera.whole.height
        distance = camera.distance_for(min(size, camera.clear.width / _LEAST_ACROSS))
        depth = (front - goal.eye) @ goal.axes[2]
        if depth > distance:
            target = goal.target + (depth - goal.distance) * goal.axes[2]
            camera.send(replace(goal, target=tuple(target.tolist()), distance=distance))
            camera.keep_in_view(tower)
            camera.keep_in_view(ahead[None])
            camera.keep_in_view(corners_of(front - _VIEW_MARGIN, front + _VIEW_MARGIN))
        camera.turn(0, self._pitch_lacking(camera.goal, front))

    def _pitch_lacking(self, pose: CameraPose, front: Floats) -> float:
        """Return by how many degrees the camera must rise to look down on the building front."""
        way = pose.eye - front
        return 0.0 if self._is_wall else max(0.0, _LEAST_OVERLOOK - degrees(asin(way[1] / np.linalg.norm(way))))
