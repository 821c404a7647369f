"""A screen is given only this context. It knows no other screen, and leaves by naming a route."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from diedie.match.record import Record as BoardRecord
from diedie.online.client.servers import Servers
from diedie.profile.profile import Profile
from diedie.profile.settings import Settings
from diedie.session.achievements import AchievementWatcher
from diedie.session.adviser import Adviser
from diedie.tower.formats.record import Record
from diedie.ui.engine.sound import Sounds
from diedie.ui.export.captures import Captures
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.input.state import InputState
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.place.stage import Stage
from diedie.ui.screens.notices import Notices
from diedie.ui.screens.routes import Page, Route, ToReplay
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.actions import BoundAction
from diedie.ui.toolkit.canvas import Action, Overlay
from diedie.words import listed, plural, tr


class Dialogs(Protocol):
    def open(self, dialog: Screen) -> None:
        """Open a dialog over whatever is in front. It replaces any open dialog of its own class."""

    def close(self, dialog: Screen) -> None:
        """Close the dialog, if it is still open."""


@dataclass(frozen=True)
class Context:
    """Screens share these parts of the running game."""

    go: Callable[[Route], None]
    dialogs: Dialogs
    profile: Profile
    input: InputState
    overlay: Overlay
    stage: Stage
    camera: OrbitCamera
    sounds: Sounds
    notices: Notices
    captures: Captures
    adviser: Adviser
    achievements: AchievementWatcher
    servers: Servers

    @property
    def settings(self) -> Settings:
        return self.profile.settings.current

    @property
    def keymap(self) -> Keymap:
        """This is the keymap of the device that the player last used."""
        return Keymap.of(self.settings, self.input.is_on_pad)

    def change_settings(self, settings: Settings) -> None:
        self.profile.settings.change(settings)

    def going(self, route: Route) -> Action:
        """Make an action that follows the route, for a button or a key."""
        return BoundAction(self.go, route)

    def leaving_keys(self, back: Action | None = None) -> list[KeyAction]:
        """List the keys that leave a screen. Escape leads `back` if that is given, and otherwise quits.

        No button of a gamepad quits.
        """
        menu = KeyAction(Command.MENU, tr("Menu"), self.going(Page.MENU))
        if back:
            return [menu, KeyAction(Command.QUIT, tr("Back"), back)]
        return [menu] if self.input.is_on_pad else [menu, KeyAction(Command.QUIT, tr("Quit"), self.going(Page.QUIT))]

    def watch(self, record: Record | BoardRecord | None, back: Route, course_id: str | None = None) -> None:
        """Open a stored replay. A damaged one is given as None, and the player has already been told of it."""
        if record:
            self.go(ToReplay(record, back, course_id))

    def announce_achievements(self) -> None:
        if names := self.achievements.take_new():
            self.notices.tell(
                plural(len(names), "Achievement: {names}", "Achievements: {names}", names=listed(names)), theme.GOLD
            )
