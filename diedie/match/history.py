"""The turns of a game so far."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from diedie.match.board import Faces
from diedie.match.hand import Hand


class Played(Struct, frozen=True):
    board_number: int
    faces: Faces
    hands: tuple[Hand, ...]  # one a roll, so none for a Bonus Die


class History:
    """The turns so far. Each state shares its past with the one before, or a long replay would be quadratic."""

    __slots__ = ("_link",)

    def __init__(self, *turns: Played) -> None:
        self._link: tuple[Any, ...] = ()  # the link before, and the latest turn
        for turn in turns:
            self._link = (self._link, turn)

    def then(self, turn: Played) -> "History":
        longer = History()
        longer._link = (self._link, turn)
        return longer

    def __iter__(self) -> Iterator[Played]:
        turns: list[Played] = []
        link = self._link
        while link:
            link, turn = link
            turns.append(turn)
        return reversed(turns)

    # Left to themselves, comparing, hashing and pickling would recurse once a turn.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type["History"], tuple[Played, ...]]:
        return History, tuple(self)
