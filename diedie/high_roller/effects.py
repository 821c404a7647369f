"""Charms, twists, starting bags and stakes are all made of these few effects."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from diedie.high_roller.counts import Constant, CountOfTurn, Holdings
from diedie.tower.dice import DieKind
from diedie.tower.formats.kinds import kind_named
from diedie.tower.level import Level, Wind
from diedie.tower.scoring import DieFacts, DieRule, TurnRule

_BREEZE = 0.05


class Terms(NamedTuple):
    """These numbers govern a run. As an effect, they are added to those in force."""

    lives: int = 0
    turns: int = 0
    hand: int = 0
    weight: int = 0  # of each starting die
    target_percent: int = 0
    reward: int = 0  # coins for each tower won
    spare_turn_coins: int = 0
    most_interest: int = 0
    markup: int = 0  # on everything in the shop's stock


@dataclass(frozen=True)
class Earns:
    """A turn that stands earns a coin for each thing that this counts."""

    counts: CountOfTurn


@dataclass(frozen=True)
class ForHoldings:
    """Every turn pays this percentage more for each thing that is counted as the tower begins."""

    counts: Callable[[Holdings], int]
    percent: int

    def rule(self, holdings: Holdings) -> TurnRule:
        return TurnRule(Constant(self.counts(holdings)), percent=self.percent)


@dataclass(frozen=True)
class Upgrades:
    """In each tower, the bag's plain dice of these colours become these special dice."""

    kinds: tuple[DieKind, ...]

    def upgraded(self, dice: Iterable[DieKind]) -> tuple[DieKind, ...]:
        special: dict[DieKind, DieKind] = {kind.colour: kind for kind in self.kinds}
        return tuple(special.get(kind, kind) for kind in dice)


@dataclass(frozen=True)
class Alters:
    """This changes each tower's level before it begins."""

    altered: Callable[[Level], Level]


@dataclass(frozen=True)
class CopiesFirst:
    """This acts as another copy of the player's first other charm."""


Effect = DieRule | TurnRule | Terms | Earns | ForHoldings | Upgrades | Alters | CopiesFirst


def summed(effects: Iterable[Effect]) -> Terms:
    return Terms(*map(sum, zip(*(each for each in effects if isinstance(each, Terms)), strict=True)))


def die_times(factor: float, counts: Callable[[DieFacts], int]) -> DieRule:
    return DieRule(counts, percent=round(100 * (factor - 1)))


def turn_times(factor: float, counts: CountOfTurn) -> TurnRule:
    return TurnRule(counts, percent=round(100 * (factor - 1)))


def dice_named(names: str) -> tuple[DieKind, ...]:
    """Read a list such as "red, rising blue"."""
    return tuple(kind_named(name, "a die") for name in names.split(","))


def upgrades(names: str) -> Upgrades:
    return Upgrades(dice_named(names))


def crowns(name: str) -> Alters:
    """Make an effect that sets this die on top of the starting dice."""
    return Alters(_Crowned(kind_named(name, "a die")))


def in_a_breeze(level: Level) -> Level:
    return replace(level, winds=(Wind(1, (_BREEZE, 0.0)),))


@dataclass(frozen=True)
class _Crowned:
    kind: DieKind

    def __call__(self, level: Level) -> Level:
        x, _, z = level.dice[0][0]
        top = max(cell[1] for cell, _ in level.dice)
        return replace(level, dice=(*level.dice, ((x, top + 1, z), self.kind.dice[0])))
