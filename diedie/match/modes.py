"""A table of rules says how the two games and their modes differ."""

from enum import StrEnum

from msgspec import Struct

from diedie.errors import BadInput
from diedie.words import tr, tr_as


class Kind(StrEnum):
    MATCH = "match"
    BINGO = "bingo"

    @property
    def label(self) -> str:
        return tr("Dice Match") if self is Kind.MATCH else tr("Dice Match Bingo")

    @property
    def modes(self) -> tuple["Mode", ...]:
        return tuple(rules.mode for rules in _KNOWN_RULES if rules.kind is self)


class Mode(StrEnum):
    STANDARD = "standard"
    CONTINUOUS = "continuous"
    THREE_ROLL = "three_roll"
    TIMED_EASY = "timed_easy"
    TIMED_HARD = "timed_hard"
    TIMED = "timed"
    NO_LOSE = "no_lose"
    CHALLENGE = "challenge"

    @property
    def label(self) -> str:
        return _MODE_LABELS[self]


_MODE_LABELS = {
    Mode.STANDARD: tr_as("mode", "Standard"),
    Mode.CONTINUOUS: tr_as("mode", "Continuous"),
    Mode.THREE_ROLL: tr_as("mode", "3 Roll"),
    Mode.TIMED_EASY: tr_as("mode", "Timed Easy"),
    Mode.TIMED_HARD: tr_as("mode", "Timed Hard"),
    Mode.TIMED: tr_as("mode", "Timed"),
    Mode.NO_LOSE: tr_as("mode", "No Lose"),
    Mode.CHALLENGE: tr("Challenge"),
}


class Rules(Struct, frozen=True):
    kind: Kind
    mode: Mode
    turns: int = 8  # on each board
    rolls: int = 1  # in each turn
    seconds: int | None = None  # for each turn
    goes_on: bool = False  # whether a full board is followed by a new one
    most_turns: int | None = None  # on a later board
    plays_until_full: bool = False  # so `turns` only sets the full-board bonus

    @property
    def has_bonus_die(self) -> bool:
        return self.kind is Kind.BINGO and not self.plays_until_full

    def turns_after(self, unused: int) -> int:
        """Return how many turns the next board has, after one that was filled with `unused` turns to spare."""
        turns = self.turns + unused
        return turns if self.most_turns is None else min(turns, self.most_turns)


SOLO_RULES = (
    Rules(Kind.MATCH, Mode.STANDARD),
    Rules(Kind.MATCH, Mode.CONTINUOUS, goes_on=True),
    Rules(Kind.MATCH, Mode.THREE_ROLL, turns=7, rolls=3, goes_on=True, most_turns=10),
    Rules(Kind.MATCH, Mode.TIMED_EASY, seconds=8),
    Rules(Kind.MATCH, Mode.TIMED_HARD, seconds=6),
    Rules(Kind.BINGO, Mode.STANDARD),
    Rules(Kind.BINGO, Mode.CONTINUOUS, goes_on=True),
    Rules(Kind.BINGO, Mode.TIMED, seconds=6),
    Rules(Kind.BINGO, Mode.NO_LOSE, plays_until_full=True),
)
CHALLENGE = Rules(Kind.MATCH, Mode.CHALLENGE)  # each of two players has a game of their own, on one seed
_KNOWN_RULES = (*SOLO_RULES, CHALLENGE)

GAMES_A_BONUS_DIE = 10


def rules_for(kind: Kind, mode: Mode) -> Rules:
    for rules in _KNOWN_RULES:
        if (rules.kind, rules.mode) == (kind, mode):
            return rules
    raise BadInput(f"{kind.label} has no mode '{mode}'; its modes are {', '.join(kind.modes)}")


def bonus_dice_earned(finished_bingo_games: int) -> int:
    return finished_bingo_games // GAMES_A_BONUS_DIE
