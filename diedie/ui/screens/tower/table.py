"""What playing and watching a tower have in common."""

from diedie.campaign.course import Course
from diedie.profile.settings import Vision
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


class TowerTable:
    """A level in view with a free camera, and the panels and the bar of keys round it."""

    def __init__(self, screen: Screen, context: Context, course: Course, game: Game, caption: str) -> None:
        palette, level = colours.course_palette(course), course.level
        self.scene = LevelScene(context.stage, context.camera, palette, game.structure, context.sounds)
        self.camera_controls = CameraControls(context.input, context.profile.settings, self.scene)
        self._screen, self._context = screen, context
        goal = "Get a die into the gold box" if level.finish else "Build as high as the gold ring"
        self._heading = caption, level.title, level.tip or f"{goal}, and keep the tower standing."
        self._panels, self._top_view, self._key_bar = (screen.new_canvas() for _ in range(3))
        self._fit_window()
        self.scene.open()

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        self._fit_window()
        if not self._screen.is_covered:
            self.camera_controls.update(seconds)
        self.scene.advance(seconds, speed)

    def show(self, game: Game, tips: key_bar.Tips, best_height: int | None = None, has_seed: bool = True) -> None:
        context = self._context
        self._panels.show(_paint_panels, self._heading, game, best_height, has_seed, context.settings.vision)
        self._top_view.show(panels.paint_top_view, game, round(self.scene.camera.pose.yaw))
        self._key_bar.show(key_bar.paint, self._screen.keys(), context.keymap, tips)

    def _fit_window(self) -> None:
        layout = HudLayout.of(self._context.overlay)
        self.scene.fit_window(layout.whole, panels.clear_of(layout))


def _paint_panels(
    canvas: Canvas, heading: tuple[str, str, str], game: Game, best_height: int | None, has_seed: bool, vision: Vision
) -> None:
    hud.paint_title(canvas, *heading)
    panels.paint_game(canvas, game, best_height, has_seed, vision)
