"""What playing and watching have in common: a level in view, its panels, a free camera and a bar of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.course import Course
from diedie.profile.controls import Command
from diedie.tower.rules import Game
from diedie.ui import key_bar
from diedie.ui.canvas import Canvas
from diedie.ui.screen import Screen
from diedie.ui.screens import hud
from diedie.ui.screens.plan import Plan
from diedie.ui.steering import Steering, camera_tips

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


class TableScreen(Screen):
    has_seed = True  # that the player may know

    def __init__(self, guide: Guide, course: Course, game: Game, caption: str) -> None:
        self.guide, self.shell = guide, guide.shell
        super().__init__(self.shell.overlay)
        self.view = self.shell.new_view(course, game.structure)
        self.steering = Steering(self.shell, self.view)
        goal = "Get a die into the gold box" if course.level.finish else "Build as high as the gold ring"
        self._heading = caption, course.level.title, course.level.tip or f"{goal}, and keep the tower standing."
        self._panels, self._top_view, self._key_bar = self.new_canvas(), self.new_canvas(), self.new_canvas()
        self._fit_view()
        self.view.open()

    def tips(self) -> list[str]:
        return camera_tips(self.shell.settings.keymap)

    def show_game(self, seconds: float, game: Game, best_height: int | None = None, speed: float = 1.0) -> None:
        self._fit_view()
        if not self.shell.dialog:
            self.steering.update(seconds)
        self.view.update(seconds, speed)
        self._panels.show(self._paint_panels, game, best_height)
        self._top_view.show(hud.paint_top_view, game, round(self.view.orbit.pose.yaw))
        self._key_bar.show(self._paint_keys, self.keys())

    def press(self, button: str, command: Command | None) -> bool:
        return self.steering.press(button, command) or super().press(button, command)

    def release(self, button: str) -> None:
        self.steering.release(button)

    def close(self) -> None:
        super().close()
        self.view.close()

    def _fit_view(self) -> None:
        plan = Plan.of(self.shell.overlay)
        self.view.fit_window(plan.whole, hud.clear_of(plan))

    def _paint_panels(self, canvas: Canvas, game: Game, best_height: int | None) -> None:
        hud.paint_title(canvas, *self._heading)
        hud.paint_game(canvas, game, best_height, self.has_seed)

    def _paint_keys(self, canvas: Canvas, _: object) -> None:
        key_bar.paint(canvas, self.keys(), self.tips())
