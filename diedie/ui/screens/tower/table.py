"""This module holds what playing a tower and watching one have in common."""

from collections.abc import Iterator

from diedie.campaign.course import Course
from diedie.profile.settings import Vision
from diedie.tower.forecast.preview import Preview
from diedie.tower.level import Level, Luck
from diedie.tower.rules import Game
from diedie.ui.art.places import course_place
from diedie.ui.input.aiming import NO_AIM, Aim
from diedie.ui.scene.camera.controls import CameraControls
from diedie.ui.scene.camera.shots import ShotPlayer
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens import hud, key_bar
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import panels, piece_bar
from diedie.ui.screens.tower.balance_panel import paint_top_view
from diedie.ui.screens.tower.pay_tags import PayTags
from diedie.ui.screens.tower.pointers import PointerSigns
from diedie.ui.screens.tower.score_panel import flying_points, paint_flying, paint_score
from diedie.ui.screens.tower.supply import Pick, paint_supply
from diedie.ui.screens.tower.vignette import Vignette
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import counted

_SECONDS_ON_THE_WHOLE = 1.1  # before the camera closes in


class TowerTable:
    """Shows a level through a camera that the player may move, with the panels and the bar of keys round it."""

    def __init__(self, screen: Screen, context: Context, course: Course, game: Game, caption: str) -> None:
        place, level = course_place(course), course.level
        self.scene = LevelScene(context.stage, context.camera, place, game.structure, context.sounds)
        self.scene.shots, self._vignette = ShotPlayer(context.camera), Vignette(screen)
        self.camera_controls = CameraControls(context.input, context.profile.settings, self.scene)
        self._screen, self._context = screen, context
        self.tip = " ".join(_goal_sentences(level))  # under the title
        caption = f"By {level.author}" if level.author else caption
        self._heading, self.can_be_won = (caption, level.title), not course.mode.scores_height
        self._pay_tags = PayTags(screen.new_canvas(), self.scene)
        self._pointers = PointerSigns(screen, self.scene, self.can_be_won)
        self._panels, self._supply, self._top_view, self._key_bar = (screen.new_canvas() for _ in range(4))
        self._piece_bar = screen.new_canvas()
        self._score, self._flying = screen.new_canvas(), screen.new_canvas()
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
            self._flying.show(paint_flying, flying_points(self.scene, self._context.stage.reduced_motion))
            if self.scene.is_verdict_delayed:
                self._pay_tags.canvas.clear()
        if self.scene.tension:
            self._context.sounds.music.hush()

    def show(
        self,
        game: Game,
        tips: key_bar.Tips,
        figures: panels.Figures,
        preview: Preview | None = None,
        pick: Pick | None = None,
        aim: Aim = NO_AIM,
    ) -> None:
        context = self._context
        self._panels.show(
            _paint_panels, (*self._heading, self.tip), game, figures, self.can_be_won, context.settings.vision
        )
        self._supply.show_if(paint_supply, game if game.held else None, pick, context.keymap, context.settings.vision)
        yaw = 2 * round(self.scene.camera.pose.yaw / 2)
        self._top_view.show(paint_top_view, game, yaw, preview.centres if preview else ())
        in_play = game.structure if piece_bar.is_needed(game.level) and not game.is_over else None
        self._piece_bar.show_if(piece_bar.paint, in_play, self.scene.camera.clear, yaw if game.level.winds else 0)
        self._pointers.show(game)
        self._key_bar.show(key_bar.paint, self._screen.keys(), context.keymap, tips)
        if game.level.goal.target:
            self._score.show(paint_score, game, self.scene.payout.total, figures.par or game.level.par)
            self._pay_tags.show(game, aim, preview, self._text_over_the_tower(), context.settings.vision)

    def _text_over_the_tower(self) -> list[Rect]:
        others = (each for each in self._screen.canvases if each is not self._pay_tags.canvas)
        areas = (area.moved(*canvas.origin) for canvas in others for _, area in canvas.labels)
        return list(filter(self.scene.camera.clear.meets, areas))

    def _fit_window(self) -> None:
        layout = HudLayout.of(self._context.overlay)
        self.scene.fit_window(layout.whole, panels.clear_of(layout, self.scene.level))


def _goal_sentences(level: Level) -> Iterator[str]:
    is_puzzle = level.luck is Luck.WORST
    if level.gems:
        yield "Take every gem." if level.gems[1:] else "Take the gem."
    if level.goal.target:
        yield f"Score {counted(level.goal.target, 'point')}."
        yield "A die pays when it fills." if is_puzzle else "A die pays when it fills, and more on a higher floor."
    elif is_puzzle:
        yield "Get a die into the gold box." if level.finish else "Build as high as the gold ring."
    elif level.finish:
        yield "Get a die into the gold box, and keep the tower standing."
    else:
        yield "Build as high as the gold ring, and keep the tower standing."
    if is_puzzle:
        yield "The cascade will always be the worst for you."


def _paint_panels(
    canvas: Canvas, heading: tuple[str, str, str], game: Game, figures: panels.Figures, can_be_won: bool, vision: Vision
) -> None:
    hud.paint_title(canvas, *heading)
    panels.paint_game(canvas, game, figures, can_be_won, vision)
