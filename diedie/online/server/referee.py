"""The referee follows a game from its first move to its result. Each method runs inside its caller's transaction."""

from collections.abc import Callable

import msgspec

from diedie.match.challenge import ChallengeResult, Opponent
from diedie.online.board_moves import Act, BoardMove
from diedie.online.contests import BOARD_CONTESTS, CHALLENGES, TOWER_DAILY
from diedie.online.protocol import Fault, Period, Refused
from diedie.online.server import boards, towers
from diedie.online.server.limits import Limits
from diedie.online.server.standings import Standings
from diedie.online.server.store import GameRow, Seat, Store
from diedie.online.server.towers import TowerState
from diedie.online.views import Ending, View
from diedie.tower.formats.record import TurnEntry
from diedie.tower.lattice import Cell
from diedie.tower.rules import Outcome
from diedie.words import tr

Clock = Callable[[], float]
Presence = Callable[[str], bool]  # whether the player with that id is connected


class Referee:
    """The referee applies moves and the clock to a stored game, and shows it to each of its players."""

    def __init__(self, store: Store, limits: Limits, clock: Clock, is_here: Presence) -> None:
        self._store, self._limits, self._clock, self._is_here = store, limits, clock, is_here
        self.standings = Standings(store)

    def catch_up(self, game: GameRow) -> None:
        """Do what the clock has decided: lock timed turns that have run out, and end a game that has expired."""
        now, grace = self._clock(), self._limits.grace_seconds
        for seat in game.seats:
            while seat.due_at is not None and now > seat.due_at + grace:
                self._play(game, seat, BoardMove(Act.LOCK), seat.due_at)
        if now >= game.expires_at and not game.is_closed:
            for seat in game.seats:
                self._finish(seat)
            self._close(game)

    def move(self, game: GameRow, seat: Seat, step: int, move: BoardMove) -> None:
        if game.contest not in BOARD_CONTESTS:
            raise Refused(Fault.ILLEGAL_MOVE, tr("this is a tower, so its moves are of the type 'place'"))
        if self._is_new(seat, step, lambda stored: stored == msgspec.json.encode(move)):
            self._play(game, seat, move, self._clock())

    def is_new_place(self, game: GameRow, seat: Seat, step: int, cell: Cell) -> bool:
        if game.contest in BOARD_CONTESTS:
            raise Refused(Fault.ILLEGAL_MOVE, tr("this is a board game, so its moves are of the type 'move'"))
        return self._is_new(seat, step, lambda stored: towers.turn_from(stored).cells[0] == cell)

    def place(self, game: GameRow, seat: Seat, turn: TurnEntry, state: TowerState) -> None:
        towers.take_state(seat, state)
        self._moved(game, seat, msgspec.json.encode(turn))

    def resign(self, game: GameRow, seat: Seat) -> None:
        """End the seat's game, with its score as it stands."""
        if not seat.is_finished:
            self._finish(seat)
            self._close_if_played(game)

    def view(self, game: GameRow, seat: Seat, since: int = 0) -> View:
        now, other, is_board = self._clock(), game.across_from(seat), game.contest in BOARD_CONTESTS
        return View(
            game.id,
            game.contest,
            seat.step,
            bool(seat.is_finished),
            max(0, round(game.expires_at - now)),
            room=game.code,
            board=boards.view_of(seat) if is_board else None,
            seconds_left=None if seat.due_at is None else max(0.0, seat.due_at - now),
            tower=None if is_board else towers.view_of(game, seat, self._store.moves(seat, since)),
            opponent=self._opponent(other) if other else None,
            ending=self._ending(game, seat, other) if game.is_closed else None,
        )

    def _is_new(self, seat: Seat, step: int, is_same: Callable[[bytes], bool]) -> bool:
        """Check a move's number, and return False if the move has been sent before, so that it counts once."""
        if step < seat.step and is_same(self._store.moves(seat, step)[0]):
            return False
        if seat.is_finished:
            raise Refused(Fault.OUT_OF_ORDER, tr("the game has already ended"))
        if step < seat.step:
            raise Refused(
                Fault.OUT_OF_ORDER,
                tr(
                    "move {step} was played another way, or ran out of time; the next is {next}",
                    step=step,
                    next=seat.step,
                ),
            )
        if step > seat.step:
            raise Refused(
                Fault.OUT_OF_ORDER,
                tr("move {step} is too early; the next is {next}", step=step, next=seat.step),
            )
        return True

    def _play(self, game: GameRow, seat: Seat, move: BoardMove, now: float) -> None:
        boards.play(game, seat, move, now)
        self._moved(game, seat, msgspec.json.encode(move))

    def _moved(self, game: GameRow, seat: Seat, move: bytes) -> None:
        self._store.add_move(seat, move)
        if seat.is_finished or seat.step >= self._limits.moves:
            self._finish(seat)
            self._close_if_played(game)
        else:
            self._store.keep_seat(seat)

    def _finish(self, seat: Seat) -> None:
        seat.is_finished, seat.due_at = True, None
        self._store.keep_seat(seat)

    def _close_if_played(self, game: GameRow) -> None:
        # A room with a seat still empty waits for its second player, unless the first left without a roll.
        is_waiting = game.contest == CHALLENGES and len(game.seats) == 1 and game.seats[0].step > 0
        if all(seat.is_finished for seat in game.seats) and not is_waiting:
            self._close(game)

    def _close(self, game: GameRow) -> None:
        game.is_closed, game.is_on_offer = True, False
        self._store.keep_game(game)
        for seat in game.seats:
            if seat.step:
                self._rank(game, seat)

    def _rank(self, game: GameRow, seat: Seat) -> None:
        standings, other, now = self.standings, game.across_from(seat), self._clock()
        if game.contest == CHALLENGES:
            if other and _result(seat, other) is ChallengeResult.WIN:
                today = standings.count_win(seat.player.id, other.player, now)
                if today <= self._limits.wins_a_day:
                    standings.add_win(game.contest, seat.player.id, now)
        elif game.contest == TOWER_DAILY:
            if towers.state_of(seat).outcome is Outcome.WON:
                standings.add_win(game.contest, seat.player.id, now, turns=seat.step)
                standings.add_daily(game.course, seat.player.id, seat.step, now)
        else:
            standings.keep_best(game.contest, seat.player.id, seat.score, now)

    def _opponent(self, seat: Seat) -> Opponent:
        player, board = seat.player, boards.view_of(seat)
        has_left = not board.over and (bool(seat.is_finished) or not self._is_here(player.id))
        return Opponent(player.name, player.is_computer, board.turn, seat.score, bool(seat.is_finished), has_left)

    def _ending(self, game: GameRow, seat: Seat, other: Seat | None) -> Ending:
        standing = self.standings.standing(game.contest, Period.ALL_TIME, seat.player.id, self._clock())
        return Ending(
            game.seed,
            standing.rank if standing else None,
            boards.moves_from(self._store.moves(seat)) if game.contest in BOARD_CONTESTS else (),
            boards.moves_from(self._store.moves(other)) if other else (),
            _result(seat, other) if other else None,
            rematch=game.rematch is not None,
        )


def _result(seat: Seat, other: Seat) -> ChallengeResult | None:
    """Decide the seat's result, or None if the game was not played.

    Whoever takes a seat and never rolls has scored nothing, since otherwise a high score could be dodged.
    """
    is_played = (seat.step or other.step) and all(each.step or not each.is_invited for each in (seat, other))
    return ChallengeResult.of(seat.score, other.score) if is_played else None
