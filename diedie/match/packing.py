"""This module turns a game in progress into bytes for the profile: its record, and the turn not yet locked."""

from typing import Any

import msgspec
from msgspec.structs import replace

from diedie.entries import decoded, shaped
from diedie.errors import BadInput, blaming
from diedie.match.game import Game, Phase
from diedie.match.hand import IllegalMove
from diedie.match.record import record_of, stored_turn
from diedie.match.record_format import record_from_table, record_to_table, turn_from_table
from diedie.match.replay import replay_rolls, result_of
from diedie.match.rules import deal_if_due


class _Packed(msgspec.Struct, omit_defaults=True):
    record: Any
    pending: Any = None  # the turn in progress
    offered: bool = False  # a Bonus Die, not yet accepted or declined


def pack(game: Game) -> bytes:
    pending = stored_turn(game.board.faces, (*game.earlier, game.hand)) if game.phase is Phase.PICKING else None
    return msgspec.json.encode(_Packed(record_to_table(record_of(game)), pending, game.phase is Phase.OFFERED))


def unpack(data: bytes | str) -> Game:
    packed = shaped(decoded(data), _Packed)
    game = result_of(record_from_table(packed.record)).game
    if game.seed is None:
        raise BadInput("it has no seed, so it cannot be played on")
    if packed.offered:
        if not (game.is_over and game.rules.has_bonus_die and len(game.board.free) == 1):
            raise BadInput("no Bonus Die can be on offer here")
        return replace(game, phase=Phase.OFFERED)
    game = deal_if_due(game)
    if packed.pending is None:
        return game
    with blaming("the turn in progress"):
        try:
            return replay_rolls(game, turn_from_table(packed.pending))[-1]
        except IllegalMove as error:
            raise BadInput(str(error)) from None
