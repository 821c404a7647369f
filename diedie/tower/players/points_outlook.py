"""An outlook sets what a cascade pays now beside what the turns to come may pay after it.

Those pay for the dice that it leaves nearly full, and for new dice at the height that it reaches, under every charm.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER
from diedie.tower.dice import RAINBOW, DieKind
from diedie.tower.goal import PointsGoal
from diedie.tower.lattice import Floats, Ints
from diedie.tower.players.cascade_sampler import CascadeSampler, SampledTurns
from diedie.tower.players.foresight import changes_ahead
from diedie.tower.players.pay_table import PAYING_DICE, TOP_FLOOR, UNITS_OF_DICE, boosted, number_of, pay_table
from diedie.tower.rules import Position
from diedie.tower.scoring import CREAKING, Amount, Memory, TurnFacts, TurnRule

HORIZON = 20  # turns: a level with more is played as if it had this many left
_EACH_MISSING = 0.6  # the share of a die's pay that is counted for each neighbour that it lacks
_PENDING = 1.2  # the weight of those shares
_NO_SPARE_CELL = 0.8  # for each missing neighbour but one, where every open cell beside the die is needed
_SHARES_FILLED = (0.12, 0.36, 0.5, 0.68, 0.72, 0.7)  # of the new dice of each colour, from red to purple
_TURNS_TO_FILL = (4, 3, 2, 0.7, 0, 0)
_USUAL_REACHES = (0.4, 0.35, 0.2, 0.05)
_CLIMB = 0.5  # floors a turn
_HEIGHT_KEPT = 0.5  # the share of the tower's height at which the next dice fill
_STREAK_KEPT = 0.6  # the share of a streak's charges that the turns to come enjoy
_LEAN = 1.5  # margin times mass, below which the turns to come grow unsafe
_CRAMPED = 4.0  # open sides of dice, below which they do too


class Prospects(NamedTuple):
    """These are the facts from which a cascade's worth is estimated, with an entry for each cascade."""

    stands: Floats  # about the chance that it neither falls nor shatters
    safety: Floats  # and that the turns to come neither fall nor seal
    points: Floats  # in all, once it is paid
    needed: Floats
    pending: Floats  # the points that nearly full dice may yet pay, before the rules for turns
    to_come: Floats  # the points that the turns to come should add
    turns: Floats

    def share_needed(self, weights: Sequence[float]) -> Floats:
        """Give the points needed, over those to be expected."""
        scale, growth, *_ = weights
        share: Floats = self.needed / (scale * self.turns**growth * self.to_come + 1e-3)
        return share

    def chances(self, weights: Sequence[float]) -> Floats:
        """Estimate the chances to win. The odds are a power of the points expected over the points needed."""
        *_, sharpness, caution = weights
        chances: Floats = self.stands * self.safety**caution / (1 + self.share_needed(weights) ** sharpness)
        return chances


class Outlook:
    """An outlook values the sampled turns of one position. The first sample shows how often each charm usually acts."""

    def __init__(self, position: Position, sampler: CascadeSampler) -> None:
        self._position, self._sampler = position, sampler
        self._structure = structure = position.structure
        self._rules, self._pays = structure.level.scoring.turn_rules, pay_table(structure.level.scoring.die_rules)
        self._turns = min(position.turns_left or HORIZON, HORIZON) - 1
        self._usual_counts: list[float] | None = None

    def prospects(self, turns: SampledTurns) -> Prospects:
        structure, rules = self._structure, self._rules
        pays, margins = self._pays.take(turns.places), self._sampler.margins(turns, structure.ahead)
        paid = (pays * (turns.missing == 0)).sum(axis=0)
        facts = self._facts(turns, margins) if rules else []
        counts = [_counted(rule, facts) for rule in rules]
        if self._usual_counts is None:
            self._usual_counts = self._usual(facts, paid)
        charged = list(zip(rules, structure.charges, counts, self._usual_counts, strict=True))
        points = structure.points + boosted(paid, rules, [held if rule.memory else n for rule, held, n, _ in charged])

        needed = np.maximum((structure.level.goal.target or 0) - points, 0)
        pending, to_come, safety = 0 * paid, 0 * paid, np.ones(len(paid))
        if self._turns:
            pending = self._pending(turns, pays)
            a_turn = (pending + self._from_new_dice(turns.height)) / self._turns
            to_come = self._turns * boosted(a_turn, rules, [self._times_to_come(*each) for each in charged])
            safety = np.maximum(needed == 0, self._safety(turns, margins))
        stands = (0.4 * (margins >= -TEETER) + 0.6 * (margins > TEETER)) * ~turns.shatters
        return Prospects(stands, safety, points, needed, pending, to_come, np.full(len(paid), self._turns))

    def _facts(self, turns: SampledTurns, margins: Floats) -> list[TurnFacts]:
        """Describe the turns of each kind of die."""
        filled = (UNITS_OF_DICE.take(turns.dice) * (turns.missing == 0)).sum(axis=0)
        rise, creaks = turns.height - self._structure.height, margins <= CREAKING
        ends = np.searchsorted(turns.kinds, range(len(self._sampler.kinds) + 1)).tolist()
        number = self._structure.turns + 1
        return [
            TurnFacts(
                kind, number, self._turns, turns.touched[at], turns.laid[at], rise[at], filled[at], creaks[at].copy
            )
            for kind, at in zip(self._sampler.kinds, map(slice, ends, ends[1:]), strict=True)
            if at.stop > at.start
        ]

    def _usual(self, facts: list[TurnFacts], paid: Floats) -> list[float]:
        """Estimate what each rule will count in a turn to come, as if the richer of these turns were played then."""

        def postponed(each: TurnFacts) -> TurnFacts:
            waits: Amount = 1 + np.arange(len(each.laid)) % max(1, self._turns)
            return replace(each, number=each.number + waits, turns_after=each.turns_after - waits)

        later, weights = list(map(postponed, facts)), (paid + 1) / (paid + 1).sum()
        return [float(weights @ _counted(rule, later)) for rule in self._rules]

    def _times_to_come(self, rule: TurnRule, held: int, counted: Floats, usual: float) -> Amount:
        if rule.memory is Memory.LASTING:
            return held + counted + usual * (self._turns - 1) / 2
        if rule.memory is Memory.STREAK:
            kept = max(_STREAK_KEPT, 1 / self._turns)
            return kept * (held + counted) * (counted > 0) + usual * min(self._turns - 1, 2)
        return usual

    def _pending(self, turns: SampledTurns, pays: Floats) -> Floats:
        """Estimate what the dice that can still fill will pay."""
        missing, free = np.ogrid[:8, :7]
        shares = _EACH_MISSING**missing * np.where(free == missing, _NO_SPARE_CELL ** (missing - 1.0), 1)
        in_time = np.minimum(1, (self._turns + 0.5) / (missing + 2))
        shares *= _PENDING * in_time * ((missing > 0) & (missing <= np.minimum(free, self._turns + 1)))
        pending: Floats = (pays * shares.take(turns.missing * 7 + turns.free)).sum(axis=0)
        return pending

    def _from_new_dice(self, heights: Ints) -> Floats:
        """Estimate what the dice that are yet to be laid will pay. The big ones need some turns to fill."""
        goal = self._structure.level.goal
        assert isinstance(goal, PointsGoal)
        fills = _fills_to_come(self._structure.level.supply.entries, self._turns)
        totals = np.cumsum(np.tensordot(fills, self._pays, 1) @ _USUAL_REACHES)
        span, floors = 2 + _CLIMB * self._turns, np.arange(TOP_FLOOR + 1)
        lowest = np.minimum(_HEIGHT_KEPT * (heights - goal.first_floor), TOP_FLOOR - span)
        points: Floats = (np.interp(lowest + span, floors, totals) - np.interp(lowest, floors, totals)) / span
        return points

    def _safety(self, turns: SampledTurns, margins: Floats) -> Floats:
        """Estimate the chance neither to fall nor to be sealed in the turns to come."""
        sides = turns.free.sum(axis=0)
        safety: Floats = (1 - 0.3 * np.exp(-np.maximum(margins, 0) * turns.mass / _LEAN)) * (
            1 - np.exp(-sides / min(_CRAMPED, self._turns))
        )
        for later in changes_ahead(self._position):
            time_to_mend = later.turns - self._structure.turns - 1
            slack = self._sampler.margins(turns, later).clip(-3, 3) * turns.mass + 2 * time_to_mend
            safety *= 0.05 + 0.95 / (1 + np.exp(-slack.clip(-30, 30) / _LEAN))
        return safety


@lru_cache(maxsize=256)
def _fills_to_come(supply: tuple[DieKind, ...], turns: int) -> Floats:
    """Estimate how many of each of `PAYING_DICE` that many turns will both lay and fill."""
    laid = [die for kind in supply for die in kind.dice]
    by_colour = np.maximum(0, turns - np.array(_TURNS_TO_FILL)) * np.array(_SHARES_FILLED) / len(supply)
    fills = by_colour[[RAINBOW.index(die.colour) for die in laid]]
    return np.bincount(list(map(number_of, laid)), fills, len(PAYING_DICE)).astype(np.float64)


def _counted(rule: TurnRule, facts: list[TurnFacts]) -> Floats:
    return np.concatenate([np.zeros(len(each.laid)) + rule.counts(each) for each in facts])
