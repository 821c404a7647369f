"""The planner weighs what a move pays now against what the turns to come may pay after it.

Those pay for the dice that it leaves nearly full, and for new dice at the height that it reaches, under every charm.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from diedie.high_roller.expert.pay import TOP_FLOOR, UNITS_OF_DICE, boosted, number_of, pay_table
from diedie.high_roller.expert.sampling import CascadeSampler, SampledTurns
from diedie.tower.balance import TEETER
from diedie.tower.dice import RAINBOW, DieKind
from diedie.tower.goal import PointsGoal
from diedie.tower.lattice import Floats, Ints
from diedie.tower.players.foresight import changes_ahead
from diedie.tower.rules import Move, Position
from diedie.tower.scoring import CREAKING, Amount, Memory, TurnFacts, TurnRule
from diedie.tower.structure import Structure

_FIRST_SAMPLES, _SHORTLIST, _SECOND_SAMPLES = 3, 8, 24

_EACH_MISSING = 0.6  # the share of a die's pay that is counted for each neighbour that it lacks
_PENDING = 1.2  # the weight of those shares
_NO_SPARE_CELL = 0.8  # for each missing neighbour but one, where every open cell beside the die is needed
_FILLS_A_TURN = (0.02, 0.12, 0.25, 0.45, 0.6, 0.7)  # of each colour, from red to purple
_USUAL_REACHES = (0.4, 0.35, 0.2, 0.05)
_CLIMB = 0.5  # floors a turn
_HEIGHT_KEPT = 0.5  # the share of the tower's height at which the next dice fill
_STREAK_KEPT = 0.6  # the share of a streak's charges that the turns to come enjoy
_LEAN = 1.5  # margin times mass, below which the turns to come grow unsafe
_CRAMPED = 4.0  # open sides of dice, below which they do too
_SHARPNESS = 3.5  # the odds to win are this power of the points expected over the points needed
_SPARE_TURN = 0.015  # of a won tower's worth

# This gives the worth of standing, from the points so far and those that the turns to come should add.
Objective = Callable[[Position, Floats, Floats], Floats]


class PlannedMove(NamedTuple):
    worth: float
    move: Move


def to_win(position: Position, points: Floats, to_come: Floats) -> Floats:
    """Estimate the chance to reach the target, with a little more for each turn that may be spared."""
    share = np.maximum((position.structure.level.goal.target or 0) - points, 0) / (to_come + 1e-3)
    spared = ((position.turns_left or 1) - 1) * np.maximum(1 - share, 0)
    worth: Floats = (1 + _SPARE_TURN * spared) / (1 + share**_SHARPNESS)
    return worth


def to_score(position: Position, points: Floats, to_come: Floats) -> Floats:
    return points + to_come


def planned_moves(position: Position, kinds: Sequence[DieKind], objective: Objective = to_win) -> list[PlannedMove]:
    """Rate every legal move with these dice, and put the best first. The best few get a closer look."""
    sampler = CascadeSampler(position.structure)
    which, cells = np.nonzero(sampler.touching <= np.array([kind.limit for kind in kinds])[:, None])
    outlook = _Outlook(position, kinds, objective)
    worths = outlook.worths(sampler.sample(kinds, which, cells, _FIRST_SAMPLES), which)
    order = np.argsort(-worths, kind="stable")
    best = np.sort(order[:_SHORTLIST])
    worths[best] = outlook.worths(sampler.sample(kinds, which[best], cells[best], _SECOND_SAMPLES), which[best])
    order[:_SHORTLIST] = best[np.argsort(-worths[best], kind="stable")]
    rows = zip(worths[order].tolist(), which[order].tolist(), cells[order].tolist(), strict=True)
    return [PlannedMove(worth, Move(kinds[kind], sampler.cells[cell])) for worth, kind, cell in rows]


class _Outlook:
    """An outlook values the sampled turns of one position. The first sample shows how often each charm usually acts."""

    def __init__(self, position: Position, kinds: Sequence[DieKind], objective: Objective) -> None:
        self._position, self._kinds, self._objective = position, kinds, objective
        self._structure = structure = position.structure
        self._rules, self._pays = structure.level.scoring.turn_rules, pay_table(structure.level.scoring.die_rules)
        self._turns = (position.turns_left or 1) - 1
        self._usual_counts: list[float] | None = None

    def worths(self, turns: SampledTurns, which: Ints) -> Floats:
        """Give each move its mean worth. `which` has the moves' kinds, in rising order."""
        structure, rules = self._structure, self._rules
        pays, margins = self._pays.take(turns.places), _margins(structure.ahead, turns)
        paid = (pays * (turns.missing == 0)).sum(axis=0)
        facts = self._facts(turns, which, margins) if rules else []
        counts = [_counted(rule, facts) for rule in rules]
        if self._usual_counts is None:
            self._usual_counts = self._usual(facts, paid)
        charged = list(zip(rules, structure.charges, counts, self._usual_counts, strict=True))
        points = structure.points + boosted(paid, rules, [held if rule.memory else n for rule, held, n, _ in charged])

        to_come, safety = 0 * paid, np.ones(len(paid))
        if self._turns:
            a_turn = (self._pending(turns, pays) + self._from_new_dice(turns.height)) / self._turns
            to_come = self._turns * boosted(a_turn, rules, [self._times_to_come(*each) for each in charged])
            is_won = points >= (structure.level.goal.target or 0)
            safety = np.maximum(is_won, self._safety(turns, margins))
        stands = (0.4 * (margins >= -TEETER) + 0.6 * (margins > TEETER)) * ~turns.shatters
        worths: Floats = stands * safety * self._objective(self._position, points, to_come)
        return worths.reshape(len(which), -1).mean(axis=1)

    def _facts(self, turns: SampledTurns, which: Ints, margins: Floats) -> list[TurnFacts]:
        """Describe the turns of each kind of die."""
        filled = (UNITS_OF_DICE.take(turns.dice) * (turns.missing == 0)).sum(axis=0)
        rise, creaks = turns.height - self._structure.height, margins <= CREAKING
        ends = (np.searchsorted(which, range(len(self._kinds) + 1)) * (len(rise) // len(which))).tolist()
        number = self._structure.turns + 1
        return [
            TurnFacts(
                kind, number, self._turns, turns.touched[at], turns.laid[at], rise[at], filled[at], creaks[at].copy
            )
            for kind, at in zip(self._kinds, map(slice, ends, ends[1:]), strict=True)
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
        by_floor = self._pays[_PLAIN_DICE] @ _USUAL_REACHES
        turns_to_fill = np.maximum(0, self._turns - np.array([4, 3, 2, 0.7, 0, 0]))
        totals = np.cumsum((_FILLS_A_TURN * turns_to_fill) @ by_floor)
        lowest = _HEIGHT_KEPT * (heights - goal.first_floor)
        span, floors = 2 + _CLIMB * self._turns, np.arange(TOP_FLOOR + 1)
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
            slack = _margins(later, turns).clip(-3, 3) * turns.mass + 2 * time_to_mend
            safety *= 0.05 + 0.95 / (1 + np.exp(-slack.clip(-30, 30) / _LEAN))
        return safety


_PLAIN_DICE = [number_of(colour.dice[0]) for colour in RAINBOW]


def _margins(judged: Structure, turns: SampledTurns) -> Floats:
    return judged.footing.margins(*judged.ground.slid(turns.centre))


def _counted(rule: TurnRule, facts: list[TurnFacts]) -> Floats:
    return np.concatenate([np.zeros(len(each.laid)) + rule.counts(each) for each in facts])
