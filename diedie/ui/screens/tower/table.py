"""What playing and watching a tower have in common."""

from math import atan2, degrees

import numpy as np

from diedie.campaign.course import Course
from diedie.profile.settings import Vision
from diedie.tower.forecast.preview import Preview
from diedie.tower.rules import Game
from diedie.ui.art import colours
from diedie.ui.input.camera_controls import CameraControls
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens import hud, key_bar
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import panels
from diedie.ui.toolkit.canvas import Canvas

_SECONDS_ON_THE_WHOLE = 1.1  # before the camera closes in


class TowerTable:
    """A level in view with a free camera, and the panels and the bar of keys round it."""

    def __init__(self, screen: Screen, context: Context, course: Course, game: Game, caption: str) -> None:
        palette, level = colours.course_palette(course), course.level
        self.scene = LevelScene(context.stage, context.camera, palette, game.structure, context.sounds)
        self.camera_controls = CameraControls(context.input, context.profile.settings, self.scene)
        self._screen, self._context = screen, context
        goal = "Get a die into the gold box" if level.finish else "Build as high as the gold ring"
        self.tip = f"{goal}, and keep the tower standing."  # under the title
        self._heading, self._has_finish = (caption, level.title), not course.mode.scores_height
        self._pointer, self._panels, self._top_view, self._key_bar = (screen.new_canvas() for _ in range(4))
        self._closing_in = _SECONDS_ON_THE_WHOLE
        self._fit_window()
        self.scene.open()

    @property
    def is_opening(self) -> bool:
        return self._closing_in > 0

    def open(self) -> None:
        """On the whole level again, and then close in."""
        self.scene.auto_camera.let_go()
        self._closing_in = _SECONDS_ON_THE_WHOLE

    def close_in(self) -> None:
        self._closing_in = 0.0
        self.scene.close_in()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        self._fit_window()
        if not self._screen.is_covered:
            self.camera_controls.update(seconds)
            if 0 < self._closing_in <= seconds:
                self.close_in()
            self._closing_in -= seconds
        self.scene.advance(seconds, speed)

    def show(
        self,
        game: Game,
        tips: key_bar.Tips,
        best_height: int | None = None,
        has_seed: bool = True,
        preview: Preview | None = None,
    ) -> None:
        context = self._context
        self._panels.show(
            _paint_panels, (*self._heading, self.tip), game, best_height, has_seed, context.settings.vision
        )
        self._top_view.show(
            panels.paint_top_view, game, 2 * round(self.scene.camera.pose.yaw / 2), preview.centres if preview else ()
        )
        self._point_at_finish(game)
        self._key_bar.show(key_bar.paint, self._screen.keys(), context.keymap, tips)

    def _point_at_finish(self, game: Game) -> None:
        camera = self.scene.camera
        x, y = camera.on_screen(self.scene.finish.nearest_to(np.array(camera.pose.target)))
        in_view = camera.clear._replace(y=0, height=camera.whole.height - key_bar.HEIGHT).inset(-4)
        if game.is_over or not self._has_finish or in_view.holds((x, y)):
            self._pointer.clear()
            return
        edge = camera.clear
        spot = round(min(max(x, edge.x + 46), edge.right - 46)), round(min(max(y, edge.y), edge.bottom - 30))
        self._pointer.show(panels.paint_finish_pointer, spot, round(degrees(atan2(y - spot[1], x - spot[0]))))

    def _fit_window(self) -> None:
        layout = HudLayout.of(self._context.overlay)
        self.scene.fit_window(layout.whole, panels.clear_of(layout))


def _paint_panels(
    canvas: Canvas, heading: tuple[str, str, str], game: Game, best_height: int | None, has_seed: bool, vision: Vision
) -> None:
    hud.paint_title(canvas, *heading)
    panels.paint_game(canvas, game, best_height, has_seed, vision)
