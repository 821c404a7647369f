"""A view is a game as the server shows it to one player. Nothing in it tells of a die before it is rolled."""

from typing import Any

from msgspec import Struct

from diedie.match.board import CELLS, FACES, Board, Faces
from diedie.match.challenge import ChallengeResult, Opponent
from diedie.match.chance import ROLLED_DICE
from diedie.match.game import Game, Phase, Totals
from diedie.match.hand import Hand
from diedie.match.modes import Rules
from diedie.online.board_moves import BoardMove
from diedie.online.contests import BOARD_CONTESTS, CONTESTS
from diedie.tower.formats.record import TurnEntry
from diedie.tower.rules import Outcome


class BoardView(Struct, frozen=True):
    """This is a board game without its seed or its past. Servers store these too."""

    number: int
    cells: Faces
    locked: tuple[int, ...]
    turn: int
    turns_allowed: int
    hands: tuple[Hand, ...]  # one for each roll of this turn; none between turns
    score: int
    totals: Totals
    over: bool

    def __post_init__(self) -> None:
        faces = {face for each in (self.cells, *(hand.roll for hand in self.hands)) for face in each}
        is_whole = len(self.cells) == len(CELLS) and all(len(hand.roll) == ROLLED_DICE for hand in self.hands)
        if not (is_whole and faces <= set(FACES) and all(cell in CELLS for hand in self.hands for cell in hand.picks)):
            raise ValueError("these are not the dice of a board game")

    @classmethod
    def of(cls, game: Game) -> "BoardView":
        board, hands = game.board, (*game.earlier, game.hand) if game.phase is Phase.PICKING else ()
        locked = tuple(cell for cell in CELLS if cell not in board.free)
        turns = game.turn, game.turns_allowed
        return cls(game.board_number, board.faces, locked, *turns, hands, game.score, game.totals, game.is_over)

    def game(self, rules: Rules, seed: str | None = None) -> Game:
        return Game(
            rules,
            seed,
            Board(self.cells).locking(self.locked),
            self.turns_allowed,
            self.number,
            self.turn,
            Phase.OVER if self.over else Phase.PICKING if self.hands else Phase.READY,
            self.hands[-1] if self.hands else Hand(),
            self.hands[:-1],
            self.score,
            self.totals,
        )


class TowerView(Struct, frozen=True):
    course: str
    level: Any  # with keys as in a level file
    turns: tuple[TurnEntry, ...]  # the last ones played: all of them, except in a listing or the answer to a move
    dealt: str | None  # such as "blue" or "rising red"
    outcome: Outcome


class Ending(Struct, frozen=True, omit_defaults=True):
    """A view has an ending only once every player has finished, or the game has expired."""

    seed: str
    rank: int | None = None  # of all time
    moves: tuple[BoardMove, ...] = ()  # of a board game, from which the client rebuilds it
    opponent_moves: tuple[BoardMove, ...] = ()
    result: ChallengeResult | None = None  # None for a Challenge that nobody played against
    rematch: bool = False  # one has been asked for


class View(Struct, frozen=True, omit_defaults=True):
    game: str
    contest: str
    step: int  # the number of moves made, which the next must carry
    finished: bool  # by this player
    expires_in: int  # seconds
    room: str | None = None
    board: BoardView | None = None
    seconds_left: float | None = None  # of a timed turn, the dice's tumble included
    tower: TowerView | None = None
    opponent: Opponent | None = None
    ending: Ending | None = None

    def __post_init__(self) -> None:
        if self.contest not in CONTESTS or not (self.board if self.contest in BOARD_CONTESTS else self.tower):
            raise ValueError("this is no game that can be played")
