"""The app holds the parts of the running game, and runs one frame of them at a time."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from diedie.language.choice import language_code
from diedie.online.client.servers import Servers
from diedie.profile.profile import Profile
from diedie.profile.settings import Quality, Settings
from diedie.session.achievements import AchievementWatcher, board_achievements, tower_achievements
from diedie.session.adviser import Adviser
from diedie.session.record_file import RecordFile
from diedie.ui.app.navigator import Navigator
from diedie.ui.app.pad_support import PadSupport
from diedie.ui.app.screen_stack import ScreenStack
from diedie.ui.art.dice_sets import repaint_dice
from diedie.ui.art.soundtrack import track_of
from diedie.ui.engine.sound import Sounds
from diedie.ui.engine.ursina_api import scene
from diedie.ui.engine.window import Engine
from diedie.ui.export.captures import Captures
from diedie.ui.input.commands import Command
from diedie.ui.input.router import InputRouter
from diedie.ui.input.state import InputState
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.place.stage import Stage
from diedie.ui.screens.context import Context
from diedie.ui.screens.notices import Notices
from diedie.ui.screens.routes import Page, Route, ToEditor
from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Overlay
from diedie.ui.toolkit.language import use_language
from diedie.words import tr

_LONGEST_FRAME = 0.15  # seconds: after a stall, motion goes on from where it was
_RETRY_SECONDS = 2.0  # between tries at saving, while the profile cannot be written


class App:
    """The app joins the window, the profile and the screens, and owns whatever outlasts a screen."""

    def __init__(self, engine: Engine, profile: Profile, record_path: Path | None = None) -> None:
        overlay, sounds = Overlay(engine.window), Sounds(engine.base.sfxManagerList[0])
        state, notices = InputState(engine, overlay), Notices(overlay)
        self.engine, self.screens = engine, ScreenStack(Screen(overlay))
        self.context = Context(
            go=self.go,
            dialogs=self.screens.dialogs,
            profile=profile,
            input=state,
            overlay=overlay,
            stage=Stage(scene, engine.window),
            camera=OrbitCamera(engine.camera),
            sounds=sounds,
            notices=notices,
            captures=Captures(engine.screenshot, notices.tell),
            adviser=Adviser(),
            achievements=AchievementWatcher(
                lambda: tower_achievements(profile.progress) + board_achievements(profile.scores)
            ),
            servers=Servers(profile, on_arrival=engine.pacer.wake),
        )
        self._record_file = RecordFile(record_path, notices.tell)
        self.navigator = Navigator(self.context, self.screens, self._record_file, engine.stop)
        self.router = InputRouter(state, overlay, profile.settings, sounds, lambda: self.screens.front)
        self.router.shortcuts = {
            Command.RULES: self.navigator.show_rules,
            Command.SETTINGS: self.context.going(Page.SETTINGS),
            Command.QUIT: self.context.going(Page.QUIT),
            Command.FULLSCREEN: self._toggle_fullscreen,
            Command.SCREENSHOT: self.context.captures.save_screenshot,
        }
        self._pads = PadSupport(self.context, self.screens, self.router, lambda: self.frame(0.0))
        self._applied: Settings | None = None
        self._since_retry, self._polled_at = 0.0, perf_counter()
        self._follow_settings()
        engine.pacer.watch(overlay.root)
        engine.on_frame, engine.on_poll, buttons = self.frame, self._poll, engine.buttons
        buttons.on_button, buttons.on_repeat, buttons.on_letter = self._button, self._repeat, self.router.type
        engine.on_close = self.context.going(Page.QUIT)

    def go(self, route: Route) -> None:
        if isinstance(route, ToEditor) and self.context.input.is_on_pad:
            self.context.notices.tell(tr("The editor needs a mouse or a keyboard."))
        else:
            self.navigator.go(route)

    def frame(self, real_seconds: float) -> None:
        context, screens, seconds = self.context, self.screens, min(real_seconds, _LONGEST_FRAME)
        self._follow_settings()
        context.stage.idle_seconds = self.engine.pacer.idle_seconds
        self._pads.update(seconds)
        self.router.update(seconds)
        screens.screen.keep_time(real_seconds)
        screens.screen.update(seconds)
        if screens.dialogs.top:
            screens.dialogs.top.update(seconds)
        if self.engine.smoothing.turn(context.stage.wants_smoothing):
            self.engine.pacer.redraw()
        self._follow_database(real_seconds)
        context.captures.update()
        trouble = context.profile.database.trouble or self._record_file.trouble
        context.notices.update(min(real_seconds, 1.0), trouble, context.captures.progress)

    def press(self, button: str) -> None:
        self.router.press(button)
        # Another press may follow within this frame, and must meet the buttons of the new state.
        self.frame(0.0)

    def close(self) -> None:
        context = self.context
        with closing(context.captures), closing(context.servers.hosted), closing(context.adviser):
            self.screens.open(lambda: Screen(context.overlay))

    def _button(self, button: str, is_down: bool) -> None:
        if is_down:
            self.press(button)
        else:
            self.router.release(button)

    def _repeat(self, button: str) -> None:
        self.router.repeat(button)
        self.frame(0.0)

    def _poll(self) -> None:
        before, self._polled_at = self._polled_at, perf_counter()
        seconds = min(self._polled_at - before, _LONGEST_FRAME)
        self.context.sounds.update(track_of(self.context.stage.place.name), seconds, is_muted=self.engine.is_minimised)
        if self.context.adviser.collect():
            self.engine.pacer.wake()

    def _toggle_fullscreen(self) -> None:
        settings = self.context.settings
        self.context.change_settings(replace(settings, fullscreen=not settings.fullscreen))

    def _follow_database(self, seconds: float) -> None:
        database = self.context.profile.database
        self._since_retry += seconds
        if self._since_retry > _RETRY_SECONDS:
            self._since_retry = 0.0
            database.retry()
        while database.news:
            self.context.notices.tell(database.news.pop(0), theme.WARY)

    def _follow_settings(self) -> None:
        context, settings = self.context, self.context.settings
        context.overlay.fit(self.engine.size, settings.text_size)
        if settings is self._applied:
            return
        before, is_first, self._applied = self._applied or Settings(), self._applied is None, settings
        if is_first or settings.language != before.language:
            use_language(language_code(settings.language))
        self.engine.pacer.frame_cap, context.stage.reduced_motion = settings.frame_cap, settings.reduced_motion
        volume = min(max(settings.volume / 100, 0), 1)
        context.sounds.game_volume = volume * settings.game_volume / 100
        context.sounds.menu_volume = volume * settings.menu_volume / 100
        context.sounds.music.volume = volume * settings.music_volume / 100
        if settings.fullscreen != before.fullscreen:
            self.engine.set_fullscreen(settings.fullscreen)
        if (settings.vision, settings.dice_set) != (before.vision, before.dice_set):
            repaint_dice(settings.vision, settings.dice_set)
        if is_first or settings.quality is not before.quality:
            context.stage.set_quality(settings.quality or Quality.HIGH)
        self.engine.pacer.redraw()
