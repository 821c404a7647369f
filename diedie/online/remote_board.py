"""A Challenge or a ranked board game, at the player's end. Picks stay here until they are locked."""

import time
from collections.abc import Sequence

from diedie.errors import BadInput
from diedie.match import rules as moves
from diedie.match.challenge import Duel, Opponent
from diedie.match.game import Button, Game, Phase
from diedie.match.hand import Click
from diedie.match.scoring import Breakdown
from diedie.match.timer import TUMBLE_SECONDS, Timer, timer_for
from diedie.online.board_moves import Act, replayed
from diedie.online.contests import BOARD_CONTESTS
from diedie.online.link import Link
from diedie.online.protocol import Move
from diedie.online.remote import OnView, RemoteSitting
from diedie.online.views import View


def game_of(view: View) -> Game:
    """With its seed and its past, once the server has told them."""
    if view.board is None:
        raise BadInput("it is not a board game")
    rules, ending = BOARD_CONTESTS[view.contest], view.ending
    game = replayed(rules, ending.seed, ending.moves) if ending else view.board.game(rules)
    return moves.resign(game) if view.finished and not game.is_over else game


def duel_of(view: View) -> Duel | None:
    if view.ending and view.ending.result and view.opponent:
        theirs = replayed(BOARD_CONTESTS[view.contest], view.ending.seed, view.ending.opponent_moves)
        return Duel(game_of(view), moves.resign(theirs), view.opponent)
    return None


class RemoteBoard(RemoteSitting):
    def __init__(self, link: Link, view: View, on_view: OnView) -> None:
        super().__init__(link, view, on_view)
        self.game, self.duel = game_of(view), duel_of(view)
        self._scored: Breakdown | None = None
        self._set_clock(view)

    @property
    def opponent(self) -> Opponent | None:
        return self.view.opponent

    @property
    def timer(self) -> Timer | None:
        """It follows the server's clock, so nothing pauses it."""
        timer = timer_for(self.game, TUMBLE_SECONDS)
        if timer is None or self._due_at is None:
            return timer
        return timer.advanced(timer.tumble + timer.seconds - (self._due_at - time.monotonic()))

    def pass_time(self, seconds: float) -> Breakdown | None:
        """Gives a turn's points when the server has agreed to them."""
        self.listen()
        if self.timer and self.timer.is_up and self.is_in_touch:
            self.end_turn()
        scored, self._scored = self._scored, None
        return scored

    def click(self, cell: int) -> Click:
        if self.is_waiting:
            return Click.NOTHING
        self.game, effect = moves.click(self.game, cell)
        return effect

    def pick(self, cells: Sequence[int]) -> None:
        self.game = moves.pick(self.game, cells)

    def press(self) -> None:
        game = self.game
        if game.button is Button.START:
            self._move(Act.START)
        else:
            self._move(Act.REROLL if game.button is Button.ROLL and game.can_reroll else Act.LOCK)

    def end_turn(self) -> None:
        self._move(Act.LOCK)

    def _move(self, act: Act) -> None:
        if not (self.is_waiting or self.game.is_over):
            self._send(Move(self.view.game, self.view.step, act, self.game.hand.picks, self.game.hand.slots))

    def _take(self, view: View) -> None:
        old = self.view
        self._set_clock(view)
        if (view.step, view.finished, bool(view.ending)) == (old.step, old.finished, bool(old.ending)):
            return
        before, self.game, self.duel = self.game, game_of(view), duel_of(view)
        # A turn that ran out of time on the server was locked without the picks made here.
        has_locked = before.phase is Phase.PICKING and view.step == old.step + 1 and not self.game.earlier
        if has_locked and self.game.score == before.score + before.preview.total:
            self._scored = before.preview

    def _set_clock(self, view: View) -> None:
        self._due_at = None if view.seconds_left is None else time.monotonic() + view.seconds_left
