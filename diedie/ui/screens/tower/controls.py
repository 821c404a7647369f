"""The controls hold what differs between a saved game, a playtest and a ranked game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game
from diedie.ui.input.commands import Command
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.aimer import Aimer
from diedie.ui.screens.tower.die_picker import Pick
from diedie.ui.screens.tower.result import ResultCard
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import tr


class TowerControls(ABC):
    """Gives the keys, the words and the result that one kind of session adds to the tower screen."""

    caption: str
    shows_seed = True
    buttons: tuple[Command, ...] = ()  # those of its keys that are always in view, besides undo, hint and the menu
    way_back: Action | None = None  # where Escape leads
    source_names: Mapping[str, str] = {}  # of what brought the level's scoring rules, by their ids
    card: Rect | None = None  # the area of one that it shows over the tower, for which lessons and the tag wait
    is_playing_itself = False  # and so they wait too

    @abstractmethod
    def game_keys(self) -> list[KeyAction]: ...

    @abstractmethod
    def leaving_keys(self) -> list[KeyAction]: ...

    @abstractmethod
    def result_keys(self) -> list[KeyAction]:
        """Return the result's buttons, with the main one first."""

    @abstractmethod
    def result_card(self, risk_review: str) -> ResultCard: ...

    def attach(self, screen: Screen, table: TowerTable, pick: Pick, aimer: Aimer) -> None:  # noqa: B027
        """Add any views of its own to the screen, over all of the screen's."""

    def show(self, game: Game, pointed: Cell | None, odds_at: Mapping[Cell, CellOdds], seconds: float) -> None:  # noqa: B027
        """Keep those views up to date. `odds_at` is empty unless every legal cell is marked with its odds."""

    def going_back(self, turns: int) -> Action | None:
        """Return an action that undoes until that many turns have been played, or None if there is no undo."""
        return None

    def measured_par(self) -> int | None:
        """Return the measured par of a level that has none in its file, once it is known."""
        return None

    def about(self, command: Command) -> str:
        """Say what the button of that command will do, for when the player points at it."""
        return tr("Shows all the odds, figures and keys.") if command is Command.INFO else ""

    def remarks(self) -> list[Remark]:
        return []
