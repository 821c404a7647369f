"""What playing and watching a tower have in common."""

import numpy as np

from diedie.campaign.course import Course
from diedie.profile.settings import Vision
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Lattice, as_array
from diedie.tower.rules import Game
from diedie.ui.art.places import course_place
from diedie.ui.scene.camera.controls import CameraControls
from diedie.ui.scene.camera.shots import ShotPlayer
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens import hud, key_bar
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import panels, piece_bar, pointers
from diedie.ui.screens.tower.balance_panel import paint_top_view
from diedie.ui.screens.tower.supply import Pick, paint_supply
from diedie.ui.screens.tower.vignette import Vignette
from diedie.ui.toolkit.canvas import Canvas

_SECONDS_ON_THE_WHOLE = 1.1  # before the camera closes in
_EDGE = 6  # points beyond the clear part of the view, in which a cell can still be picked


class TowerTable:
    """A level in view with a free camera, and the panels and the bar of keys round it."""

    def __init__(self, screen: Screen, context: Context, course: Course, game: Game, caption: str) -> None:
        place, level = course_place(course), course.level
        self.scene = LevelScene(context.stage, context.camera, place, game.structure, context.sounds)
        self.scene.shots, self._vignette = ShotPlayer(context.camera), Vignette(screen)
        self.camera_controls = CameraControls(context.input, context.profile.settings, self.scene)
        self._screen, self._context = screen, context
        goal = "Get a die into the gold box" if level.finish else "Build as high as the gold ring"
        if level.gems:
            goal = f"Take {'every gem' if level.gems[1:] else 'the gem'}. {goal}"
        rule = "The cascade will always be the worst for you." if level.puzzle else ""
        self.tip = f"{goal}. {rule}" if rule else f"{goal}, and keep the tower standing."  # under the title
        caption = f"By {level.author}" if level.author else caption
        self._heading, self.has_finish = (caption, level.title), not course.mode.scores_height
        self._pointer, self._panels, self._supply, self._top_view, self._key_bar = (
            screen.new_canvas() for _ in range(5)
        )
        self._cell_pointers, self._piece_bar, self._counted = screen.new_canvas(), screen.new_canvas(), object()
        self._fit_window()
        self.scene.open()
        self.open()

    @property
    def is_opening(self) -> bool:
        return self.scene.opening_seconds > 0

    def open(self) -> None:
        """On the whole level again, and then close in."""
        self.scene.auto_camera.reset()
        self.scene.opening_seconds = _SECONDS_ON_THE_WHOLE

    def close_in(self) -> None:
        self.scene.close_in()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        self._fit_window()
        if not self._screen.is_covered:
            self.camera_controls.update(seconds)
            if 0 < self.scene.opening_seconds <= seconds:
                self.close_in()
            self.scene.opening_seconds -= seconds
        self.scene.advance(seconds, speed)
        self._vignette.show(self.scene.tension, seconds)
        if self.scene.tension:
            self._context.sounds.music.hush()

    def show(
        self,
        game: Game,
        tips: key_bar.Tips,
        figures: panels.Figures,
        preview: Preview | None = None,
        pick: Pick | None = None,
    ) -> None:
        context = self._context
        self._panels.show(
            _paint_panels, (*self._heading, self.tip), game, figures, self.has_finish, context.settings.vision
        )
        self._supply.show_if(paint_supply, game if game.held else None, pick, context.keymap, context.settings.vision)
        yaw = 2 * round(self.scene.camera.pose.yaw / 2)
        self._top_view.show(paint_top_view, game, yaw, preview.centres if preview else ())
        in_play = game.structure if piece_bar.is_needed(game.level) and not game.is_over else None
        self._piece_bar.show_if(piece_bar.paint, in_play, self.scene.camera.clear, yaw if game.level.winds else 0)
        self._point_at_cells(game)
        self._point_at_goals(game)
        self._key_bar.show(key_bar.paint, self._screen.keys(), context.keymap, tips)

    def _point_at_goals(self, game: Game) -> None:
        camera, structure = self.scene.camera, game.structure
        if game.is_over:
            self._pointer.clear()
            return
        has_finish = self.has_finish and not structure.touches_finish
        finish = self.scene.finish.nearest_to(np.array(camera.pose.target)) if has_finish else None
        gems = game.level.lattice.middles(as_array(structure.gems_left))
        taken = [hotspot.area for hotspot in self._cell_pointers.hotspots]
        self._pointer.show(pointers.paint_pointers, pointers.pointers_to(camera, finish, gems, taken))

    def _point_at_cells(self, game: Game) -> None:
        """A long wall runs on under the panels, and its far ends are often the best place for a small die."""
        camera, counts = self.scene.camera, (0, 0)
        if game.dealt and game.level.lattice is Lattice.HEX:
            if (seen := (game, camera.goal, camera.clear)) == self._counted or camera.pose != camera.goal:
                return
            self._counted = seen
            across = camera.squares_on_screen(
                game.level.lattice.middles(as_array(game.structure.legal_cells(game.dealt)))
            )[:, 0]
            counts = int((across < camera.clear.x - _EDGE).sum()), int((across > camera.clear.right + _EDGE).sum())
        else:
            self._counted = object()
        self._cell_pointers.show(pointers.paint_cell_pointers, camera.clear, counts, self._step_back)

    def _step_back(self) -> None:
        self.scene.open(at_once=False)

    def _fit_window(self) -> None:
        layout = HudLayout.of(self._context.overlay)
        self.scene.fit_window(layout.whole, panels.clear_of(layout, self.scene.level))


def _paint_panels(
    canvas: Canvas, heading: tuple[str, str, str], game: Game, figures: panels.Figures, has_finish: bool, vision: Vision
) -> None:
    hud.paint_title(canvas, *heading)
    panels.paint_game(canvas, game, figures, has_finish, vision)
