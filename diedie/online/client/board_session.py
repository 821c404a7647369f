"""This is the player's end of a Challenge or a ranked board game. Picks stay here until they are locked."""

import time
from collections.abc import Sequence

from diedie.errors import BadInput
from diedie.match import rules as moves
from diedie.match.challenge import FinishedChallenge, Opponent
from diedie.match.game import Button, Game, Phase
from diedie.match.hand import Click
from diedie.match.timer import TUMBLE_SECONDS, Timer, timer_for
from diedie.online.board_moves import Act, replayed
from diedie.online.client.link import Link
from diedie.online.client.remote_game import OnView, RemoteGame
from diedie.online.contests import BOARD_CONTESTS
from diedie.online.protocol import MoveRequest
from diedie.online.views import View
from diedie.session.board import BoardEvent
from diedie.words import tr


def game_of(view: View) -> Game:
    """Build the board game that a view shows, with its seed and its past once the server has told them."""
    if view.board is None:
        raise BadInput(tr("it is not a board game"))
    rules, ending = BOARD_CONTESTS[view.contest], view.ending
    game = replayed(rules, ending.seed, ending.moves) if ending else view.board.game(rules)
    return moves.resign(game) if view.finished and not game.is_over else game


def finished_challenge_of(view: View) -> FinishedChallenge | None:
    if view.ending and view.ending.result and view.opponent:
        theirs = replayed(BOARD_CONTESTS[view.contest], view.ending.seed, view.ending.opponent_moves)
        return FinishedChallenge(game_of(view), moves.resign(theirs), view.opponent)
    return None


class RemoteBoardSession:
    """This session plays a board game that a server deals, scores and times."""

    bonus_dice = None

    def __init__(self, link: Link, view: View, on_view: OnView) -> None:
        self.remote = RemoteGame(link, view, self._take, on_view)
        self.game, self.finished_challenge = game_of(view), finished_challenge_of(view)
        self._events: list[BoardEvent] = []
        self._set_clock(view)

    @property
    def opponent(self) -> Opponent | None:
        return self.remote.view.opponent

    @property
    def timer(self) -> Timer | None:
        timer = timer_for(self.game, TUMBLE_SECONDS)
        if timer is None or self._due_at is None:
            return timer
        return timer.advanced(timer.tumble + timer.seconds - (self._due_at - time.monotonic()))

    def pass_time(self, seconds: float) -> None:
        self.remote.listen()
        if self.timer and self.timer.is_up and self.remote.is_in_touch:
            self.end_turn()

    def pause(self) -> None:
        """Do nothing, because the server's clock cannot be stopped."""

    def click(self, cell: int) -> Click:
        game, effect = (self.game, Click.NOTHING) if self.remote.is_waiting else moves.click(self.game, cell)
        if effect is not Click.NOTHING:
            self._events.append(BoardEvent(self.game, game))
            self.game = game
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

    def resign(self) -> None:
        self.remote.resign()

    def take_events(self) -> list[BoardEvent]:
        """Hand over the events so far. A turn's points come only once the server has agreed to them."""
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        self.remote.close()

    def _move(self, act: Act) -> None:
        view, hand = self.remote.view, self.game.hand
        if not (self.remote.is_waiting or self.game.is_over):
            self.remote.send(MoveRequest(view.game, view.step, act, hand.picks, hand.slots))

    def _take(self, view: View) -> None:
        old = self.remote.view
        self._set_clock(view)
        if (view.step, view.finished, bool(view.ending)) == (old.step, old.finished, bool(old.ending)):
            return
        before, self.game, self.finished_challenge = self.game, game_of(view), finished_challenge_of(view)
        # A turn that ran out of time on the server was locked without the picks made here.
        has_locked = before.phase is Phase.PICKING and view.step == old.step + 1 and not self.game.earlier
        has_scored = has_locked and self.game.score == before.score + before.preview.total
        is_timed = before.rules.seconds is not None
        self._events.append(BoardEvent(before, self.game, before.preview if has_scored else None, is_timed))

    def _set_clock(self, view: View) -> None:
        self._due_at = None if view.seconds_left is None else time.monotonic() + view.seconds_left
