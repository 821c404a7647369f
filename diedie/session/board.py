"""A board session does all that the player can do to a board game, and saves each change as it is made."""

import secrets
from typing import NamedTuple, Protocol, Self

from diedie.match import rules as moves
from diedie.match.challenge import FinishedChallenge, Opponent
from diedie.match.game import Game, Phase
from diedie.match.hand import Click
from diedie.match.modes import Mode, Rules
from diedie.match.players import Choice, Player, advice, play_out
from diedie.match.scoring import Breakdown
from diedie.match.timer import TUMBLE_SECONDS, Timer, pass_time, timer_for
from diedie.profile.scores import BoardAttempt, Scores
from diedie.session.computer_opponent import ComputerOpponent


class BoardEvent(NamedTuple):
    """An event is one step from a state of the game to the next."""

    before: Game
    after: Game
    breakdown: Breakdown | None = None  # if it scored
    is_by_clock: bool = False  # it may not have been the player's doing

    @property
    def is_pick(self) -> bool:
        return self.breakdown is None and (self.before.phase, self.before.totals) == (
            self.after.phase,
            self.after.totals,
        )


class BoardSession(Protocol):
    """This is what the board screen needs of a game, wherever that is held."""

    @property
    def game(self) -> Game: ...

    @property
    def timer(self) -> Timer | None: ...

    @property
    def bonus_dice(self) -> int | None:
        """Count the Bonus Dice held, or return None in a game where none may be used."""

    def pass_time(self, seconds: float) -> None: ...

    def pause(self) -> None: ...

    def click(self, cell: int) -> Click: ...

    def press(self) -> None:
        """Press the main button, which is Start, Roll or Finish."""

    def end_turn(self) -> None: ...

    def take_events(self) -> list[BoardEvent]:
        """Return what has happened since this was last asked."""

    def close(self) -> None: ...


def is_paused(session: BoardSession) -> bool:
    return session.timer is not None and session.timer.is_paused


def is_live(session: BoardSession) -> bool:
    """Say whether dice can be picked."""
    return session.game.phase is Phase.PICKING and not is_paused(session)


class SoloResult(NamedTuple):
    rank: int | None  # in the top ten
    experts_score: int | None  # with the same board and rolls


class LocalBoardSession:
    """Holds a game on this machine, which is played alone or against the computer."""

    def __init__(self, attempt: BoardAttempt, scores: Scores, name: str) -> None:
        self.game, self._key, self.is_hinted, elapsed, strength = attempt
        self.name, self._scores = name, scores
        self.bonus_dice = scores.bonus_dice()
        self.computer = ComputerOpponent(strength, self.game.seed or "") if strength else None
        self._events: list[BoardEvent] = []
        timer = timer_for(self.game, TUMBLE_SECONDS)
        self.timer = timer and timer.advanced(elapsed)
        if self.computer:
            self.computer.keep_pace(self.game)
        if self.game.phase is Phase.OFFERED and not self.bonus_dice:
            # It has been spent in another game since this one was left.
            self.answer_offer(accept=False)
        self.pause()

    @classmethod
    def afresh(cls, rules: Rules, scores: Scores, name: str, computer: Player | None = None) -> Self:
        game = moves.new_game(rules.kind, rules.mode, secrets.token_hex(8))
        return cls(BoardAttempt(game, secrets.token_hex(8), computer=computer), scores, name)

    @classmethod
    def saved(cls, rules: Rules, scores: Scores, name: str) -> Self | None:
        attempt = scores.saved_attempt(rules)
        return cls(attempt, scores, name) if attempt else None

    @property
    def attempt(self) -> BoardAttempt:
        elapsed, strength = self.timer.elapsed if self.timer else 0.0, self.computer.strength if self.computer else None
        return BoardAttempt(self.game, self._key, self.is_hinted, elapsed, strength)

    @property
    def opponent(self) -> Opponent | None:
        return self.computer.summary if self.computer else None

    @property
    def finished_challenge(self) -> FinishedChallenge | None:
        return self.computer.finished_challenge(self.game) if self.computer else None

    def pause(self) -> None:
        """Stop the timer if a timed turn is under way."""
        if self.timer and not is_paused(self) and self.game.phase is Phase.PICKING:
            self.timer = self.timer.paused()
            self._save()

    def resume(self) -> None:
        self.timer = self.timer and self.timer.resumed()

    def pass_time(self, seconds: float) -> None:
        if self.timer:
            game, self.timer, breakdown = pass_time(self.game, self.timer, seconds, self.bonus_dice > 0)
            if breakdown:
                self._advance(game, breakdown, is_by_clock=True)

    def click(self, cell: int) -> Click:
        game, effect = (self.game, Click.NOTHING) if is_paused(self) else moves.click(self.game, cell)
        if effect is not Click.NOTHING:
            self._advance(game)
        return effect

    def press(self) -> None:
        game, breakdown = moves.press(self.game, self.bonus_dice > 0)
        self.timer = self.timer and self.timer.restarted()
        self._advance(game, breakdown)

    def end_turn(self) -> None:
        self._advance(*moves.lock(self.game, self.bonus_dice > 0))

    def answer_offer(self, accept: bool) -> None:
        if accept:
            self._advance(*moves.accept_bonus_die(self.game))
        else:
            self._advance(moves.decline_bonus_die(self.game))

    def resign(self) -> None:
        self._advance(moves.resign(self.game))

    def hint(self) -> Choice:
        self.is_hinted = True
        self._save()
        return advice(self.game)

    def rename(self, name: str) -> None:
        self.name = name
        self._scores.rename(self.attempt.result_key, name)

    def result(self) -> SoloResult:
        """Work out the result of a game that is over. In Standard this plays the expert's whole game."""
        rules, seed, key = self.game.rules, self.game.seed, self.attempt.result_key
        rank = next((place for place, entry in enumerate(self._scores.top_ten(rules), 1) if entry.key == key), None)
        expert = play_out(rules.kind, rules.mode, Player.EXPERT, seed) if seed and rules.mode is Mode.STANDARD else None
        return SoloResult(rank, expert.score if expert else None)

    def take_events(self) -> list[BoardEvent]:
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        self.pause()

    def _advance(self, game: Game, breakdown: Breakdown | None = None, is_by_clock: bool = False) -> None:
        self._events.append(BoardEvent(self.game, game, breakdown, is_by_clock))
        self.game = game
        if self.computer:
            self.computer.keep_pace(game)
        self._save()

    def _save(self) -> None:
        self._scores.save(self.attempt, self.name, self.finished_challenge)
        self.bonus_dice = self._scores.bonus_dice()
