"""A level on the table: its scenery, its tower and the camera that follows it."""

from dataclasses import replace
from math import asin, degrees

import numpy as np
from panda3d.core import NodePath

from diedie.profile.settings import Quality
from diedie.tower.lattice import Floats, Lattice, as_array
from diedie.tower.rules import Game, Outcome, Turn
from diedie.tower.structure import Structure
from diedie.ui import assets
from diedie.ui.flat import Rect
from diedie.ui.scene.confetti import Confetti
from diedie.ui.scene.finish import FLAG_HEIGHT, build_finish, build_ruler, finish_blocks
from diedie.ui.scene.markers import Markers
from diedie.ui.scene.orbit import Orbit, Pose, corners_of
from diedie.ui.scene.plumb import Plumb
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.stone import Stone
from diedie.ui.scene.tower import Tower
from diedie.ui.sound import Sounds
from diedie.ui.theme import Palette

_NEAR_MISS = 0.15  # a margin below this creaks
_OUT_OF_SIGHT = 80  # rows: a finish further up would leave the dice too small to aim at
_OPENING_ROWS = 11  # what is shown of such a level


class LevelView:
    def __init__(self, stage: Stage, orbit: Orbit, palette: Palette, start: Structure, sounds: Sounds | None) -> None:
        level = self.level = start.level
        self.orbit, self._stage, self._palette, self._sounds = orbit, stage, palette, sounds
        self.is_steered = False  # the player has moved the camera, so it keeps their angle and distance
        self.best_height = 0
        self._solids: NodePath = stage.root.attach_new_node("level")
        self._trim, self._glowing = stage.layer("trim", glow=0.45), stage.layer("glowing", glow=0.6)
        shape = assets.model("die" if stage.quality is Quality.HIGH else "cube")
        self.stone = Stone(self._solids, level, palette.stone)
        self.tower = Tower(self._solids, shape, start, sounds)
        self.markers = Markers(self._glowing, level.lattice)
        self.plumb = Plumb(self._glowing, start)
        self._confetti = Confetti(self._glowing)
        self._ending: Game | None = None
        self._ruler: NodePath | None = None
        self._ruled: object = None
        self._seen_from: object = None
        self._opening = Pose()
        build_finish(self._trim, level)

        finish = finish_blocks(level)
        self._finish_in_sight = finish[:, 0, 1].min() - start.resting_rows[0] <= _OUT_OF_SIGHT
        if not self._finish_in_sight:
            finish[..., 1] = start.resting_rows[0] + _OPENING_ROWS
        corners = np.vstack([level.stone_blocks.reshape(-1, 3), finish.reshape(-1, 3)])
        self._low, self._high = corners.min(axis=0), corners.max(axis=0)
        self._low[1] = 0
        self._ruler_foot = np.array([self._low[0] - 2.6, 0, self._low[2] + 0.5])
        flag = finish[:, 1].max(axis=0) + np.array([0.6, FLAG_HEIGHT, 0])
        ruler = [self._ruler_foot - (0.8, 0, 0), self._ruler_foot + np.array([-0.5, self._high[1] + 1, 0])]
        blocks = [*level.stone_blocks[:64], *finish[:64]]
        self._landmarks = np.vstack([*(corners_of(*block) for block in blocks), flag, *ruler, self._low, self._high])
        self._furnish()

    def open(self, at_once: bool = True) -> None:
        """Frame the start and the finish together."""
        is_wall = self.level.lattice is Lattice.HEX
        self.is_steered = False
        yaw = (9 if is_wall else 24) + 360 * round(self.orbit.goal.yaw / 360)
        self._opening = Pose(yaw=yaw, pitch=13 if is_wall else 19)
        self._follow(self._top())
        if at_once:
            self.orbit.send(self.orbit.goal, at_once=True)

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        if (whole, clear) != (self.orbit.whole, self.orbit.clear):
            self.orbit.fit_window(whole, clear)
            self._seen_from = None
            self._follow(self._top())

    def show(self, game: Game) -> None:
        """Jump to this state. One that has fallen falls again."""
        self._confetti.stop()
        self._ending = None
        self.tower.show(game.structure)
        self.plumb.show(game.structure)
        self.plumb.root.show()
        self._furnish()
        self._follow(self._top())
        if game.outcome is Outcome.FELL:
            self.tower.fall()
            self._react(game)

    def play(self, turn: Turn, after: Game) -> None:
        self.tower.play(turn, after.structure)
        self._ending, self._last_cell = after, turn.cells[-1]
        middles = self.level.lattice.middles(as_array(turn.cells))
        self._follow(corners_of(middles.min(axis=0) - 1.5, middles.max(axis=0) + 1.5))

    def update(self, seconds: float, speed: float = 1.0) -> None:
        self.orbit.ease(seconds)
        self.tower.update(seconds * speed)
        if self._ending and not self.tower.is_popping:
            self._react(self._ending)
        for part in (self.stone, self.plumb, self.markers, self._confetti):
            part.update(seconds)
        if self.tower.has_moved:
            self.tower.has_moved = False
            low, high = np.minimum(self._low, self.tower.low), np.maximum(self._high, self.tower.high)
            self._stage.cast_shadows(np.maximum(low, self._low - 60), high)
        if (self.orbit.pose, self.tower.structure, self.tower.is_popping) != self._seen_from:
            self._seen_from = self.orbit.pose, self.tower.structure, self.tower.is_popping
            self._look()

    def close(self) -> None:
        for node in (self._solids, self._trim, self._glowing):
            node.remove_node()

    def _look(self) -> None:
        pose, whole, cells = self.orbit.pose, self.orbit.whole, self.tower.settled.cells
        self.orbit.place_camera()
        self._stage.seen_from(pose.eye, pose.yaw, whole.width / whole.height)
        # Half of the dice looked for are the newest, since that is where the player is working.
        sample = cells[:: len(cells) // 12 + 1] + cells[-12:]
        self.stone.look_past(pose.eye, self.level.lattice.middles(as_array(sample)))

    def _react(self, game: Game) -> None:
        """What follows a cascade."""
        self._ending = None
        self.plumb.show(game.structure)
        self._furnish()
        sound = None
        if game.outcome is Outcome.FELL:
            self.plumb.root.hide()
            self._watch_fall(game.structure)
        elif game.outcome is Outcome.WON:
            self._confetti.burst(np.array(self.level.lattice.middle(self._last_cell)))
            sound = "win"
        elif game.is_over:
            sound = "lose"
        elif game.structure.margin < _NEAR_MISS:
            sound = "creak"
        if sound and self._sounds:
            self._sounds.play(sound)

    def _top(self) -> Floats:
        return np.array([(self.tower.low + self.tower.high) * (0.5, 0, 0.5) + self.tower.high * (0, 1, 0)])

    def _follow(self, newest: Floats) -> None:
        """Keep everything in view for as long as it fits, and after that the newest dice."""
        orbit, tower = self.orbit, self.tower
        if self.is_steered:
            goal = orbit.goal
        else:
            points = np.vstack([self._landmarks, corners_of(np.maximum(tower.low, (-np.inf, 0, -np.inf)), tower.high)])
            goal = orbit.framing(points, self._opening)
            # From level with the top of the tower, its upper faces could not be pointed at.
            rise = min(0.6, (tower.high[1] - goal.target[1]) / goal.distance + 0.2)
            goal = orbit.framing(points, replace(goal, pitch=max(goal.pitch, degrees(asin(max(0, rise))))))
            widest = orbit.framing(self._landmarks, self._opening).distance * 1.3
            if goal.distance > widest:
                goal = replace(self._opening, target=tuple((newest.mean(axis=0) - (0, 4, 0)).tolist()), distance=widest)
        orbit.send(goal)
        orbit.send(replace(orbit.goal, target=tuple((orbit.goal.target + orbit.overflow(newest)).tolist())))

    def _watch_fall(self, structure: Structure) -> None:
        x, y, z = structure.centre_of_mass
        lean = np.array([x, z]) - np.mean(structure.footing.corners, axis=0)
        across, along = lean / (np.linalg.norm(lean) or 1) * (y + 4)
        landing = np.array([x + across, 0, z + along])
        points = [self._landmarks, corners_of(landing - (3, 0, 3), landing + 3), self.tower.high]
        self.orbit.send(self.orbit.framing(np.vstack(points), replace(self.orbit.goal, pitch=24)))

    def _furnish(self) -> None:
        """The table and the ruler grow with the tower, in steps."""
        height = max(self.tower.structure.height, self.best_height)
        top = int(self._high[1]) if self._finish_in_sight else (height + 19) // 10 * 10
        top = max(top, self.level.goal_height if self._finish_in_sight else 0)
        if (top, self.best_height) == self._ruled:
            return
        self._ruled = top, self.best_height
        if self._ruler:
            self._ruler.remove_node()
        marks = {self.level.goal_height: ""} if top >= self.level.goal_height else {}
        if self.best_height:
            marks[self.best_height] = "best"
        self._ruler = build_ruler(self._trim, self._ruler_foot, top, marks)
        middle = (self._low + self._high) / 2
        felt = float(np.linalg.norm((self._high - self._low)[::2])) / 2 + 5
        self._stage.lay(self._palette, middle, felt, felt + max(13, 1.2 * top))
