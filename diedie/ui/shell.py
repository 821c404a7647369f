"""The running game: the window, the profile, and whichever screen is open."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from panda3d.core import AntialiasAttrib

from diedie import files
from diedie.campaign.adviser import Adviser
from diedie.campaign.course import Course
from diedie.campaign.shelf import campaign
from diedie.errors import BadInput
from diedie.profile.database import Database
from diedie.profile.progress import Progress
from diedie.profile.scores import Scores
from diedie.profile.settings import Quality, Settings, change_setting
from diedie.tower.record import Record, record_to_json
from diedie.tower.structure import Structure
from diedie.ui import theme
from diedie.ui.canvas import Action, Overlay
from diedie.ui.engine import Engine
from diedie.ui.flat import Spot
from diedie.ui.notices import Notices
from diedie.ui.scene.orbit import Orbit
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.view import LevelView
from diedie.ui.screen import Screen
from diedie.ui.sound import Sounds

_DOUBLE_CLICK = 0.35  # seconds


class _Click(NamedTuple):
    time: float
    spot: Spot | None
    action: Action


class Shell:
    def __init__(self, engine: Engine, database: Database, settings: Settings, record_path: Path | None = None) -> None:
        self.engine, self.settings = engine, settings
        self.progress, self.scores = Progress(database), Scores(database)
        self.campaign = campaign()
        self.overlay = Overlay(engine.window)
        self.overlay.fit(engine.size, engine.pointer)
        self.notices = Notices(self.overlay)
        self.sounds = Sounds(engine.base.sfxManagerList[0])
        self.stage, self.orbit = Stage(engine.scene, engine.window), Orbit(engine.camera)
        self.screen = Screen(self.overlay)
        self.dialog: Screen | None = None
        self._last_click: _Click | None = None
        self._clock = 0.0  # of play, so a frame that stalls while a level loads counts for little
        self._database, self._record_path, self._record_trouble = database, record_path, ""
        self._apply_settings()
        self._apply_quality()
        engine.on_frame, engine.on_button = self._frame, self._button
        engine.on_letter = lambda letter: (self.dialog or self.screen).type(letter)

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser()

    def open(self, make_screen: Callable[[], Screen]) -> None:
        self.close_dialog()
        self.screen.close()
        self.screen = make_screen()

    def open_dialog(self, dialog: Screen) -> None:
        self.close_dialog()
        self.dialog = dialog
        self.screen.cover(True)

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.close()
            self.dialog = None
            self.screen.cover(False)

    def new_view(self, course: Course, structure: Structure, is_silent: bool = False) -> LevelView:
        world = next((each.world.folder for each in self.campaign if each.id == course.id), course.id.split("/")[0])
        return LevelView(self.stage, self.orbit, theme.palette_of(world), structure, None if is_silent else self.sounds)

    def change_setting(self, name: str, value: object) -> None:
        self.settings = change_setting(self._database, self.settings, name, value)
        self._apply_settings()
        if name == "quality":
            self._apply_quality()

    def keep_record(self, record: Record) -> None:
        """Rewrite the file that `play --record` named."""
        if self._record_path:
            try:
                files.write_whole(self._record_path, record_to_json(record))
                self._record_trouble = ""
            except BadInput as error:
                self._record_trouble = str(error)

    def close(self) -> None:
        self.open(lambda: Screen(self.overlay))
        if "adviser" in vars(self):
            self.adviser.close()

    def _apply_settings(self) -> None:
        self.engine.frame_cap = self.settings.frame_cap
        self.sounds.volume = min(max(self.settings.volume / 100, 0), 1)

    def _apply_quality(self) -> None:
        self.stage.set_quality(self.settings.quality or Quality.HIGH)
        is_smooth = self.settings.quality is Quality.HIGH
        self.stage.root.set_antialias(AntialiasAttrib.M_multisample if is_smooth else AntialiasAttrib.M_none)

    def _frame(self, seconds: float) -> None:
        self._clock += seconds
        self.overlay.fit(self.engine.size, self.engine.pointer)
        self.screen.update(seconds)
        if self.dialog:
            self.dialog.update(seconds)
        while self._database.news:
            self.notices.tell(self._database.news.pop(0), theme.WARY)
        self.notices.update(seconds, self._database.trouble or self._record_trouble)

    def _button(self, button: str, is_down: bool) -> None:
        self.overlay.fit(self.engine.size, self.engine.pointer)
        front = self.dialog or self.screen
        if not is_down:
            front.release(button)
            return
        if button == "escape":
            (self.close_dialog if self.dialog else self.engine.stop)()
        elif button == "f11":
            self.engine.toggle_fullscreen()
        elif button == "mouse1":
            self._click(front)
        else:
            front.press(button)
        # Another press may follow within this frame, and must meet the buttons of the new state.
        self._frame(0.0)

    def _click(self, front: Screen) -> None:
        hotspot, last, now = front.pointed(), self._last_click, self._clock
        action = hotspot and hotspot.action
        if last and now - last.time < _DOUBLE_CLICK and last.spot == self.overlay.pointer and last.action != action:
            return  # the second half of a double click, about to land on whatever the first half opened
        if action:
            self._last_click = _Click(now, self.overlay.pointer, action)
            self.sounds.play("tap")
            action()
        elif not hotspot:
            front.press("mouse1")
