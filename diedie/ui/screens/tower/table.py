"""This module holds what playing a tower and watching one have in common."""

from collections.abc import Sequence
from dataclasses import replace

from diedie.campaign.course import Course
from diedie.tower.forecast.preview import Preview
from diedie.tower.rules import Game
from diedie.ui.art.places import course_place
from diedie.ui.input.aiming import NO_AIM, Aim
from diedie.ui.input.commands import Command
from diedie.ui.scene.camera.controls import CameraControls
from diedie.ui.scene.camera.shots import ShotPlayer
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens import hud, key_bar
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.die_picker import Pick
from diedie.ui.screens.tower.flying_points import flying_points, paint_flying
from diedie.ui.screens.tower.panels.figures import Figures
from diedie.ui.screens.tower.panels.view import TowerPanels
from diedie.ui.screens.tower.pay_tags import PayTags
from diedie.ui.screens.tower.pointers import PointerSigns
from diedie.ui.screens.tower.vignette import Vignette
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import tr

_SECONDS_ON_THE_WHOLE = 1.1  # before the camera closes in


class TowerTable:
    """Shows a level through a camera that the player may move, with the panels round it."""

    def __init__(self, screen: Screen, context: Context, course: Course, game: Game, caption: str) -> None:
        place, level = course_place(course), course.level
        # The view is laid out for the level as it began, whatever has arrived since.
        start = game.structure if game.level == level else replace(game.structure, level=level)
        self.scene = LevelScene(context.stage, context.camera, place, start, context.sounds)
        self.scene.shots, self._vignette = ShotPlayer(context.camera), Vignette(screen)
        self.camera_controls = CameraControls(context.input, context.profile.settings, self.scene)
        self._screen, self._context = screen, context
        self.can_be_won = not course.mode.scores_height
        # These are made first, so that a lesson's line and ring do not strike through a tag's figures.
        self.lesson_line, self.lesson_ring = screen.new_canvas(), screen.new_canvas()
        self._pay_tags = PayTags(screen.new_canvas(), self.scene)
        self._pointers = PointerSigns(screen, self.scene, self.can_be_won)
        self.panels = TowerPanels(
            screen,
            context,
            self.scene,
            course.title,
            tr("By {author}", author=level.author) if level.author else caption,
        )
        self._remarks, self._flying = screen.new_canvas(), screen.new_canvas()
        self._fit_window()
        self.scene.open()
        self.open()

    @property
    def is_opening(self) -> bool:
        return self.scene.opening_seconds > 0

    def open(self) -> None:
        """Show the whole level again, and then close in."""
        self.scene.auto_camera.reset()
        self.scene.opening_seconds = _SECONDS_ON_THE_WHOLE

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.INFO, tr("Info"), self._toggle_info)]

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
        if self.scene.level.goal.target:
            self._flying.show_if(paint_flying, flying_points(self.scene, self._context.stage.reduced_motion))
            if self.scene.is_verdict_delayed:
                self._pay_tags.canvas.clear()
        if self.scene.tension:
            self._context.sounds.music.hush()

    def show(
        self,
        game: Game,
        tips: key_bar.Tips,
        figures: Figures,
        preview: Preview | None = None,
        pick: Pick | None = None,
        aim: Aim = NO_AIM,
    ) -> None:
        self.panels.show(game, tips, figures, preview, pick)
        self._pointers.show(game)
        if game.level.goal.target:
            self._pay_tags.show(game, aim, preview, self.text_over_the_tower(), self._context.settings.vision)

    def show_remarks(self, remarks: Sequence[hud.Remark]) -> None:
        has_key_bar = self.panels.is_key_bar_shown
        self._pointers.avoided = self._remarks.show(hud.paint_remarks, self.panels.clear, remarks, has_key_bar)

    def text_over_the_tower(self, *ignored: Canvas) -> list[Rect]:
        """List the areas of the text that a label on the tower must avoid. The dice's tags give way to all of it."""
        others = (each for each in self._screen.canvases if each not in (self._pay_tags.canvas, *ignored))
        areas = (area.moved(*canvas.origin) for canvas in others for _, area in canvas.labels)
        return list(filter(self.scene.camera.clear.meets, areas))

    def _toggle_info(self) -> None:
        settings = self._context.settings
        self._context.change_settings(replace(settings, shows_info=not settings.shows_info))

    def _fit_window(self) -> None:
        self.scene.fit_window(self._context.overlay.whole, self.panels.clear)
