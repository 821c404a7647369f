"""Board games on the server: a seat's moves, by the game's own rules, and the clock of a timed mode."""

import msgspec
from msgspec import Struct

from diedie.match import rules as moves
from diedie.match.game import Game as BoardGame
from diedie.match.game import Phase
from diedie.match.hand import IllegalMove
from diedie.match.record import record_of
from diedie.match.record_format import record_to_table
from diedie.match.timer import TUMBLE_SECONDS
from diedie.online.contests import BOARD_CONTESTS
from diedie.online.protocol import Act, Fault, Refused
from diedie.online.server.store import Game, Seat
from diedie.online.views import BoardView

_VIEWS = msgspec.json.Decoder(BoardView)


class BoardMove(Struct, frozen=True, array_like=True):
    """As it is stored."""

    act: Act
    picks: tuple[int, ...] = ()
    slots: tuple[int, ...] = ()


def opening(game: Game) -> bytes:
    return msgspec.json.encode(BoardView.of(_new_game(game)))


def view_of(seat: Seat) -> BoardView:
    return _VIEWS.decode(seat.state)


def play(game: Game, seat: Seat, move: BoardMove, now: float) -> None:
    rules = BOARD_CONTESTS[game.contest]
    try:
        after = _after(view_of(seat).game(rules, game.seed), move)
    except IllegalMove as error:
        raise Refused(Fault.ILLEGAL_MOVE, str(error)) from None
    seat.state, seat.score, seat.is_finished = msgspec.json.encode(BoardView.of(after)), after.score, after.is_over
    seat.due_at = now + TUMBLE_SECONDS + rules.seconds if rules.seconds and after.phase is Phase.PICKING else None


def record(game: Game, stored: list[bytes]) -> dict[str, object]:
    played = _new_game(game)
    for move in stored:
        played = _after(played, msgspec.json.decode(move, type=BoardMove))
    return record_to_table(record_of(played))


def _new_game(game: Game) -> BoardGame:
    rules = BOARD_CONTESTS[game.contest]
    return moves.new_game(rules.kind, rules.mode, game.seed)


def _after(game: BoardGame, move: BoardMove) -> BoardGame:
    if move.act is Act.START:
        return moves.start(game)
    game = moves.pick(game, move.picks, move.slots)
    return moves.reroll(game) if move.act is Act.REROLL else moves.lock(game)[0]
