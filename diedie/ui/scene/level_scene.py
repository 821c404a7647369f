"""A level on the table: its scenery and its tower, and what happens to them after a turn."""

import numpy as np

from diedie.profile.settings import Quality
from diedie.tower.aiming import NO_AIM, Aim, Ray, Slice, aim
from diedie.tower.lattice import Cell, Floats, Point, as_array
from diedie.tower.rules import Game, Outcome, Turn
from diedie.tower.structure import Structure
from diedie.ui.art.places import Place
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.camera import AT_ONCE, OrbitCamera
from diedie.ui.scene.confetti import Confetti
from diedie.ui.scene.dice import DieShape
from diedie.ui.scene.entity import GlowLayer, SceneEntity
from diedie.ui.scene.finish import Finish
from diedie.ui.scene.framing import AutoCamera, LevelLayout
from diedie.ui.scene.markers import Markers
from diedie.ui.scene.pieces.layer import PieceLayer
from diedie.ui.scene.plumb_line import PlumbLine
from diedie.ui.scene.ruler import Ruler
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.stone import Stone
from diedie.ui.scene.tower import Tower
from diedie.ui.toolkit.geometry2d import Point2D, Rect

NEAR_MISS = 0.15  # a margin this near the edge creaks
_ROUNDED_FROM = 20  # points: smaller dice are drawn as plain cubes
_FARTHEST_SHADOW = 30  # dice that roll further from the level would blur every shadow


class LevelScene(SceneEntity):
    """The stone, the tower, the finish and the marks of one level, and the camera that follows them."""

    def __init__(
        self, stage: Stage, camera: OrbitCamera, place: Place, start: Structure, sounds: Sounds | None
    ) -> None:
        super().__init__(stage)
        self.level, self.camera, self.best_height = start.level, camera, 0
        self._stage, self._place, self._sounds = stage, place, sounds
        self._layout = LevelLayout(start)
        self.auto_camera = AutoCamera(camera, self._layout, self.level.lattice)
        self.stone, self.tower = Stone(self, self.level, place), Tower(self, start, sounds)
        self._trim, glowing = GlowLayer(self, glow=0.45), GlowLayer(self, glow=0.6)
        self.finish = Finish(self._trim, self.level, place)
        self.markers, self.plumb_line = Markers(glowing, self.level), PlumbLine(glowing, start)
        self._confetti, self.pieces = Confetti(glowing), PieceLayer(self, start)
        self._landing: tuple[Turn, Game] | None = None
        self._ruler: Ruler | None = None
        self._ruled: object = None
        self._seen: object = None
        self._furnish()

    @property
    def extent(self) -> tuple[Point, Point]:
        """Two corners that hold the stone, the dice and the cells round them."""
        low, high = np.minimum(self._layout.low, self.tower.low), np.maximum(self._layout.high, self.tower.high)
        return tuple(low.tolist()), tuple(high.tolist())

    def aim(self, pointer: Point2D | None) -> Aim:
        if pointer is None:
            return NO_AIM
        ray, tower = self.camera.ray_through(pointer), self.tower
        marked = self.markers.floating | {gem for gem in self.level.gems if gem in tower.structure.open}
        return aim(tower.structure, ray, self.extent, self.stone, marked, tower.cut)

    def slice_open(self, share: float) -> None:
        """Take away that share of the dice, from the camera's side."""
        towards = tuple((-self.camera.pose.axes[2]).tolist())
        self.tower.set_cut(Slice.of(self.tower.structure, towards, share) if share else None)

    def close_in(self) -> None:
        self.auto_camera.is_close = True
        self._follow()

    def turn_to_see(self, cell: Cell) -> None:
        middle, structure, cut = np.array(self.level.lattice.middle(cell)), self.tower.structure, self.tower.cut

        def is_seen_from(eye: Floats) -> bool:
            way = (middle - eye) / np.linalg.norm(middle - eye)
            ray = Ray(tuple(eye.tolist()), tuple(way.tolist()))
            return aim(structure, ray, self.extent, (), {cell}, cut) == (None, cell)

        self.auto_camera.turn_to_see(middle, is_seen_from)

    def middle_at(self, pointer: Point2D | None) -> Point | None:
        die = self.aim(pointer).die
        return self.level.lattice.middle(die) if die else None

    def take_camera(self) -> None:
        self.auto_camera.is_steered = True

    def open(self, at_once: bool = True) -> None:
        """Frame the start and the finish together."""
        self.auto_camera.let_go()
        self._follow()
        self.camera.send(self.camera.goal, at_once)

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        if (whole, clear) != (self.camera.whole, self.camera.clear):
            self.camera.fit_window(whole, clear)
            self._seen = None
            self._follow()

    def jump_to(self, game: Game) -> None:
        """Jump to this state. One that has fallen falls again."""
        self._confetti.stop()
        self.tower.settle(game.structure)
        if game.outcome is Outcome.FELL:
            self.tower.fall()
        self._follow()
        self._settle(game)

    def play(self, turn: Turn, after: Game) -> None:
        if self._landing:
            self.pieces.follow(self._landing[1].structure)
        self.tower.play(turn, after.structure)
        self._landing = turn, after
        self._follow(self.level.lattice.middles(as_array(turn.cells)))

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        tower, layout = self.tower, self._layout
        reduced_motion = self._stage.reduced_motion
        self.camera.ease(AT_ONCE if reduced_motion else seconds)
        tower.advance(seconds * speed, reduced_motion)
        if self._landing and not tower.is_popping:
            self._react(*self._landing)
        if tower.has_moved:
            tower.has_moved = False
            reach = (_FARTHEST_SHADOW, np.inf, _FARTHEST_SHADOW)
            self._stage.cast_shadows(*np.clip(self.extent, layout.low - reach, layout.high + reach))
        if (seen := (self.camera.pose, tower.structure, tower.is_popping)) != self._seen:
            self._seen = seen
            self._stage.look_through(self.camera)
            is_rounded = self._stage.quality is not Quality.LOW and self.camera.die_size >= _ROUNDED_FROM
            tower.set_die_shape(DieShape.ROUNDED if is_rounded else DieShape.PLAIN)
            # Half of the dice looked for are the newest, since that is where the player is working.
            sample = np.vstack([tower.middles[:: len(tower.middles) // 12 + 1], tower.middles[-12:]])
            self._stand_ruler()
            self.stone.look_past(self.camera.pose.eye, sample)
        self._stage.watch_over(np.array(self.extent), seconds)
        self.markers.advance(seconds, self._stage.liveliness)
        self.pieces.advance(AT_ONCE if reduced_motion else seconds, self._stage.liveliness)
        for part in (self.stone, self.plumb_line, self.finish, self._confetti):
            part.advance(AT_ONCE if reduced_motion else seconds)

    def _follow(self, newest: Floats | None = None) -> None:
        middles = self.tower.middles
        newest = middles[[middles[:, 1].argmax()]] if newest is None else newest
        self.auto_camera.follow(self.tower.structure, self.tower.low, self.tower.high, newest)

    def _settle(self, game: Game) -> None:
        self._landing = None
        self._furnish()
        self.finish.hang_over(self.tower.middles)
        self.pieces.follow(game.structure)
        self.plumb_line.hang_from(game.structure)
        self.plumb_line.enabled = game.outcome not in (Outcome.FELL, Outcome.SHATTERED)
        if game.outcome is Outcome.FELL:
            self.auto_camera.watch_fall(game.structure, self.tower.high)

    def _react(self, turn: Turn, game: Game) -> None:
        self._settle(game)
        for sound in self.pieces.mark_turn(turn.cells, game.structure):
            if self._sounds:
                self._sounds.play(sound)
        if game.outcome is Outcome.WON:
            winner = next(cell for cell in turn.cells if self.level.is_finish(cell) or cell in self.level.gems)
            self._confetti.burst(np.array(self.level.lattice.middle(winner)))
        if self._sounds and turn.stood and not game.structure.is_shattered:
            if game.is_over:
                self._sounds.play("win" if game.outcome is Outcome.WON else "lose")
            elif game.structure.margin < NEAR_MISS:
                self._sounds.play("creak")

    def _stand_ruler(self) -> None:
        if self._ruler:
            self._ruler.position = self._layout.ruler_foot_at(self.camera.pose, self.tower.middles).tolist()

    def _furnish(self) -> None:
        """With the finish out of sight, the ruler and the table grow with the tower, in steps."""
        layout, goal = self._layout, self.level.goal_height
        reached = max(self.tower.structure.height, self.best_height)
        top = layout.ruler_top if layout.finish_in_sight else (reached + 19) // 10 * 10
        if (top, self.best_height) == self._ruled:
            return
        self._ruled = top, self.best_height
        marks = {row: name for row, name in ((goal, ""), (self.best_height, "best")) if 0 < row <= top}
        if self._ruler:
            self._ruler.destroy()
        self._ruler = Ruler(self._trim, layout.ruler_foot, top, marks) if layout.has_ruler else None
        self._stand_ruler()
        self._stage.lay_under(self._place, layout.low, layout.high, top)
