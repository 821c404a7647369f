"""A history lists the turns of a game so far."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from diedie.match.board import Faces
from diedie.match.hand import Hand


class PlayedTurn(Struct, frozen=True):
    board_number: int
    faces: Faces
    hands: tuple[Hand, ...]  # one for each roll, so a Bonus Die has none


class History:
    """Each history shares its earlier turns with the one before it, or a long replay would take quadratic time."""

    __slots__ = ("_link",)

    def __init__(self, *turns: PlayedTurn) -> None:
        self._link: tuple[Any, ...] = ()  # the link before, and the latest turn
        for turn in turns:
            self._link = (self._link, turn)

    def then(self, turn: PlayedTurn) -> "History":
        longer = History()
        longer._link = (self._link, turn)
        return longer

    def __iter__(self) -> Iterator[PlayedTurn]:
        turns: list[PlayedTurn] = []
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

    def __reduce__(self) -> tuple[type["History"], tuple[PlayedTurn, ...]]:
        return History, tuple(self)
