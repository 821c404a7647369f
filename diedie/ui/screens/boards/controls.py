"""What differs between a game alone, a Challenge and a ranked game."""

from abc import ABC, abstractmethod

from diedie.ui.screens.confirm import PressTwiceToConfirm
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec


class BoardControls(ABC):
    """The keys, the words and the card that one kind of session adds to the board screen."""

    caption: str
    giving_up: PressTwiceToConfirm

    @abstractmethod
    def keys(self) -> list[KeyAction]: ...

    @abstractmethod
    def choices(self) -> list[ButtonSpec]:
        """In place of Start and Roll, the main one first. There is always one once the game is over."""

    @abstractmethod
    def update(self, seconds: float, card: Canvas, is_covered: bool) -> None:
        """Show the card below the score, and open any dialog that is due."""

    def remarks(self) -> list[Remark]:
        return []

    def hinted_cells(self) -> tuple[int, ...]:
        return ()
