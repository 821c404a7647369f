"""These count how many times a charm acts: on a die that fills, on a turn, or on what the player holds.

The counts of a turn must also work on arrays, so they use no `if`, `and` or `not` on its facts. None is a lambda,
because levels are pickled for the adviser.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from diedie.tower.dice import RAINBOW, Colour, DieKind
from diedie.tower.scoring import Amount, DieFacts, TurnFacts

CountOfTurn = Callable[[TurnFacts], Amount]


@dataclass(frozen=True)
class DiceThat:
    """This counts a die once if it meets every condition."""

    colours: tuple[Colour, ...] = RAINBOW
    floors: range = range(1, 10_000)
    least_reach: int = 0

    def __call__(self, facts: DieFacts) -> int:
        return facts.die.colour in self.colours and facts.floor in self.floors and facts.reach >= self.least_reach


def reach(facts: DieFacts) -> int:
    return facts.reach


def has_trait(facts: DieFacts) -> int:
    return facts.die.trait is not None


@dataclass(frozen=True)
class Constant:
    times: int = 1

    def __call__(self, turn: TurnFacts) -> Amount:
        return self.times


@dataclass(frozen=True)
class Between:
    """This counts a turn once if another count is from `least` to `most`."""

    counts: CountOfTurn
    least: int = 0
    most: int = 10_000

    def __call__(self, turn: TurnFacts) -> Amount:
        count = self.counts(turn)
        return (self.least <= count) & (count <= self.most)


@dataclass(frozen=True)
class Beyond:
    """This counts how far another count goes past `free`."""

    counts: CountOfTurn
    free: int

    def __call__(self, turn: TurnFacts) -> Amount:
        return np.maximum(0, self.counts(turn) - self.free)


@dataclass(frozen=True)
class Filled:
    """This counts the dice of these colours that the turn fills."""

    colours: tuple[Colour, ...] = RAINBOW

    def __call__(self, turn: TurnFacts) -> Amount:
        return sum(map(turn.fills, self.colours))


@dataclass(frozen=True)
class Played:
    """This counts a turn once if its die has one of these colours."""

    colours: tuple[Colour, ...]

    def __call__(self, turn: TurnFacts) -> Amount:
        return turn.kind.colour in self.colours


def colours_filled(turn: TurnFacts) -> Amount:
    return sum(turn.fills(colour) > 0 for colour in RAINBOW)


def pairs_filled(turn: TurnFacts) -> Amount:
    return sum(turn.fills(colour) // 2 for colour in RAINBOW)


def dice_laid(turn: TurnFacts) -> Amount:
    return turn.laid


def dice_touched(turn: TurnFacts) -> Amount:
    return turn.touched


def fits_snugly(turn: TurnFacts) -> Amount:
    """Tell whether the played die is full as soon as it is placed."""
    return turn.touched == turn.kind.limit


def runs_in_full(turn: TurnFacts) -> Amount:
    return (turn.laid == len(turn.kind.dice)) & (turn.laid >= 3)


def stops_early(turn: TurnFacts) -> Amount:
    return turn.laid < len(turn.kind.dice)


def rows_gained(turn: TurnFacts) -> Amount:
    return turn.rise


def creaks(turn: TurnFacts) -> Amount:
    return turn.creaks()


def turn_number(turn: TurnFacts) -> Amount:
    return turn.number


def turns_after(turn: TurnFacts) -> Amount:
    return turn.turns_after


class Holdings(NamedTuple):
    """The player holds these as a tower begins."""

    dice: tuple[DieKind, ...]
    coins: int
    lives_lost: int


def coins_held(holdings: Holdings) -> int:
    return holdings.coins


def lives_begun(holdings: Holdings) -> int:
    return holdings.lives_lost + 1


def special_dice(holdings: Holdings) -> int:
    return sum(kind.trait is not None for kind in holdings.dice)


def dice_under_eighteen(holdings: Holdings) -> int:
    return max(0, 18 - len(holdings.dice))
