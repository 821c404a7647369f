"""Times a turn's points: they appear on each die as it fills, wait for the verdict, and then fly to the total."""

from dataclasses import dataclass
from math import ceil, exp
from typing import NamedTuple

from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Turn
from diedie.tower.structure import Structure
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.tower.arrival import POP_APART

_FLIGHT_SECONDS, _FIRST_FLIGHT, _FLIGHTS_APART = 0.45, 0.2, 0.1
_STILL_SECONDS = 1.2  # for which points stay on their dice, with reduced motion
_CLIMB_RATE, _CLIMB_SECONDS = 7.0, 0.55
_NOTES_APART, _HIGHEST_NOTE = 0.07, 10


class Fill(NamedTuple):
    """A die that a turn filled, and what it paid."""

    step: int  # the place in the cascade of the die that filled it
    cell: Cell
    points: int


def fills_of(turn: Turn, after: Structure) -> list[Fill]:
    """List the dice that the turn filled and that pay something, in the order in which they filled."""
    steps = {cell: step for step, laid in enumerate(turn.cells) for cell in (laid, *after.dice_around(laid))}
    fills = (Fill(step, cell, after.level.goal.pay(after.dice[cell], cell[1])) for cell, step in steps.items())
    return sorted(fill for fill in fills if fill.points and after.is_full(fill.cell))


@dataclass
class Payment:
    """The points of one die, on their way from the die to the total."""

    fill: Fill
    age: float  # in seconds, and negative until the die fills
    leaves_at: float | None = None  # the age at which it leaves its die, known once the verdict is
    is_lost: bool = False  # its turn fell or shattered glass, so it drops away

    @property
    def flown(self) -> float:
        """Return the share of its flight that it has made."""
        return 0.0 if self.leaves_at is None else min(max((self.age - self.leaves_at) / _FLIGHT_SECONDS, 0.0), 1.0)


class Payout:
    """Keeps the payments that are under way, and the total to show, which climbs as they arrive."""

    def __init__(self, sounds: Sounds | None) -> None:
        self._sounds = sounds
        self.jump_to(0)

    @property
    def is_moving(self) -> bool:
        return bool(self.payments) or self.total != self._points

    def jump_to(self, points: int) -> None:
        """Show this total at once, and drop every payment."""
        self.payments: list[Payment] = []
        self.total = self._points = points
        self._climb_left, self._note_due, self._note = 0.0, 0.0, 0

    def begin(self, turn: Turn, after: Structure) -> None:
        self.payments += [Payment(fill, -POP_APART * fill.step) for fill in fills_of(turn, after)]

    def settle(self, game: Game, reduced_motion: bool) -> None:
        """Send off the payments that have waited for this game's verdict."""
        waiting = [payment for payment in self.payments if payment.leaves_at is None]
        for place, payment in enumerate(waiting):
            payment.age, payment.is_lost = max(payment.age, 0.0), game.points == self._points
            payment.leaves_at = payment.age + _FIRST_FLIGHT + _FLIGHTS_APART * place
            if reduced_motion:
                payment.leaves_at = payment.age + _STILL_SECONDS
        self._points, self._note = game.points, 0

    def advance(self, seconds: float, reduced_motion: bool) -> None:
        for payment in self.payments:
            payment.age += seconds
        arrived = [each for each in self.payments if each.flown >= 1 or (reduced_motion and each.flown)]
        self.payments = [each for each in self.payments if each not in arrived]
        on_the_way = (each for each in self.payments if each.leaves_at is not None and not each.is_lost)
        due = self._points if reduced_motion else self._points - sum(each.fill.points for each in on_the_way)
        self._climb_left = (_CLIMB_SECONDS if arrived else self._climb_left) - seconds
        self._note_due -= seconds
        if due > self.total:
            share = 1.0 if reduced_motion or self._climb_left <= 0 else 1 - exp(-_CLIMB_RATE * seconds)
            self.total += ceil((due - self.total) * share)
            self._play_next_note()

    def _play_next_note(self) -> None:
        if self._sounds and self._note_due <= 0:
            self._sounds.play_note(self._note, "coin")
            self._note, self._note_due = min(self._note + 1, _HIGHEST_NOTE), _NOTES_APART
