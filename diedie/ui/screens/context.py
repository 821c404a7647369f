"""All that a screen is given. It knows no other screen, and leaves by naming a route."""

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
from diedie.ui.toolkit.canvas import Action, Overlay


class Dialogs(Protocol):
    def open(self, dialog: Screen) -> None:
        """Over whatever is in front, to which closing it leads back. It replaces one of its own class."""

    def close(self, dialog: Screen) -> None:
        """If it is still open."""


@dataclass(frozen=True)
class _Go:
    """Unlike a partial, it equals another for the same route, so a button that holds one is not repainted."""

    go: Callable[[Route], None]
    route: Route

    def __call__(self) -> None:
        self.go(self.route)


@dataclass(frozen=True)
class Context:
    """The parts of the running game that screens share."""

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
        return Keymap(self.settings.keys)

    def change_settings(self, settings: Settings) -> None:
        self.profile.settings.change(settings)

    def going(self, route: Route) -> Action:
        """For a button or a key."""
        return _Go(self.go, route)

    def leaving_keys(self, back: Action | None = None) -> list[KeyAction]:
        """Escape leads `back`, if there is such a way."""
        return [
            KeyAction(Command.MENU, "Menu", self.going(Page.MENU)),
            KeyAction(Command.QUIT, "Back" if back else "Quit", back or self.going(Page.QUIT)),
        ]

    def watch(self, record: Record | BoardRecord | None, back: Route) -> None:
        """A stored replay. One that is damaged is None, and the player has been told."""
        if record:
            self.go(ToReplay(record, back))

    def announce_achievements(self) -> None:
        if names := self.achievements.take_new():
            self.notices.tell(f"{'Achievements' if names[1:] else 'Achievement'}: {', '.join(names)}", theme.GOLD)
