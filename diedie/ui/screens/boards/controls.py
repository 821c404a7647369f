"""A game alone, a Challenge and a ranked game differ only in their controls."""

from abc import ABC, abstractmethod

from diedie.ui.screens.boards.score_panel import Card
from diedie.ui.screens.confirm import PressTwiceToConfirm
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit.column import ButtonSpec


class BoardControls(ABC):
    """Each kind of session adds its own keys, words and card to the board screen."""

    caption: str
    giving_up: PressTwiceToConfirm

    @abstractmethod
    def keys(self) -> list[KeyAction]: ...

    @abstractmethod
    def choices(self) -> list[ButtonSpec]:
        """List the buttons that replace Start and Roll, the main one first. A game that is over always has one."""

    @abstractmethod
    def card(self) -> Card | None:
        """Return the card to show below the score, if there is one."""

    @abstractmethod
    def update(self, seconds: float, is_busy: bool) -> None:
        """Open any dialog that is due, unless the screen is busy with another or with a full board."""

    def remarks(self) -> list[Remark]:
        return []

    def hinted_cells(self) -> tuple[int, ...]:
        return ()
