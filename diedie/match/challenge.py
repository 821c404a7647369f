"""In a Challenge, two players get the same board and the same rolls, and the higher score wins."""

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
    """This is all that a player is told about the other side until the game ends."""

    name: str
    computer: bool
    turn: int  # 0 until they have rolled
    score: int
    finished: bool
    left: bool = False  # they went before their last turn, and may come back unless they are `finished`


class FinishedChallenge(Struct, frozen=True):
    """This is a Challenge that has ended, so both players' games can be seen."""

    own: Game
    theirs: Game
    opponent: Opponent

    @property
    def result(self) -> ChallengeResult:
        return ChallengeResult.of(self.own.score, self.theirs.score)
