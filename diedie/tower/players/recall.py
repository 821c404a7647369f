"""The first turns of a level come again in game after game, so a computer player's choices there are remembered."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from diedie.tower.dice import largest_first
from diedie.tower.level import Luck
from diedie.tower.rules import Move, Position

Strategy = Callable[[Position], list[Move]]

_EARLY_TURNS = 3  # later positions seldom come again


@dataclass(frozen=True)
class _Seen:
    """This makes a position equal to any other with the same facts, which a structure by itself is not."""

    facts: Hashable
    position: Position = field(compare=False)


def recalled_moves(strategy: Strategy, position: Position) -> list[Move]:
    """Give the strategy's moves, without asking it again about an early position."""
    structure = position.structure
    if structure.turns >= _EARLY_TURNS or structure.level.luck is Luck.WORST:
        return strategy(position)
    position = replace(position, held=largest_first(position.held))
    built = structure.level, frozenset(structure.dice.items()), structure.turns, structure.points, structure.charges
    dice = position.dealt, position.held, position.left, position.spent
    return _moves_in(strategy, _Seen((built, dice, position.turns_left), position))


@lru_cache(maxsize=512)
def _moves_in(strategy: Strategy, seen: _Seen) -> list[Move]:
    return strategy(seen.position)
