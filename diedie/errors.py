"""The one error that a player is meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    """Something that the player gave us cannot be used. The message says why."""


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put `place`, such as a file or an entry of it, in front of any BadInput."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
