"""The player's dice come from a deck that deals them, a fixed set that is in view from the start, or a bag."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import DieKind, largest_first, without

Held = tuple[DieKind, ...]
Fits = Callable[[DieKind], bool]  # whether a die has a legal cell


class Drawn(NamedTuple):
    """This says where the supply's dice are. Only a bag has any that are `left` or `spent`."""

    held: Held
    left: Held = ()  # still in the bag, the largest first
    spent: Held = ()  # played or put aside, until the bag is empty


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

    def first_held(self, fits: Fits, seed: str) -> Drawn:
        return Drawn(self._deal(self.hand, fits, seed, turn=0))

    def next_held(self, drawn: Drawn, played: DieKind, fits: Fits, seed: str, turn: int) -> Drawn:
        """Deal a new die into the place of the one that was played."""
        held = drawn.held
        place = held.index(played) if held else 0
        return Drawn(held[:place] + self._deal(1, fits, seed, turn) + held[place + 1 :])

    def to_come(self, rest: Held) -> Collection[DieKind]:
        """Give every kind in the deck, since the hand is filled from it and so is sealed only when the deck is."""
        return self.kinds

    def _deal(self, dice: int, fits: Fits, seed: str, turn: int) -> Held:
        entries = self.dealable(fits)
        return tuple(draw(entries, seed, Purpose.DEAL, turn, number) for number in range(dice if entries else 0))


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

    def first_held(self, fits: Fits, seed: str) -> Drawn:
        return Drawn(self.entries)

    def next_held(self, drawn: Drawn, played: DieKind, fits: Fits, seed: str, turn: int) -> Drawn:
        return Drawn(without(drawn.held, played))

    def to_come(self, rest: Held) -> Collection[DieKind]:
        return rest


@dataclass(frozen=True)
class Bag:
    """Dice are drawn from a bag without replacement, and the spent ones go back in when it is empty."""

    entries: tuple[DieKind, ...]  # more than a hand
    hand: int

    size = None
    offers_choice = True

    @cached_property
    def kinds(self) -> frozenset[DieKind]:
        return frozenset(self.entries)

    def dealable(self, fits: Fits) -> tuple[DieKind, ...]:
        return tuple(filter(fits, self.entries))

    def first_held(self, fits: Fits, seed: str) -> Drawn:
        return self._filled(Drawn((), largest_first(self.entries)), 0, fits, seed, turn=0)

    def next_held(self, drawn: Drawn, played: DieKind, fits: Fits, seed: str, turn: int) -> Drawn:
        """Draw a new die into the place of the one that was played."""
        rest = Drawn(without(drawn.held, played), drawn.left, (*drawn.spent, played))
        return self._filled(rest, drawn.held.index(played), fits, seed, turn)

    def new_hand(self, drawn: Drawn, fits: Fits, seed: str, turn: int) -> Drawn:
        """Put the whole hand aside, and draw another."""
        return self._filled(Drawn((), drawn.left, drawn.spent + drawn.held), 0, fits, seed, turn)

    def to_come(self, rest: Held) -> Collection[DieKind]:
        """Give every kind in the bag, since a hand with no legal move is drawn again."""
        return self.kinds

    def _filled(self, drawn: Drawn, place: int, fits: Fits, seed: str, turn: int) -> Drawn:
        """Fill the hand at that place, and draw whole new hands until one has a legal move."""
        (held, left, spent), numbers = drawn, count()
        while len(held) < self.hand:
            if not left:
                left, spent = largest_first(spent), ()
            kind = draw(left, seed, Purpose.BAG, turn, next(numbers))
            held, left = (*held[:place], kind, *held[place:]), without(left, kind)
            if len(held) == self.hand and not any(map(fits, held)) and any(map(fits, left + spent)):
                held, spent = (), spent + held
        return Drawn(held, left, spent)


# `size` is the number of dice in all, or None. `to_come` gives the dice that may follow, from the rest of those held.
Supply = Deck | FixedDice | Bag
