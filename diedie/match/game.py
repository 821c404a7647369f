"""This module holds the state of a board game, and everything that can be worked out from it."""

from collections.abc import Container
from enum import Enum, StrEnum, auto

from msgspec import Struct

from diedie.match.board import Board, Faces
from diedie.match.hand import Hand
from diedie.match.history import History
from diedie.match.modes import Rules
from diedie.match.scoring import Breakdown, score
from diedie.words import tr, tr_as


class Phase(Enum):
    READY = auto()  # waiting for a roll
    PICKING = auto()
    OFFERED = auto()  # a Bonus Die is on offer
    FILLED = auto()  # the board is full and a new one is due; only a replay stops here
    OVER = auto()


class Button(StrEnum):
    START = tr("Start")
    ROLL = tr_as("verb", "Roll")
    END_TURN = tr("End turn")  # where a turn has several rolls, and none can be made
    FINISH = tr_as("verb", "Finish")


class CellState(Enum):
    FREE = auto()
    PICKABLE = auto()
    PICKED = auto()
    LOCKED = auto()
    IN_LINE = auto()


class Totals(Struct, frozen=True):
    boards_filled: int = 0
    lines: int = 0
    most_lines: int = 0  # in one turn
    rolls: int = 0
    bonus_dice: int = 0  # how many were used


class Position(Struct, frozen=True):
    """This is all that a player may know during a turn. It has no seed, so it hides the rolls to come."""

    rules: Rules
    board: Board
    roll: Faces
    rolls_left: int
    turns_left: int | None


class Game(Struct, frozen=True):
    """This is one moment of a board game. It is frozen, and each move returns a new one."""

    rules: Rules
    seed: str | None  # None in the replay of a record that has none
    board: Board
    turns_allowed: int  # on this board
    board_number: int = 1
    turn: int = 0  # how many have begun on this board
    phase: Phase = Phase.READY
    hand: Hand = Hand()
    earlier: tuple[Hand, ...] = ()  # this turn's hands, each as it was when rolled again
    score: int = 0
    totals: Totals = Totals()
    history: History = History()

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def unused_turns(self) -> int:
        """This is how many turns the full-board bonus would pay for if the board were filled now."""
        return max(0, self.turns_allowed - self.turn)

    @property
    def turns_left(self) -> int | None:
        """This counts the turns not yet begun, so it is 0 during the last. It is None if there is no limit."""
        return None if self.rules.plays_until_full else self.unused_turns

    @property
    def rolls_left(self) -> int:
        """This is how many more times the dice may be rolled in this turn."""
        return self.rules.rolls - 1 - len(self.earlier) if self.phase is Phase.PICKING else 0

    @property
    def can_reroll(self) -> bool:
        return self.rolls_left > 0 and bool(self.hand.spare_faces)

    @property
    def picks_fill_board(self) -> bool:
        return len(self.hand.picks) == len(self.board.free) > 0

    @property
    def button(self) -> Button | None:
        if self.phase is not Phase.PICKING:
            return Button.START if self.phase is Phase.READY else None
        if self.picks_fill_board or (self.turns_left == 0 and not self.can_reroll):
            return Button.FINISH
        return Button.ROLL if self.can_reroll or self.rules.rolls == 1 else Button.END_TURN

    @property
    def pickable(self) -> frozenset[int]:
        """These are the cells where a click adds a pick."""
        return self._unpicked(self.hand.spare_faces)

    @property
    def matching(self) -> frozenset[int]:
        """These are the cells where a click adds a pick, or moves an earlier pick there."""
        return self._unpicked(self.hand.roll)

    @property
    def cell_states(self) -> tuple[CellState, ...]:
        states = [CellState.LOCKED] * len(self.board.faces)
        for cells, state in (
            ([cell for line in self.board.lines for cell in line.cells], CellState.IN_LINE),
            (self.board.free, CellState.FREE),
            (self.matching, CellState.PICKABLE),
            (self.hand.picks, CellState.PICKED),
        ):
            for cell in cells:
                states[cell] = state
        return tuple(states)

    @property
    def preview(self) -> Breakdown:
        """This is what the picks would score if they were locked now, or the Bonus Die if it were accepted."""
        cells = self.board.free if self.phase is Phase.OFFERED else self.hand.picks
        return score(self.rules.kind, self.board, cells, self.unused_turns)

    @property
    def position(self) -> Position:
        if self.phase is not Phase.PICKING:
            raise ValueError("no turn is in progress")
        return Position(self.rules, self.board, self.hand.roll, self.rolls_left, self.turns_left)

    def _unpicked(self, faces: Container[int]) -> frozenset[int]:
        board = self.board
        return frozenset(cell for cell in board.free.difference(self.hand.picks) if board.faces[cell] in faces)
