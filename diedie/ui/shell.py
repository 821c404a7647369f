"""The running game: the window, the profile, and whichever screen and dialogs are open."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from panda3d.core import AntialiasAttrib

from diedie import files
from diedie.campaign.adviser import Adviser
from diedie.campaign.course import Course
from diedie.campaign.shelf import campaign
from diedie.errors import BadInput
from diedie.online.host import Host
from diedie.profile.controls import Command
from diedie.profile.database import Database
from diedie.profile.passport import Passport
from diedie.profile.progress import Progress
from diedie.profile.scores import Scores
from diedie.profile.settings import Quality, Settings, Vision, change_setting
from diedie.tower.record import Record, record_to_json
from diedie.tower.structure import Structure
from diedie.ui import assets, theme
from diedie.ui.album import Album
from diedie.ui.canvas import Overlay
from diedie.ui.engine import Engine
from diedie.ui.faces import dice_texture
from diedie.ui.hands import Hands
from diedie.ui.notices import Notices
from diedie.ui.scene.orbit import Orbit
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.view import LevelView
from diedie.ui.screen import Screen
from diedie.ui.sound import Sounds


class Shell:
    def __init__(self, engine: Engine, database: Database, settings: Settings, record_path: Path | None = None) -> None:
        self.engine, self.database = engine, database
        self.progress, self.scores, self.passport = Progress(database), Scores(database), Passport(database)
        self.campaign = campaign()
        self.overlay = Overlay(engine.window, settings)
        self.overlay.fit(engine.size, engine.pointer)
        self.notices = Notices(self.overlay)
        self.album, self.host = Album(engine, self.notices), Host()
        self.sounds = Sounds(engine.base.sfxManagerList[0])
        self.stage, self.orbit = Stage(engine.scene, engine.window), Orbit(engine.camera)
        self.screen = Screen(self.overlay)
        self._dialogs: list[Screen] = []
        self._record_path, self._record_trouble = record_path, ""
        self._apply_settings(before=Settings())
        self.hands = Hands(self)
        self.hands.shortcuts[Command.FULLSCREEN] = lambda: self.change_setting(
            "fullscreen", not self.settings.fullscreen
        )
        self.hands.shortcuts[Command.SCREENSHOT] = self.album.save_screenshot
        engine.on_frame, engine.on_button = self._frame, self._button
        engine.on_repeat, engine.on_letter = self.hands.repeat, self.hands.type

    @property
    def settings(self) -> Settings:
        return self.overlay.settings

    @property
    def dialog(self) -> Screen | None:
        return self._dialogs[-1] if self._dialogs else None

    @property
    def front(self) -> Screen:
        return self.dialog or self.screen

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser()

    def open(self, make_screen: Callable[[], Screen]) -> None:
        while self._dialogs:
            self.close_dialog()
        self.screen.close()
        self.screen = make_screen()

    def open_dialog(self, dialog: Screen) -> None:
        """Over any other, to which closing it leads back. It replaces one of its own kind."""
        for twin in [each for each in self._dialogs if type(each) is type(dialog)]:
            self.close_dialog(twin)
        self.front.cover(True)
        self._dialogs.append(dialog)

    def close_dialog(self, dialog: Screen | None = None) -> None:
        """That one, if it is still open, or by default the one in front."""
        if (dialog := dialog or self.dialog) and dialog in self._dialogs:
            self._dialogs.remove(dialog)
            dialog.close()
            self.front.cover(False)

    def new_view(self, course: Course, structure: Structure, is_silent: bool = False) -> LevelView:
        world = next((each.world.folder for each in self.campaign if each.id == course.id), course.id.split("/")[0])
        return LevelView(self.stage, self.orbit, theme.palette_of(world), structure, None if is_silent else self.sounds)

    def change_setting(self, name: str, value: object) -> None:
        before, self.overlay.settings = self.settings, change_setting(self.database, self.settings, name, value)
        self._apply_settings(before)

    def keep_record(self, record: Record) -> None:
        """Rewrite the file that `play --record` named."""
        if self._record_path:
            try:
                files.write_whole(self._record_path, record_to_json(record))
                self._record_trouble = ""
            except BadInput as error:
                self._record_trouble = str(error)

    def close(self) -> None:
        try:
            self.open(lambda: Screen(self.overlay))
        finally:
            self.album.close()
            self.host.close()
            if "adviser" in vars(self):
                self.adviser.close()

    def _apply_settings(self, before: Settings) -> None:
        settings = self.settings
        self.engine.frame_cap, self.stage.is_calm = settings.frame_cap, settings.reduced_motion
        volume = min(max(settings.volume / 100, 0), 1)
        self.sounds.game_volume = volume * settings.game_volume / 100
        self.sounds.menu_volume = volume * settings.menu_volume / 100
        if settings.fullscreen != before.fullscreen:
            self.engine.set_fullscreen(settings.fullscreen)
        if settings.vision is not before.vision:
            assets.fill(assets.texture(dice_texture(Vision.USUAL)), dice_texture(settings.vision))
        if settings.quality is not before.quality or settings.quality is None:
            self.stage.set_quality(settings.quality or Quality.HIGH)
            is_smooth = settings.quality is Quality.HIGH
            self.stage.root.set_antialias(AntialiasAttrib.M_multisample if is_smooth else AntialiasAttrib.M_none)

    def _frame(self, seconds: float) -> None:
        self.hands.update(seconds)
        self.screen.update(seconds)
        if self.dialog:
            self.dialog.update(seconds)
        while self.database.news:
            self.notices.tell(self.database.news.pop(0), theme.WARY)
        self.album.update()
        self.notices.update(seconds, self.database.trouble or self._record_trouble, self.album.progress)

    def _button(self, button: str, is_down: bool) -> None:
        if is_down:
            self.hands.press(button)
            # Another press may follow within this frame, and must meet the buttons of the new state.
            self._frame(0.0)
        else:
            self.hands.update(0.0)
            self.front.release(button)
