"""The player's dice come from a deck that deals them, or from a fixed set that is in view from the start."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import DieKind, without

Held = tuple[DieKind, ...]
Fits = Callable[[DieKind], bool]  # whether a die has a legal cell


@dataclass(frozen=True)
class Deck:
    """A deck never runs out. Each empty place in the hand is dealt evenly from the entries that have a legal cell."""

    entries: tuple[DieKind, ...]
    hand: int = 1

    size = None

    @cached_property
    def kinds(self) -> frozenset[DieKind]:
        return frozenset(self.entries)

    @property
    def offers_choice(self) -> bool:
        return self.hand > 1

    def dealable(self, fits: Fits) -> tuple[DieKind, ...]:
        fitting = set(filter(fits, self.kinds))
        return self.entries if fitting == self.kinds else tuple(kind for kind in self.entries if kind in fitting)

    def first_held(self, fits: Fits, seed: str) -> Held:
        return self._deal(self.hand, fits, seed, turn=0)

    def next_held(self, held: Held, played: DieKind, fits: Fits, seed: str, turn: int) -> Held:
        """Deal a new die into the place of the one that was played."""
        place = held.index(played) if held else 0
        return held[:place] + self._deal(1, fits, seed, turn) + held[place + 1 :]

    def to_come(self, rest: Held) -> Collection[DieKind]:
        """Give every kind in the deck, since the hand is filled from it and so is sealed only when the deck is."""
        return self.kinds

    def _deal(self, count: int, fits: Fits, seed: str, turn: int) -> Held:
        entries = self.dealable(fits)
        return tuple(draw(entries, seed, Purpose.DEAL, turn, number) for number in range(count if entries else 0))


@dataclass(frozen=True)
class FixedDice:
    """These are all the dice that there are, and the player plays them in any order."""

    entries: tuple[DieKind, ...]

    offers_choice = True

    @cached_property
    def kinds(self) -> frozenset[DieKind]:
        return frozenset(self.entries)

    @property
    def size(self) -> int:
        return len(self.entries)

    @property
    def hand(self) -> int:
        return len(self.entries)

    def dealable(self, fits: Fits) -> tuple[DieKind, ...]:
        return tuple(filter(fits, self.entries))

    def first_held(self, fits: Fits, seed: str) -> Held:
        return self.entries

    def next_held(self, held: Held, played: DieKind, fits: Fits, seed: str, turn: int) -> Held:
        return without(held, played)

    def to_come(self, rest: Held) -> Collection[DieKind]:
        return rest


# `size` is the number of dice in all, or None. `to_come` gives the dice that may follow, from the rest of those held.
Supply = Deck | FixedDice
