"""This module times the counting of one turn's points, in the order in which the rules add them up.

Points appear on each die as it fills, and wait for the verdict. The rules for dice then act, and the points fly off. If
a rule acts on the whole turn, or the turn is big, they gather in a subtotal first, which flies to the total at the end.
"""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.tower.account import PaidDie, account_of
from diedie.tower.lattice import Cell
from diedie.tower.level import Luck
from diedie.tower.rules import Turn
from diedie.tower.scoring import MOST_POINTS, Boost
from diedie.tower.structure import Structure
from diedie.ui.scene.tower.arrival import POP_APART

BIG_SHARE = 0.4  # of the target, from which a turn is celebrated

_FIRST_STEP, _RULES_APART, _FLIGHTS_APART, _FLIGHT = 0.2, 0.32, 0.1, 0.45  # seconds, like all that follow
_ALL_FLIGHTS = 0.8  # within which every die's points have set off
_PAUSE, _BIG_PAUSE = 0.2, 1.2  # before the subtotal leaves
_RULE_SHOWN = 1.1
_STILL, _STILL_WITH_RULES = 1.2, 2.6  # for which all is shown at once, with reduced motion


class Payment(NamedTuple):
    """These are the points of one die, on their way from it."""

    cell: Cell
    points: int  # as far as the rules have acted on them
    age: float  # in seconds, and negative until the die fills
    flown: float  # the share of its flight that it has made


class RuleStep(NamedTuple):
    """One scoring rule acts, on the whole turn or at once on every die that it changes."""

    at: float  # seconds after the verdict
    source: str
    gain: int
    factor: float | None  # unless it adds

    @classmethod
    def of(cls, at: float, boosts: Sequence[Boost]) -> "RuleStep":
        factor, *others = {each.factor for each in boosts}
        multiplies = boosts[0].rule.percent and not (others or boosts[0].rule.points)
        return cls(at, boosts[0].source, sum(each.gain for each in boosts), factor if multiplies else None)


class Subtotal(NamedTuple):
    """These are the turn's points so far, before they join the total."""

    points: int
    since_change: float  # seconds
    seconds_big: float | None  # since it was complete, for a big turn
    flown: float


class PointsCount:
    """Says how far the count of one turn has come. It starts when the turn's first die lands."""

    def __init__(self, before: Structure, turn: Turn, after: Structure) -> None:
        self._account, level = account_of(before, turn, after), after.level
        self._die_rules = level.scoring.die_rules
        self._dice = [each for each in self._account.dice if each.points or each.boosts]
        self.share = self._account.total / (level.goal.target or 1)
        self._is_big = self.share >= BIG_SHARE and level.luck is not Luck.WORST
        self.is_settled = self.is_lost = self.has_subtotal = self._is_still = False
        self._age = self._time = 0.0  # seconds since the turn began, and since its verdict
        self._die_steps: list[tuple[RuleStep, dict[Cell, Boost]]] = []
        self._turn_steps: list[RuleStep] = []
        self._departures = [0.0] * len(self._dice)
        self._complete_at = self._leaves_at = self._ends_at = 0.0

    def settle(self, is_lost: bool, is_still: bool) -> None:
        """Plan the rest of the count, now that the verdict is known. If it `is_still`, everything happens at once."""
        self.is_settled, self.is_lost, self._is_still = True, is_lost, is_still
        self._age = max([self._age, *(POP_APART * each.step for each in self._dice)])
        pace, at = 0.0 if is_still else 1.0, 0.0 if is_still else _FIRST_STEP
        for rule in () if is_lost else self._die_rules:
            if boosts := {die.cell: each for die in self._dice for each in die.boosts if each.rule is rule}:
                self._die_steps.append((RuleStep.of(at, list(boosts.values())), boosts))
                at += pace * _RULES_APART
        apart = pace * min(_FLIGHTS_APART, _ALL_FLIGHTS / max(1, len(self._dice)))
        self._departures = [at + apart * place for place in range(len(self._dice))]
        at = self._arrivals[-1] if self._dice else at
        for boost in () if is_lost else self._account.boosts:
            at += pace * _RULES_APART
            self._turn_steps.append(RuleStep.of(at, [boost]))
        self.has_subtotal = bool(self._turn_steps) or (self._is_big and not is_lost)
        self._complete_at, self._leaves_at = at, at + (_BIG_PAUSE if self._is_big else _RULES_APART + _PAUSE)
        if is_still:
            self._ends_at = _STILL_WITH_RULES if self.steps or self.has_subtotal else _STILL
        else:
            self._ends_at = self._leaves_at + _FLIGHT if self.has_subtotal else at

    def advance(self, seconds: float) -> None:
        self._age += seconds
        self._time += seconds if self.is_settled else 0.0

    @property
    def is_over(self) -> bool:
        return self.is_settled and self._time >= self._ends_at

    @property
    def steps(self) -> list[RuleStep]:
        """These are the steps that have been taken so far."""
        steps = [*(step for step, _ in self._die_steps), *self._turn_steps]
        return [step for step in steps if step.at <= self._time]

    @property
    def steps_shown(self) -> list[tuple[RuleStep, float]]:
        """These are the latest steps, each with the seconds since it was taken."""
        aged = ((step, self._time - step.at) for step in self.steps)
        return [(step, age) for step, age in aged if self._is_still or age < _RULE_SHOWN]

    @property
    def payments(self) -> list[Payment]:
        payments = (
            Payment(die.cell, self._points_of(die), self._age - POP_APART * die.step, self._flown(departure))
            for die, departure in zip(self._dice, self._departures, strict=True)
        )
        return [each for each in payments if each.flown < 1]

    @property
    def dice_arrived(self) -> int:
        return sum(at <= self._time for at in self._arrivals) if self.is_settled and not self.is_lost else 0

    @property
    def is_celebrated(self) -> bool:
        """This is true of a big turn once its subtotal is complete."""
        return self.has_subtotal and self._is_big and self._time >= self._complete_at

    @property
    def subtotal(self) -> Subtotal | None:
        changes = [at for at in (*self._arrivals, *(step.at for step in self._turn_steps)) if at <= self._time]
        if not (self.has_subtotal and changes):
            return None
        points = self._paid_by_dice + sum(step.gain for step in self._turn_steps if step.at <= self._time)
        seconds_big = self._time - self._complete_at if self.is_celebrated else None
        return Subtotal(points, self._time - max(changes), seconds_big, self._flown(self._leaves_at))

    @property
    def delivered(self) -> int:
        """These are the points that have reached the total."""
        if self.has_subtotal:
            return self._account.total if self._is_still or self.is_over else 0
        return self._paid_by_dice

    @property
    def _paid_by_dice(self) -> int:
        return min(sum(each.points for each in self._dice[: self.dice_arrived]), MOST_POINTS)

    @property
    def _arrivals(self) -> list[float]:
        return [at + (0.0 if self._is_still else _FLIGHT) for at in self._departures]

    def _points_of(self, die: PaidDie) -> int:
        acted = (boosts[die.cell] for step, boosts in self._die_steps if step.at <= self._time and die.cell in boosts)
        return die.die.pay * die.floor + sum(int(each.gain) for each in acted)

    def _flown(self, departure: float) -> float:
        return 0.0 if self._is_still else min(max((self._time - departure) / _FLIGHT, 0.0), 1.0)
