"""A server stores a board game's moves in this form, and tells them when the game ends."""

from collections.abc import Iterable
from enum import StrEnum
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct

from diedie.errors import BadInput
from diedie.match import rules as moves
from diedie.match.game import Game
from diedie.match.hand import IllegalMove
from diedie.match.modes import Rules
from diedie.words import tr

Picks = Annotated[tuple[Annotated[int, Meta(ge=0, lt=36)], ...], Meta(max_length=6)]
Slots = Annotated[tuple[Annotated[int, Meta(ge=0, lt=6)], ...], Meta(max_length=6)]


class Act(StrEnum):
    START = "start"
    REROLL = "reroll"
    LOCK = "lock"


class BoardMove(Struct, frozen=True, array_like=True):
    act: Act
    picks: Picks = ()
    slots: Slots = ()


def after(game: Game, move: BoardMove) -> Game:
    if move.act is Act.START:
        return moves.start(game)
    game = moves.pick(game, move.picks, move.slots)
    return moves.reroll(game) if move.act is Act.REROLL else moves.lock(game)[0]


def replayed(rules: Rules, seed: str, played: Iterable[BoardMove]) -> Game:
    try:
        return reduce(after, played, moves.new_game(rules.kind, rules.mode, seed))
    except IllegalMove as error:
        raise BadInput(tr("its moves break the rules: {error}", error=error)) from None
