"""A trainer session plays one dealt puzzle, and stores its result before the player can see it."""

import secrets
import time
from dataclasses import replace
from random import Random

from diedie.campaign.course import Course
from diedie.campaign.modes import POOL
from diedie.campaign.pool import pool
from diedie.campaign.trainer.dealing import next_puzzle
from diedie.campaign.trainer.history import PuzzleTry, Series, TrainerMode, TryResult
from diedie.profile.trainer import TrainerLog
from diedie.session.tower import ScratchSession
from diedie.tower.rules import Move, Outcome


def deal(log: TrainerLog, series: Series) -> PuzzleTry | None:
    """Return the series' open try, or deal one, or return None if it has run out. A daily puzzle is dealt only once."""
    history, puzzles = log.history(), pool()
    for last in history.of(series)[-1:]:
        if last.puzzle in puzzles and (last.result is None or series.mode is TrainerMode.DAILY):
            return last
    if not (puzzle := next_puzzle(puzzles, history, series, now := time.time(), Random())):
        return None
    log.add(dealt := PuzzleTry(secrets.token_hex(8), series, puzzle.id, puzzle.rating, now))
    return dealt


class TrainerSession(ScratchSession):
    """Play stops at a wrong move. The try is kept, but not its moves, so a puzzle that is left begins again."""

    def __init__(self, log: TrainerLog, dealt: PuzzleTry) -> None:
        self.puzzle = pool()[dealt.puzzle]
        super().__init__(Course(dealt.puzzle, replace(self.puzzle.level, prompts=()), POOL))
        self.is_showing_solution = False
        self._log, self.dealt = log, dealt
        self._read()

    @property
    def is_over(self) -> bool:
        return self.attempt.game.is_over or self.refutation is not None

    @property
    def is_solved(self) -> bool:
        return self.attempt.game.outcome is Outcome.WON

    @property
    def may_hint(self) -> bool:
        return self.dealt.series.mode is not TrainerMode.STREAK or self.dealt.result is not None

    @property
    def can_undo(self) -> bool:
        return bool(self.attempt.turns) and not self.is_showing_solution

    def play(self, move: Move) -> None:
        if not (self.is_over or self.is_showing_solution):
            super().play(move)

    def reset(self) -> None:
        self.is_showing_solution = False
        self.go_back_to(0)

    def ask_hint(self) -> None:
        if self.may_hint:
            super().ask_hint()

    def take_hint(self) -> None:
        if self.dealt.result is None and not self.dealt.had_hint:
            self._log.note_hint(self.dealt.key)
            self._read()

    def show_solution(self) -> None:
        """Go back to the start, from which `play_key` plays the solution. This misses a try that is still open."""
        self._end(TryResult.MISSED)
        self.reset()
        self.is_showing_solution = True

    def play_key(self) -> None:
        """Play the next move of the solution. Its turn comes later, as any move's does."""
        if self.is_showing_solution and not (self.is_over or self._cascade_finder.is_busy):
            self._cascade_finder.ask(self.attempt.game.position, None)

    def take_worker_of(self, earlier: "TrainerSession") -> None:
        """Take over the last puzzle's worker, so that none has to be stopped or started between puzzles."""
        earlier._cascade_finder.cancel()
        self._cascade_finder, earlier._cascade_finder = earlier._cascade_finder, self._cascade_finder

    def _save(self) -> None:
        if self.is_over:
            self._end(TryResult.SOLVED if self.is_solved else TryResult.MISSED)

    def _end(self, result: TryResult) -> None:
        self._read()
        if self.dealt.result is None:
            self._log.end(self.history.ended(self.dealt, result))
            self._read()

    def _read(self) -> None:
        self.history = self._log.history()
        if not any(each.key == self.dealt.key for each in self.history.tries):
            # The profile was found damaged during this puzzle, and a new one has taken its place.
            self._log.add(self.dealt)
            self.history = self._log.history()
        self.dealt = next(each for each in self.history.tries if each.key == self.dealt.key)
