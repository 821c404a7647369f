"""Shows a level on the table, and animates what each turn does to it."""

from collections.abc import Container

import numpy as np

from diedie.profile.settings import Quality
from diedie.tower.dead_ends import goals_cut_off
from diedie.tower.lattice import Cell, Floats, Point, as_array
from diedie.tower.rules import Game, Outcome, Turn
from diedie.tower.scoring import CREAKING
from diedie.tower.structure import Structure
from diedie.ui.art.places import Place
from diedie.ui.engine.sound import Sounds
from diedie.ui.input.aiming import NO_AIM, Aim, Ray, Slice, aim
from diedie.ui.scene.camera.framing import AutoCamera, LevelLayout
from diedie.ui.scene.camera.orbit import AT_ONCE, OrbitCamera
from diedie.ui.scene.camera.shots import FallShot, ShotPlayer, WinShot
from diedie.ui.scene.drawing.confetti import GRIT, Confetti
from diedie.ui.scene.drawing.entity import GlowLayer, SceneEntity
from diedie.ui.scene.marks.markers import Markers
from diedie.ui.scene.pieces.layer import PieceLayer
from diedie.ui.scene.place.stage import Stage
from diedie.ui.scene.terrain.finish import Finish
from diedie.ui.scene.terrain.ruler import Ruler
from diedie.ui.scene.terrain.stone import Stone
from diedie.ui.scene.tower.dice import DieShape
from diedie.ui.scene.tower.payout import Payout
from diedie.ui.scene.tower.plumb_line import PlumbLine
from diedie.ui.scene.tower.strain import Hinge, strain_of
from diedie.ui.scene.tower.structure import Tower
from diedie.ui.scene.tower.suspense import Peril, VerdictDelay
from diedie.ui.scene.tower.sway import Sway
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.words import tr_as

_ROUNDED_FROM = 20  # points: smaller dice are drawn as plain cubes
_FARTHEST_SHADOW = 30  # dice that roll further from the level would blur every shadow


class LevelScene(SceneEntity):
    """Draws one level's stone, tower, finish and marks, and moves the camera to follow them."""

    def __init__(
        self, stage: Stage, camera: OrbitCamera, place: Place, start: Structure, sounds: Sounds | None
    ) -> None:
        super().__init__(stage)
        self.level, self.camera, self.best_height = start.level, camera, 0
        self.opening_seconds = 0.0  # left of the look at the whole level, before the camera closes in
        self.is_lost = False  # though the tower stands: it is cut off, sealed in, or out of turns
        self.shots: ShotPlayer | None = None  # with one, the camera goes round a win, and follows a slowed fall
        self._stage, self._place, self._sounds = stage, place, sounds
        self._layout = LevelLayout(start)
        self.auto_camera = AutoCamera(camera, self._layout, self.level.lattice)
        self.sway = Sway(self)
        self.stone, self.tower = Stone(self, self.level, place), Tower(self.sway, start, sounds)
        self._trim, glowing = GlowLayer(self, glow=0.45), GlowLayer(self, glow=0.6)
        self.finish = Finish(self._trim, self.level, place)
        self.markers, self.plumb_line = Markers(GlowLayer(self.sway, glow=0.6), self.level), PlumbLine(glowing, start)
        self.markers.set_color_scale_off()  # so that they stay bright when the stage is dimmed
        self._confetti, self.pieces = Confetti(glowing), PieceLayer(self, start)
        self._grit = Confetti(glowing, GRIT)
        self.payout = Payout(sounds)
        self._delay: VerdictDelay | None = None
        self._landing: tuple[Turn, Game] | None = None
        self._winning_turn: Turn | None = None  # until the total has climbed to the target
        self._ruler: Ruler | None = None
        self._ruled = -1, -1  # its top, and the best height that it marks
        self._seen: object = None
        self._build_surroundings()

    @property
    def extent(self) -> tuple[Point, Point]:
        """Return two corners of a box that holds the stone, the dice and the cells round them."""
        low, high = np.minimum(self._layout.low, self.tower.low), np.maximum(self._layout.high, self.tower.high)
        return tuple(low.tolist()), tuple(high.tolist())

    @property
    def is_verdict_delayed(self) -> bool:
        return self._delay is not None

    @property
    def is_result_due(self) -> bool:
        """This is false while dice are still landing, or a winning turn's points are still being counted."""
        return not (self.tower.is_popping or self._winning_turn)

    @property
    def tension(self) -> float:
        """Return 1 while a verdict is delayed or a fall is in slow motion, easing to 0 as the fall speeds up."""
        return 1.0 if self._delay else self.tower.slowness

    def aim(self, pointer: Point2D | None) -> Aim:
        if pointer is None:
            return NO_AIM
        ray, tower = self.camera.ray_through(pointer), self.tower
        marked = set(self.markers.floating) | {gem for gem in self.level.gems if gem in tower.structure.open}
        return aim(tower.structure, ray, self.extent, self.stone, marked, tower.cut)

    def slice_open(self, share: float) -> None:
        """Hide this share of the dice, starting from the camera's side."""
        towards = tuple((-self.camera.pose.axes[2]).tolist())
        self.tower.set_cut(Slice.of(self.tower.structure, towards, share) if share else None)

    def close_in(self) -> None:
        self.auto_camera.is_close, self.opening_seconds = True, 0.0
        self._follow()

    def turn_to_see(self, cell: Cell) -> None:
        middle, structure, cut = np.array(self.level.lattice.middle(cell)), self.tower.structure, self.tower.cut

        def is_seen_from(eye: Floats) -> bool:
            way = (middle - eye) / np.linalg.norm(middle - eye)
            ray = Ray(tuple(eye.tolist()), tuple(way.tolist()))
            return aim(structure, ray, self.extent, (), {cell}, cut) == (None, cell)

        self.auto_camera.turn_to_see(middle, is_seen_from)

    def face_in_view(self, die: Cell, blocking: Container[Cell] = ()) -> Floats | None:
        """Return the middle of the die's face that the camera sees best, or None if dice or `blocking` hide it."""
        middle, eye, tower = np.array(self.level.lattice.middle(die)), self.camera.pose.eye, self.tower
        sides = np.diag(np.sign(eye - middle))[np.argsort(-np.abs(eye - middle))]
        for face in middle + 0.49 * sides:
            ray = Ray(tuple(eye.tolist()), tuple(((face - eye) / np.linalg.norm(face - eye)).tolist()))
            if aim(tower.structure, ray, self.extent, blocking, (), tower.cut).die == die:
                return np.array(face)
        return None

    def middle_at(self, pointer: Point2D | None) -> Point | None:
        die = self.aim(pointer).die
        return self.level.lattice.middle(die) if die else None

    def take_camera(self) -> None:
        self.auto_camera.is_steered = True
        if self.shots:
            self.shots.stop()

    def open(self, at_once: bool = True) -> None:
        """Frame the start and the finish together, and stay there."""
        self.take_camera()
        self.opening_seconds = 0.0
        self.auto_camera.reset()
        self._follow()
        self.camera.send(self.camera.goal, at_once)

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        if (whole, clear) != (self.camera.whole, self.camera.clear):
            self.camera.fit_window(whole, clear)
            self._seen = None
            self._follow()

    def jump_to(self, game: Game) -> None:
        """Show this game without animating its turns. A fallen tower falls again, and a finished one is already lit."""
        self._cancel_ending()
        self._grit.stop()
        self.tower.settle(game.structure)
        self.payout.jump_to(game.points)
        self._follow()
        self._settle(game)
        if game.outcome is Outcome.WON:
            self.tower.advance(AT_ONCE)

    def play(self, turn: Turn, after: Game, peril: Peril | None = None) -> None:
        """Animate a turn. If the move ran a `peril`, its verdict is delayed for a moment."""
        self._cancel_ending()
        if self._landing:
            self.pieces.follow(self._landing[1].structure)
            self.payout.settle(self._landing[1], self._stage.reduced_motion)
        self.payout.begin(self.tower.structure, turn, after.structure)
        self.tower.play(turn, after.structure)
        self._landing = turn, after
        self._follow(self.level.lattice.middles(as_array(turn.cells)))
        if peril and not self._stage.reduced_motion:
            self._delay = VerdictDelay(peril, len(turn.cells))
            self.sway.follow(after.structure, self.tower.low, self.tower.high, may_rock=False)
            self._sound("heartbeat")

    def show_verdict(self) -> None:
        """End any delay, so that the verdict is shown at once."""
        self._delay = None

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        tower, layout = self.tower, self._layout
        reduced_motion = self._stage.reduced_motion
        self.camera.ease(AT_ONCE if reduced_motion else seconds)
        self._move_tower(seconds * speed)
        # With reduced motion a fall has its one pose, and is framed when that is known.
        if self.shots and (tower.seconds_falling or not tower.has_fallen):
            self.shots.advance(seconds * speed, tower.in_sight, reduced_motion)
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
            self.stone.decide_fading(self.camera.pose.eye, sample)
        self._stage.advance(np.array(self.extent), seconds)
        self.markers.advance(seconds, self._stage.liveliness)
        self.pieces.advance(AT_ONCE if reduced_motion else seconds, self._stage.liveliness)
        for part in (self.stone, self.plumb_line, self.finish, self._confetti, self._grit):
            part.advance(AT_ONCE if reduced_motion else seconds)

    def destroy(self) -> None:
        if self.is_lost:
            self._stage.dim(False)
        super().destroy()

    def _move_tower(self, seconds: float) -> None:
        tower, stage = self.tower, self._stage
        if self._delay:
            self._delay.advance(seconds)
            if self._delay.is_over:
                self.show_verdict()
        delay = self._delay
        paced = seconds * (delay.pace if delay else 1)
        tower.advance(paced, stage.reduced_motion, may_settle=not delay)
        if self._landing and not tower.is_popping:
            self._show_result(*self._landing)
        self.payout.advance(paced, stage.reduced_motion)
        if self._winning_turn and self.payout.total >= (self.level.goal.target or 0):
            self._celebrate(self._winning_turn)
            self._winning_turn = None
        liveliness = 0.0 if tower.is_too_small_for_detail else stage.liveliness
        teeter = delay.teeter if delay else 0.0
        tower.has_moved |= self.sway.advance(seconds, liveliness, teeter, tower.has_fallen)

    def _cancel_ending(self) -> None:
        self.show_verdict()
        self._winning_turn = None
        self._confetti.stop()
        if self.shots:
            self.shots.go_back()

    def _follow(self, newest: Floats | None = None) -> None:
        middles = self.tower.middles
        newest = middles[[middles[:, 1].argmax()]] if newest is None else newest
        self.auto_camera.follow(self.tower.structure, self.tower.low, self.tower.high, newest)

    def _settle(self, game: Game) -> None:
        self._landing = None
        if game.level != self.level:
            self._change_level(game.structure)
        self._build_surroundings()
        self.finish.hang_over(self.tower.middles)
        self.pieces.follow(game.structure)
        self.plumb_line.hang_from(game.structure)
        is_in_balance = game.outcome not in (Outcome.FELL, Outcome.SHATTERED, Outcome.WON)
        self.plumb_line.enabled = is_in_balance
        self.sway.follow(game.structure, self.tower.low, self.tower.high, is_in_balance)
        self._show_loss(game, is_in_balance)
        if game.outcome is Outcome.WON:
            self.tower.light_up()
        elif game.outcome is Outcome.FELL:
            self.tower.fall(self._stage.table_top, is_slow=bool(self.shots) and not self._stage.reduced_motion)
            if self.shots:
                self.shots.start(FallShot(self.camera, game.structure))

    def _change_level(self, structure: Structure) -> None:
        """Draw the stone and the pieces again, after an arrival or the undoing of one."""
        self.stone.destroy()
        self.pieces.destroy()
        self.level, self._seen = structure.level, None
        self.stone, self.pieces = Stone(self, self.level, self._place), PieceLayer(self, structure)

    def _show_loss(self, game: Game, is_in_balance: bool) -> None:
        """Dim a tower that stands but can no longer win, and cross out each goal that is cut off."""
        cut_off = [] if game.is_over else goals_cut_off(game.structure)
        self.is_lost = bool(cut_off) or (game.is_over and is_in_balance)
        self.markers.goals.cross_out(game.structure, cut_off)
        self._stage.dim(self.is_lost)
        self.finish.tarnish(self.is_lost)

    def _show_result(self, turn: Turn, game: Game) -> None:
        self._settle(game)
        self.payout.settle(game, self._stage.reduced_motion)
        for sound in self.pieces.mark_turn(turn.cells, game.structure):
            self._sound(sound)
        if not turn.stood or game.structure.is_shattered:
            return
        if game.outcome is Outcome.WON:
            self._winning_turn = turn
        elif game.is_over:
            self._sound("lose")
        elif game.structure.margin <= CREAKING and (hinge := Hinge.of(game.structure)):
            self._sound("creak", loudness=0.4 + 0.6 * strain_of(game.structure))
            self._grit.burst(np.linspace(hinge.ends[0], hinge.ends[1], 9))

    def _celebrate(self, turn: Turn) -> None:
        winners = (cell for cell in turn.cells if self.level.is_finish(cell) or cell in self.level.gems)
        self._confetti.burst(np.array(self.level.lattice.middle(next(winners, turn.cells[0]))))
        self._sound("win")
        if self.shots and not self._stage.reduced_motion:
            self.shots.start(WinShot(self.camera, self.tower.middles, self.level.lattice))

    def _sound(self, name: str, loudness: float = 1.0) -> None:
        if self._sounds:
            self._sounds.play(name, loudness=loudness)

    def _stand_ruler(self) -> None:
        if self._ruler:
            foot = self._layout.ruler_foot_in_view(self.camera, self.tower.middles, self._ruled[0])
            self._ruler.enabled = foot is not None
            if foot is not None:
                self._ruler.position = foot.tolist()

    def _build_surroundings(self) -> None:
        """Build the ruler and lay the table. With no finish in sight, the ruler grows with the tower."""
        layout, goal = self._layout, self.level.goal_height
        reached = max(self.tower.structure.height, self.best_height)
        if self.level.goal.has_finish:
            top = layout.ruler_top if layout.finish_in_sight else (reached + 19) // 10 * 10
        else:
            top = reached + 2
        if (top, self.best_height) == self._ruled:
            return
        self._ruled = top, self.best_height
        marks = {
            row: name
            for row, name in ((goal, ""), (self.best_height, tr_as("height on the ruler", "best")))
            if 0 < row <= top
        }
        if self._ruler:
            self._ruler.destroy()
        self._ruler = Ruler(self._trim, layout.ruler_foot, top, marks, self.level.goal) if layout.has_ruler else None
        self._stand_ruler()
        table_rows = top if self.level.goal.has_finish else layout.ruler_top
        self._stage.lay_under(self._place, layout.low, layout.high, table_rows)
