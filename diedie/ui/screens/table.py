"""What playing and watching have in common: a level in view, its panels, a free camera and a bar of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.course import Course
from diedie.tower.rules import Game
from diedie.ui import widgets
from diedie.ui.canvas import Canvas
from diedie.ui.screen import Screen
from diedie.ui.screens import hud
from diedie.ui.steering import MOUSE_HELP, Steering

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


class TableScreen(Screen):
    mouse_help = MOUSE_HELP

    def __init__(self, guide: Guide, course: Course, game: Game, caption: str) -> None:
        self.guide, self.shell = guide, guide.shell
        super().__init__(self.shell.overlay)
        self.view = self.shell.new_view(course, game.structure)
        self.steering = Steering(self.view)
        goal = "Get a die into the gold box" if course.level.finish else "Build as high as the gold ring"
        self._heading = caption, course.level.title, course.level.tip or f"{goal}, and keep the tower standing."
        self._panels, self._top_view, self._key_bar = self.new_canvas(), self.new_canvas(), self.new_canvas()
        self._fit_view()
        self.view.open()

    def show_game(self, seconds: float, game: Game, best_height: int | None = None, speed: float = 1.0) -> None:
        self._fit_view()
        if not self.shell.dialog:
            self.steering.update(seconds, self.shell.overlay.pointer, self.shell.engine.held)
        self.view.update(seconds, speed)
        self._panels.show(self._paint_panels, game, best_height)
        self._top_view.show(hud.paint_top_view, game, round(self.view.orbit.pose.yaw))
        self._key_bar.show(widgets.key_bar, self.keys(), self.mouse_help)

    def press(self, button: str) -> None:
        if not self.steering.press(button, self.shell.overlay.pointer, self.shell.engine.held):
            super().press(button)

    def release(self, button: str) -> None:
        self.steering.release(button, self.shell.overlay.pointer)

    def close(self) -> None:
        super().close()
        self.view.close()

    def _fit_view(self) -> None:
        whole = self.shell.overlay.whole
        self.view.fit_window(whole, hud.clear_of(whole))

    def _paint_panels(self, canvas: Canvas, game: Game, best_height: int | None) -> None:
        hud.paint_title(canvas, *self._heading)
        hud.paint_game(canvas, game, best_height)
