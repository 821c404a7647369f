"""The controls hold what differs between a saved game, a playtest and a ranked game."""

from abc import ABC, abstractmethod

from diedie.ui.input.commands import Command
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.result import ResultCard
from diedie.ui.toolkit.canvas import Action


class TowerControls(ABC):
    """Gives the keys, the words and the result that one kind of session adds to the tower screen."""

    caption: str
    shows_seed = True
    buttons: tuple[Command, ...] = ()  # those of its keys that are always in view, besides undo, hint and the menu
    way_back: Action | None = None  # where Escape leads

    @abstractmethod
    def game_keys(self) -> list[KeyAction]: ...

    @abstractmethod
    def leaving_keys(self) -> list[KeyAction]: ...

    @abstractmethod
    def result_keys(self) -> list[KeyAction]:
        """Return the result's buttons, with the main one first."""

    @abstractmethod
    def result_card(self, risk_review: str) -> ResultCard: ...

    def going_back(self, turns: int) -> Action | None:
        """Return an action that undoes until that many turns have been played, or None if there is no undo."""
        return None

    def measured_par(self) -> int | None:
        """Return the measured par of a level that has none in its file, once it is known."""
        return None

    def remarks(self) -> list[Remark]:
        return []
