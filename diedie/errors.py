"""The one error that a player is meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager

from diedie.words import joined


class BadInput(Exception):
    """Something that the player gave us cannot be used. The message says why."""

    def __reduce__(self) -> tuple[object, ...]:
        # Pickle would pass the message to the constructor, and a subclass's may take other arguments.
        return _without_constructor, (type(self), self.args), self.__dict__


def _without_constructor(kind: type[BadInput], args: tuple[object, ...]) -> BadInput:
    return kind.__new__(kind, *args)


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put `place`, such as a file or an entry of it, in front of any BadInput."""
    try:
        yield
    except BadInput as error:
        raise BadInput(joined([place, error], ": ")) from None
