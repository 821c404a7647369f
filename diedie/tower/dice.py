"""The seven dice."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    WHITE = "white"
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"

    @property
    def limit(self) -> int:
        """The most neighbours that this die may ever have: its value."""
        return _LIMITS[self]

    @property
    def chain(self) -> tuple["Colour", ...]:
        """This die and all that it spawns, in order."""
        return (self,) if self is Colour.WHITE else RAINBOW[RAINBOW.index(self) :]


RAINBOW = tuple(colour for colour in Colour if colour is not Colour.WHITE)

# A cell has six neighbours, so a limit of six is no limit at all.
_LIMITS = {Colour.WHITE: 6} | {colour: 6 - place for place, colour in enumerate(RAINBOW)}


class Die(NamedTuple):
    colour: Colour
    weight: int = 1


def without(dice: Sequence[Colour], colour: Colour) -> tuple[Colour, ...]:
    """Less the first of that colour, if there is one."""
    place = dice.index(colour) if colour in dice else len(dice)
    return (*dice[:place], *dice[place + 1 :])
