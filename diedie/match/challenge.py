"""Challenge: two players, one board and the same rolls. The higher score wins."""

from enum import StrEnum

from msgspec import Struct

from diedie.match.game import Game


class ChallengeResult(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @classmethod
    def of(cls, score: int, against: int) -> "ChallengeResult":
        return cls.WIN if score > against else cls.LOSS if score < against else cls.DRAW


class Opponent(Struct, frozen=True, omit_defaults=True):
    """All that a player is told of the other side while the game lasts."""

    name: str
    computer: bool
    turn: int  # 0 until they have rolled
    score: int
    finished: bool
    left: bool = False  # before their last turn: for good if they are finished, and otherwise for now


class Duel(Struct, frozen=True):
    """A Challenge that has ended, with both sides laid open."""

    own: Game
    theirs: Game
    opponent: Opponent

    @property
    def result(self) -> ChallengeResult:
        return ChallengeResult.of(self.own.score, self.theirs.score)
