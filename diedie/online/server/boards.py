"""The server plays each seat's moves by the board game's own rules, and keeps the clock of a timed mode."""

from functools import lru_cache

import msgspec

from diedie.match.game import Phase
from diedie.match.hand import IllegalMove
from diedie.match.timer import TUMBLE_SECONDS
from diedie.online.board_moves import BoardMove, after, replayed
from diedie.online.contests import BOARD_CONTESTS
from diedie.online.protocol import Fault, Refused
from diedie.online.server.store import GameRow, Seat
from diedie.online.views import BoardView

_VIEWS = msgspec.json.Decoder(BoardView)
_MOVES = msgspec.json.Decoder(BoardMove)


def opening(game: GameRow) -> bytes:
    return msgspec.json.encode(BoardView.of(replayed(BOARD_CONTESTS[game.contest], game.seed, ())))


def view_of(seat: Seat) -> BoardView:
    return _decoded(seat.state)


@lru_cache(maxsize=4096)
def _decoded(state: bytes) -> BoardView:
    """Decode a stored state.

    It is cached because each is read five times: for both players at its own move and at the reply, and to play on
    from.
    """
    return _VIEWS.decode(state)


def play(game: GameRow, seat: Seat, move: BoardMove, now: float) -> None:
    rules = BOARD_CONTESTS[game.contest]
    try:
        played = after(view_of(seat).game(rules, game.seed), move)
    except IllegalMove as error:
        raise Refused(Fault.ILLEGAL_MOVE, str(error)) from None
    seat.state, seat.score, seat.is_finished = msgspec.json.encode(BoardView.of(played)), played.score, played.is_over
    seat.due_at = now + TUMBLE_SECONDS + rules.seconds if rules.seconds and played.phase is Phase.PICKING else None


def moves_from(stored: list[bytes]) -> tuple[BoardMove, ...]:
    return tuple(map(_MOVES.decode, stored))
