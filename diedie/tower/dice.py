"""These tables give the kinds of dice and their cascades. Play, the forecast and the solver all read them.

A kind of die is a plain `Colour` or a `SpecialDie`. Its cascade lays `kind.dice` in order. Each goes into a legal cell
beside the one before, drawn evenly among those that `kind.steering` scores highest, until there is no such cell.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from diedie.words import tr, tr_as

Whole = TypeVar("Whole", int, NDArray[np.int64])


class Colour(StrEnum):
    """A colour also stands for the plain die of that colour."""

    WHITE = "white"
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"

    @property
    def phrase(self) -> str:
        return _COLOURS[self].name

    @property
    def limit(self) -> int:
        """The limit is the most neighbours that this die may ever have, and is also its value."""
        return _COLOURS[self].limit

    @property
    def chain(self) -> tuple[Colour, ...]:
        """The chain is the colours of this die and of all that it spawns, in order."""
        return (self,) if self is Colour.WHITE else RAINBOW[RAINBOW.index(self) :]

    @property
    def colour(self) -> Colour:
        return self

    @property
    def trait(self) -> None:
        return None

    @property
    def dice(self) -> tuple[Die, ...]:
        return _dice_laid(self, None)

    @property
    def steering(self) -> None:
        return None


class _ColourRule(NamedTuple):
    name: str
    limit: int
    pay: int  # when the die fills, on the first floor


_COLOURS = {
    # A cell has six neighbours, so white's is no limit at all.
    Colour.WHITE: _ColourRule(tr_as("die's name", "white"), limit=6, pay=0),
    Colour.RED: _ColourRule(tr_as("die's name", "red"), limit=6, pay=100),
    Colour.ORANGE: _ColourRule(tr_as("die's name", "orange"), limit=5, pay=50),
    Colour.YELLOW: _ColourRule(tr_as("die's name", "yellow"), limit=4, pay=20),
    Colour.GREEN: _ColourRule(tr_as("die's name", "green"), limit=3, pay=5),
    Colour.BLUE: _ColourRule(tr_as("die's name", "blue"), limit=2, pay=2),
    Colour.PURPLE: _ColourRule(tr_as("die's name", "purple"), limit=1, pay=1),
}

RAINBOW = tuple(colour for colour in Colour if colour is not Colour.WHITE)


class Steering(NamedTuple):
    """Steering scores the cells that a cascade may take. Each spawn is drawn among the legal ones that score most."""

    rise: int = 0  # for each row above the die that spawns it
    same_row: int = 0
    touching: int = 0  # for each die that the cell touches

    def score(self, rise: Whole, touching: Whole) -> Whole:
        """Score one cell, or an array of them, from the rows that it rises (-1, 0 or 1) and the dice it touches."""
        return self.rise * rise + self.same_row * (1 - abs(rise)) + self.touching * touching


def _colours(first: Colour, last: Colour) -> tuple[Colour, ...]:
    return RAINBOW[RAINBOW.index(first) : RAINBOW.index(last) + 1]


class TraitRule(NamedTuple):
    """This says how a trait changes a plain die."""

    name: str = ""
    colours: tuple[Colour, ...] = RAINBOW  # that can have it
    why_not: str = ""  # for the error that names any other colour
    steering: Steering | None = None
    repeats: int = 0  # dice of its own colour that it spawns first
    last_spawn: Colour | None = Colour.PURPLE  # None if it spawns nothing
    weight: int = 1
    spawn_weight: int = 1
    pay_factor: int = 1


_STEERABLE = _colours(Colour.RED, Colour.BLUE), tr("purple spawns nothing to steer")


class Trait(Enum):
    """A trait lets the player steer luck, and never makes an illegal cell legal."""

    RISING = TraitRule(tr_as("trait", "rising"), *_STEERABLE, steering=Steering(rise=1))
    SINKING = TraitRule(tr_as("trait", "sinking"), *_STEERABLE, steering=Steering(rise=-1))
    FLAT = TraitRule(tr_as("trait", "flat"), *_STEERABLE, steering=Steering(same_row=1))
    HUGGING = TraitRule(
        tr_as("trait", "hugging"),
        _colours(Colour.RED, Colour.GREEN),
        tr("it spawns no die that may touch two"),
        steering=Steering(touching=1),
    )
    SHORT = TraitRule(
        tr_as("trait", "short"),
        _colours(Colour.RED, Colour.YELLOW),
        tr("a short cascade ends with green"),
        last_spawn=Colour.GREEN,
    )
    TWIN = TraitRule(
        tr_as("trait", "twin"),
        _colours(Colour.ORANGE, Colour.BLUE),
        tr("red would lay seven dice, and purple has no room"),
        repeats=1,
    )
    LEAD = TraitRule(tr_as("trait", "lead"), last_spawn=None, weight=6)
    FEATHER = TraitRule(tr_as("trait", "feather"), weight=0, spawn_weight=0)
    GOLD = TraitRule(tr_as("trait", "gold"), pay_factor=3)

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def phrase(self) -> str:
        return self.rule.name

    @property
    def rule(self) -> TraitRule:
        return self.value


class Die(NamedTuple):
    """This is one die of a structure. Only a die that the player placed can have a trait."""

    colour: Colour
    weight: int = 1
    trait: Trait | None = None

    @property
    def pay(self) -> int:
        """The die pays this many points when it fills on the first floor."""
        return _COLOURS[self.colour].pay * (self.trait.rule.pay_factor if self.trait else 1)


@dataclass(frozen=True)
class SpecialDie:
    """A special die is a colour with a trait, such as `rising red`. It answers the same questions as a `Colour`."""

    colour: Colour
    trait: Trait

    def __str__(self) -> str:
        return f"{self.trait} {self.colour}"

    @property
    def phrase(self) -> str:
        # Translators: This is set into sentences unchanged, so choose a form that need not agree with them.
        return tr_as("die's name", "{trait} {colour}", trait=self.trait, colour=self.colour)

    @property
    def limit(self) -> int:
        return self.colour.limit

    @property
    def chain(self) -> tuple[Colour, ...]:
        return tuple(die.colour for die in self.dice)

    @property
    def dice(self) -> tuple[Die, ...]:
        """These are the placed die and all that it spawns, in order."""
        return _dice_laid(self.colour, self.trait)

    @property
    def steering(self) -> Steering | None:
        return self.trait.rule.steering


DieKind = Colour | SpecialDie

# The largest come first, and each plain die before the special dice of its colour.
KINDS: tuple[DieKind, ...] = tuple(
    kind
    for colour in RAINBOW
    for kind in (colour, *(SpecialDie(colour, trait) for trait in Trait if colour in trait.rule.colours))
)

_PLACES = {kind: place for place, kind in enumerate(KINDS)}


@cache
def _dice_laid(colour: Colour, trait: Trait | None) -> tuple[Die, ...]:
    rule = trait.rule if trait else TraitRule()
    onward = [each for each in colour.chain[1:] if rule.last_spawn and each.limit >= rule.last_spawn.limit]
    spawns = (Die(each, rule.spawn_weight) for each in [colour] * rule.repeats + onward)
    return Die(colour, rule.weight, trait), *spawns


def largest_first(kinds: Iterable[DieKind]) -> tuple[DieKind, ...]:
    return tuple(sorted(kinds, key=_PLACES.__getitem__))


def without(kinds: Sequence[DieKind], kind: DieKind) -> tuple[DieKind, ...]:
    """Leave out the first die of that kind, if there is one."""
    place = kinds.index(kind) if kind in kinds else len(kinds)
    return (*kinds[:place], *kinds[place + 1 :])
