"""Every draw is a pure function of the seed, so a seed is the same game everywhere."""

from collections.abc import Sequence
from enum import Enum, auto
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Purpose(Enum):
    """Each draw has a purpose. Draws for different purposes have different keys, so none tells anything of another."""

    DEAL = auto()
    SPAWN = auto()
    TIE_BREAK = auto()
    DAILY_LEVEL = auto()
    BAG = auto()
    RUN_TWIST = auto()
    RUN_TOWER = auto()
    RUN_SHOP = auto()
    RUN_DAILY = auto()


# Stored records depend on these keys. Any other draw is keyed by the name of its purpose, which is never a number.
_NUMBERED_KEYS: dict[Purpose, Sequence[int]] = {
    Purpose.DEAL: (0, 6, 7, 8, 9),
    Purpose.SPAWN: (1, 2, 3, 4, 5),
    Purpose.TIE_BREAK: (-1,),
    Purpose.DAILY_LEVEL: range(1000),  # these are kept apart by their seed, which is the level's title
}


def draw(choices: Sequence[T], seed: str, purpose: Purpose, turn: int, number: int = 0) -> T:
    """Pick one of `choices` evenly. `number` counts the turn's draws for that purpose, from 0."""
    numbered = _NUMBERED_KEYS.get(purpose, ())
    key = numbered[number] if number < len(numbered) else f"{purpose.name}-{number}"
    message = f"{turn}:{key}:{seed}".encode(errors="surrogatepass")
    return choices[int.from_bytes(blake2b(message, digest_size=16).digest(), "big") % len(choices)]


def draw_several(choices: Sequence[T], count: int, seed: str, purpose: Purpose, turn: int) -> list[T]:
    """Pick `count` of `choices` evenly, without replacement."""
    left = list(choices)
    return [left.pop(draw(range(len(left)), seed, purpose, turn, number)) for number in range(count)]
