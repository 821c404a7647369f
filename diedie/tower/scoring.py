"""Scoring rules change what a filled die pays, and what a whole turn pays. High Roller's charms are made of them.

Each rule is stated once. A turn's facts are numbers in play, and arrays with an entry for each cascade in the forecast,
and the arithmetic here is the same for both.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from diedie.tower.dice import Colour, Die, DieKind

MOST_POINTS = 1_000_000_000  # no die, turn or tower pays more under any rules
MOST_REACH = 3  # a die further out counts as this far
CREAKING = 0.15 - 1e-9  # a tower creaks at this margin or less; one of exactly 0.15 occurs, and does not

_MOST_PERCENT = 100_000_000  # times MOST_POINTS, this fits in 64 bits
_COUNT_BITS = 6  # a turn fills 42 dice at most

Amount = Any  # a whole number or a flag, or a numpy array of them

# A sum of these counts the dice of every colour in one number.
COLOUR_UNITS = {colour: 1 << _COUNT_BITS * place for place, colour in enumerate(Colour)}


class DieFacts(NamedTuple):
    """A rule for dice may look at these facts of a die that fills."""

    die: Die
    floor: int
    reach: int  # how many cells it lies out beyond the starting dice, seen from above


@dataclass(frozen=True)
class TurnFacts:
    """A rule for turns may look at these facts of a turn, once its cascade is laid."""

    kind: DieKind  # that was played
    number: int  # of the turn, from 1
    turns_after: int  # that the level still allows
    touched: Amount  # dice that the played die touched as it was placed
    laid: Amount  # dice, the played one included
    rise: Amount  # rows by which the tower grew
    filled: Amount  # the sum of the COLOUR_UNITS of the dice that filled
    creaks: Callable[[], Amount]  # worked out on demand, since it is slow

    def fills(self, colour: Colour) -> Amount:
        """Count the dice of that colour that the turn filled."""
        return self.filled >> COLOUR_UNITS[colour].bit_length() - 1 & (1 << _COUNT_BITS) - 1


class DieRule(NamedTuple):
    """This rule changes a die's pay in one of three ways, as many times over as `counts` says."""

    counts: Callable[[DieFacts], int]
    points: int = 0  # added to the pay before it is multiplied by the floor
    floors: int = 0  # added to the floor
    percent: int = 0  # of the pay, added last
    source: str = ""  # the id of what brought the rule


class Memory(Enum):
    """A rule with a memory acts once for each of its charges, which are what it has counted in earlier turns."""

    STREAK = auto()  # a turn that counts nothing clears the charges
    LASTING = auto()


class TurnRule(NamedTuple):
    """This rule adds points or a percentage to a turn, as many times over as `counts` says."""

    counts: Callable[[TurnFacts], Amount]
    points: int = 0
    percent: int = 0
    memory: Memory | None = None
    charges: int = 0  # at the start of the level
    source: str = ""


class Boost(NamedTuple):
    """A boost is what one rule did to the points of a die or a turn."""

    rule: DieRule | TurnRule
    times: Amount  # that it acted
    before: Amount
    after: Amount

    @property
    def source(self) -> str:
        return self.rule.source

    @property
    def gain(self) -> Amount:
        return self.after - self.before

    @property
    def factor(self) -> Amount:
        """The rule multiplied the points by this, which is 1 for a rule that adds."""
        return 1 + self.rule.percent * self.times / 100


@dataclass(frozen=True)
class Scoring:
    """These are a level's scoring rules, in the order in which they act."""

    die_rules: tuple[DieRule, ...] = ()
    turn_rules: tuple[TurnRule, ...] = ()

    @classmethod
    def of(cls, rules: Iterable[DieRule | TurnRule]) -> "Scoring":
        """Put the rules that add before those that multiply, which is the order that pays most."""
        ordered = sorted(rules, key=lambda rule: rule.percent != 0)
        return cls(
            tuple(rule for rule in ordered if isinstance(rule, DieRule)),
            tuple(rule for rule in ordered if isinstance(rule, TurnRule)),
        )

    def __bool__(self) -> bool:
        return bool(self.die_rules or self.turn_rules)

    @property
    def first_charges(self) -> tuple[int, ...]:
        return tuple(rule.charges for rule in self.turn_rules)

    def die_boosts(self, facts: DieFacts) -> Iterator[Boost]:
        """Yield what each rule for dice does in turn, whether or not it acts."""
        pay, floor = facts.die.pay, facts.floor
        points = pay * floor
        for rule in self.die_rules:
            times = int(rule.counts(facts))
            pay, floor = pay + rule.points * times, floor + rule.floors * times
            after = int(_raised(points, rule.percent * times)) if rule.percent else pay * floor
            yield Boost(rule, times, points, after)
            points = after

    def turn_boosts(self, points: Amount, facts: TurnFacts, charges: Sequence[int]) -> Iterator[Boost]:
        """Yield what each rule for turns does in turn to the points that the dice paid, whether or not it acts."""
        for rule, held in zip(self.turn_rules, charges, strict=True):
            times = held if rule.memory else np.asarray(rule.counts(facts), dtype=np.int64)
            after = _raised(points + rule.points * times, rule.percent * times)
            yield Boost(rule, times, points, after)
            points = after

    def charges_after(self, facts: TurnFacts, charges: Sequence[int]) -> tuple[int, ...]:
        def charged(rule: TurnRule, held: int) -> int:
            counted = int(rule.counts(facts))
            return held + counted if counted or rule.memory is Memory.LASTING else 0

        pairs = zip(self.turn_rules, charges, strict=True)
        return tuple(charged(rule, held) if rule.memory else 0 for rule, held in pairs)


def _raised(points: Amount, percent: Amount) -> Amount:
    """Add a percentage and round down, with no step that could overflow 64 bits."""
    hundredths = np.minimum(points, MOST_POINTS, dtype=np.int64) * (100 + np.minimum(percent, _MOST_PERCENT))
    return np.minimum(hundredths // 100, MOST_POINTS)
