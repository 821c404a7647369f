"""Every draw is a pure function of the seed, so a seed is the same game everywhere."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def draw(choices: Sequence[T], seed: str, turn: int, step: int) -> T:
    """One of `choices`, evenly. Stored records depend on this exact hash."""
    message = f"{turn}:{step}:{seed}".encode(errors="surrogatepass")
    return choices[int.from_bytes(blake2b(message, digest_size=16).digest(), "big") % len(choices)]
