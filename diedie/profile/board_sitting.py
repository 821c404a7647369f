"""A player at a board game: everything that they can do to it, each change saved as it is made."""

import secrets

from diedie.match import rules as moves
from diedie.match.game import Game, Phase
from diedie.match.hand import Click
from diedie.match.modes import Rules
from diedie.match.players import Choice, advice
from diedie.match.scoring import Breakdown
from diedie.match.timer import TUMBLE_SECONDS, pass_time, timer_for
from diedie.profile.scores import Play, Scores


def new_play(rules: Rules) -> Play:
    return Play(moves.new_game(rules.kind, rules.mode, secrets.token_hex(8)), key=secrets.token_hex(8))


class BoardSitting:
    def __init__(self, play: Play, scores: Scores, name: str) -> None:
        self.game, self._key, self.is_hinted, elapsed, _ = play
        self.name, self._scores = name, scores
        self.bonus_dice = scores.bonus_dice()
        timer = timer_for(self.game, TUMBLE_SECONDS)
        self.timer = timer and timer.advanced(elapsed)
        if self.game.phase is Phase.OFFERED and not self.bonus_dice:
            # It has been spent in another game since this one was left.
            self.answer_offer(accept=False)
        self.pause()

    @classmethod
    def afresh(cls, rules: Rules, scores: Scores, name: str) -> "BoardSitting":
        return cls(new_play(rules), scores, name)

    @property
    def play(self) -> Play:
        return Play(self.game, self._key, self.is_hinted, self.timer.elapsed if self.timer else 0.0)

    @property
    def is_paused(self) -> bool:
        return self.timer is not None and self.timer.is_paused

    def pause(self) -> None:
        """Only a timed turn has anything to pause."""
        if self.timer and not self.is_paused and self.game.phase is Phase.PICKING:
            self.timer = self.timer.paused()
            self._become(self.game)

    def resume(self) -> None:
        self.timer = self.timer and self.timer.resumed()

    def pass_time(self, seconds: float) -> Breakdown | None:
        if not self.timer:
            return None
        game, self.timer, breakdown = pass_time(self.game, self.timer, seconds, self.bonus_dice > 0)
        if breakdown:
            self._become(game)
        return breakdown

    def click(self, cell: int) -> Click:
        game, effect = (self.game, Click.NOTHING) if self.is_paused else moves.click(self.game, cell)
        if effect is not Click.NOTHING:
            self._become(game)
        return effect

    def press(self) -> Breakdown | None:
        """Start, Roll or Finish."""
        game, breakdown = moves.press(self.game, self.bonus_dice > 0)
        self.timer = self.timer and self.timer.restarted()
        self._become(game)
        return breakdown

    def end_turn(self) -> Breakdown:
        game, breakdown = moves.lock(self.game, self.bonus_dice > 0)
        self._become(game)
        return breakdown

    def answer_offer(self, accept: bool) -> Breakdown | None:
        game, breakdown = moves.accept_bonus_die(self.game) if accept else (moves.decline_bonus_die(self.game), None)
        self._become(game)
        return breakdown

    def hint(self) -> Choice:
        self.is_hinted = True
        self._become(self.game)
        return advice(self.game)

    def rename(self, name: str) -> None:
        self.name = name
        self._scores.rename(self.play.result_key, name)

    def _become(self, game: Game) -> None:
        self.game = game
        self._scores.save(self.play, self.name)
        self.bonus_dice = self._scores.bonus_dice()
