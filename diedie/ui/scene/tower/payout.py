"""The payout counts each turn's points aloud, and makes the total climb as they reach it."""

from math import ceil, exp

from diedie.tower.rules import Game, Outcome, Turn
from diedie.tower.structure import Structure
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.tower.points_count import Payment, PointsCount

_CLIMB_RATE, _CLIMB_SECONDS = 7.0, 0.55
_NOTES_APART, _HIGHEST_NOTE = 0.07, 10


class Payout:
    """Keeps the count that is under way, and the total to show. A new turn cuts the last one's count short."""

    def __init__(self, sounds: Sounds | None) -> None:
        self._sounds = sounds
        self.jump_to(0)

    @property
    def is_moving(self) -> bool:
        return self.count is not None or self.total != self._points

    @property
    def payments(self) -> list[Payment]:
        return self.count.payments if self.count else []

    def jump_to(self, points: int) -> None:
        """Show this total at once, and drop any count."""
        self.count: PointsCount | None = None
        self.total = self._points = self._points_before = self._due = points
        self._climb_left, self._note_due, self._note = 0.0, 0.0, 0
        self._heard = 0, 0, False  # the count's steps, its dice that have arrived, and its celebration

    def begin(self, before: Structure, turn: Turn, after: Structure) -> None:
        """Count the turn, if it follows on from `before`. A scene that has jumped past it already shows its points."""
        follows_on = after.level.goal.target and after.turns == before.turns + 1
        self.count = PointsCount(before, turn, after) if follows_on else None
        self._points_before, self._heard = self._points, (0, 0, False)

    def settle(self, game: Game, reduced_motion: bool) -> None:
        """Send off the points that have waited for this game's verdict."""
        if self.count:
            self.count.settle(game.outcome in (Outcome.FELL, Outcome.SHATTERED), reduced_motion)
        self._points, self._note = game.points, 0

    def advance(self, seconds: float, reduced_motion: bool) -> None:
        if count := self.count:
            count.advance(seconds)
            self._sound_out(count)
            self.count = None if count.is_over else count
        due = min(self._points, self._points_before + self.count.delivered) if self.count else self._points
        self._climb_left = (_CLIMB_SECONDS if due != self._due else self._climb_left) - seconds
        self._due, self._note_due = due, self._note_due - seconds
        if due > self.total:
            share = 1.0 if reduced_motion or self._climb_left <= 0 else 1 - exp(-_CLIMB_RATE * seconds)
            self.total += ceil((due - self.total) * share)
            if self._note_due <= 0:
                self._play_next_note("coin")

    def _sound_out(self, count: PointsCount) -> None:
        (steps, dice, was_celebrated), taken = self._heard, count.steps
        self._heard = len(taken), count.dice_arrived, count.is_celebrated
        if len(taken) > steps and taken[-1].gain < 0:
            self._play("refuse")
        elif len(taken) > steps:
            self._play_next_note("multiply" if taken[-1].factor else "add")
        elif count.has_subtotal and count.dice_arrived > dice:
            self._play_next_note("coin")
        if count.is_celebrated and not was_celebrated:
            self._play("big-turn")
            self._note = 0  # so that the total has a scale of its own to climb

    def _play(self, name: str) -> None:
        if self._sounds:
            self._sounds.play(name)

    def _play_next_note(self, name: str) -> None:
        if self._sounds:
            self._sounds.play_note(self._note, name)
        self._note, self._note_due = min(self._note + 1, _HIGHEST_NOTE), _NOTES_APART
