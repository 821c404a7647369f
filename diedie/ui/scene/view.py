"""A level on the table: its scenery and its tower, and what happens to them after a turn."""

import numpy as np
from panda3d.core import NodePath

from diedie.profile.settings import Quality
from diedie.tower.aiming import NO_AIM, Aim, aim
from diedie.tower.lattice import Floats, Point, as_array
from diedie.tower.rules import Game, Outcome, Turn
from diedie.tower.structure import Structure
from diedie.ui.flat import Rect, Spot
from diedie.ui.scene.confetti import Confetti
from diedie.ui.scene.finish import Finish, build_ruler
from diedie.ui.scene.framing import Framing, Layout
from diedie.ui.scene.markers import Markers
from diedie.ui.scene.orbit import AT_ONCE, Orbit, corners_of
from diedie.ui.scene.plumb import Plumb
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.stone import Stone
from diedie.ui.scene.tower import Tower
from diedie.ui.sound import Sounds
from diedie.ui.theme import Palette

NEAR_MISS = 0.15  # a margin this near the edge creaks
_ROUNDED_FROM = 20  # points: smaller dice are drawn as plain cubes, with a ninth of the triangles
_FARTHEST_SHADOW = 30  # dice that roll further from the level would blur every shadow


class LevelView:
    def __init__(self, stage: Stage, orbit: Orbit, palette: Palette, start: Structure, sounds: Sounds | None) -> None:
        self.level, self.orbit, self.best_height = start.level, orbit, 0
        self._stage, self._palette, self._sounds = stage, palette, sounds
        self._layout = Layout(start)
        self.framing = Framing(orbit, self._layout, self.level.lattice)

        solids, trim, glowing = stage.root.attach_new_node("level"), stage.layer(glow=0.45), stage.layer(glow=0.6)
        self._roots, self._trim = (solids, trim, glowing), trim
        self.stone = Stone(solids, self.level, palette.stone)
        self.tower = Tower(solids, start, sounds)
        self._finish = Finish(trim, self.level)
        self.markers, self.plumb = Markers(glowing, self.level.lattice), Plumb(glowing, start)
        self._confetti = Confetti(glowing)

        self._landing: tuple[Turn, Game] | None = None
        self._ruler: NodePath = trim.attach_new_node("ruler")
        self._ruled: object = None
        self._seen: object = None
        self._furnish()

    @property
    def bounds(self) -> tuple[Point, Point]:
        """Two corners that hold the stone, the dice and the cells round them."""
        low, high = np.minimum(self._layout.low, self.tower.low), np.maximum(self._layout.high, self.tower.high)
        return tuple(low.tolist()), tuple(high.tolist())

    def aim(self, pointer: Spot | None) -> Aim:
        return (
            aim(self.tower.structure, self.orbit.ray_through(pointer), self.bounds, self.stone) if pointer else NO_AIM
        )

    def middle_at(self, pointer: Spot | None) -> Point | None:
        die = self.aim(pointer).die
        return self.level.lattice.middle(die) if die else None

    def take_camera(self) -> None:
        self.framing.is_steered = True

    def open(self, at_once: bool = True) -> None:
        """Frame the start and the finish together."""
        self.framing.let_go()
        self._follow()
        self.orbit.send(self.orbit.goal, at_once)

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        if (whole, clear) != (self.orbit.whole, self.orbit.clear):
            self.orbit.fit_window(whole, clear)
            self._seen = None
            self._follow()

    def show(self, game: Game) -> None:
        """Jump to this state. One that has fallen falls again."""
        self._confetti.stop()
        self.tower.show(game.structure)
        if game.outcome is Outcome.FELL:
            self.tower.fall()
        self._follow()
        self._settle(game)

    def play(self, turn: Turn, after: Game) -> None:
        self.tower.play(turn, after.structure)
        self._landing = turn, after
        self._follow(self.level.lattice.middles(as_array(turn.cells)))

    def update(self, seconds: float, speed: float = 1.0) -> None:
        tower, layout = self.tower, self._layout
        is_calm = self._stage.is_calm
        self.orbit.ease(AT_ONCE if is_calm else seconds)
        tower.update(seconds * speed, is_calm)
        if self._landing and not tower.is_popping:
            self._react(*self._landing)
        if tower.has_moved:
            tower.has_moved = False
            reach = (_FARTHEST_SHADOW, np.inf, _FARTHEST_SHADOW)
            self._stage.cast_shadows(*np.clip(self.bounds, layout.low - reach, layout.high + reach))
        if (seen := (self.orbit.pose, tower.structure, tower.is_popping)) != self._seen:
            self._seen = seen
            self._stage.look_through(self.orbit)
            tower.round_off(self._stage.quality is not Quality.LOW and self.orbit.die_size >= _ROUNDED_FROM)
            # Half of the dice looked for are the newest, since that is where the player is working.
            sample = np.vstack([tower.middles[:: len(tower.middles) // 12 + 1], tower.middles[-12:]])
            self.stone.look_past(self.orbit.pose.eye, sample)
        self.markers.update(0 if is_calm else seconds)
        for part in (self.stone, self.plumb, self._finish, self._confetti):
            part.update(AT_ONCE if is_calm else seconds)

    def close(self) -> None:
        for root in self._roots:
            root.remove_node()

    def _follow(self, newest: Floats | None = None) -> None:
        middles = self.tower.middles
        newest = middles[[middles[:, 1].argmax()]] if newest is None else newest
        around = corners_of(newest.min(axis=0) - 1, newest.max(axis=0) + 1)
        self.framing.follow(self.tower.low, self.tower.high, around)

    def _settle(self, game: Game) -> None:
        self._landing = None
        self._furnish()
        self._finish.hang_over(self.tower.middles)
        self.plumb.show(game.structure)
        if game.outcome is Outcome.FELL:
            self.plumb.root.hide()
            self.framing.watch_fall(game.structure, self.tower.high)
        else:
            self.plumb.root.show()

    def _react(self, turn: Turn, game: Game) -> None:
        self._settle(game)
        if game.outcome is Outcome.WON:
            winner = next(cell for cell in turn.cells if self.level.is_finish(cell))
            self._confetti.burst(np.array(self.level.lattice.middle(winner)))
        if self._sounds and turn.stood:
            if game.is_over:
                self._sounds.play("win" if game.outcome is Outcome.WON else "lose")
            elif game.structure.margin < NEAR_MISS:
                self._sounds.play("creak")

    def _furnish(self) -> None:
        """With the finish out of sight, the ruler and the table grow with the tower, in steps."""
        layout, goal = self._layout, self.level.goal_height
        reached = max(self.tower.structure.height, self.best_height)
        top = layout.ruler_top if layout.finish_in_sight else (reached + 19) // 10 * 10
        if (top, self.best_height) == self._ruled:
            return
        self._ruled = top, self.best_height
        marks = {row: name for row, name in ((goal, ""), (self.best_height, "best")) if 0 < row <= top}
        self._ruler.remove_node()
        self._ruler = build_ruler(self._trim, layout.ruler_foot, top, marks)
        self._stage.lay_under(self._palette, layout.low, layout.high, top)
