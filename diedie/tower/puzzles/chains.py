"""A chain links the dice of a kind's cascade, in the form that the solver reads fastest."""

from dataclasses import dataclass
from functools import cache

from diedie.tower.dice import Die, DieKind, Steering


@dataclass(frozen=True, slots=True, eq=False)
class ChainLink:
    """A link is one die of a cascade, and what follows it. Equal links are one object, so they compare by identity."""

    die: Die
    limit: int
    steering: Steering | None  # of its spawn
    spawn: "ChainLink | None"
    length: int  # of the cascade from here on, this die included


@cache
def chain_of(kind: DieKind) -> ChainLink:
    """Give the first link of that kind's cascade."""
    return _link(kind.dice, kind.steering)


def lone_link(die: Die) -> ChainLink:
    """Give the link of a die that spawns nothing."""
    return _link((die,), None)


@cache
def _link(dice: tuple[Die, ...], steering: Steering | None) -> ChainLink:
    spawn = _link(dice[1:], steering) if dice[1:] else None
    return ChainLink(dice[0], dice[0].colour.limit, steering, spawn, len(dice))
