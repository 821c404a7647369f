"""An account itemises the points of a turn that has been played, so that a screen can show them one by one."""

from collections.abc import Iterable
from typing import NamedTuple

from diedie.tower.dice import Die
from diedie.tower.goal import PointsGoal
from diedie.tower.lattice import Cell
from diedie.tower.rules import Turn
from diedie.tower.scoring import MOST_POINTS, Boost
from diedie.tower.structure import Structure


class PaidDie(NamedTuple):
    """This die filled, and paid `die.pay` times its floor before any boost."""

    step: int  # the place in the cascade of the die that filled it
    cell: Cell
    die: Die
    floor: int
    boosts: tuple[Boost, ...]
    points: int


class TurnAccount(NamedTuple):
    """The dice pay in the order in which they filled, and then each boost acts on their sum."""

    dice: tuple[PaidDie, ...]
    boosts: tuple[Boost, ...]
    total: int  # which counts only if the turn stood and shattered nothing


def account_of(before: Structure, turn: Turn, after: Structure) -> TurnAccount:
    goal = after.level.goal
    if not isinstance(goal, PointsGoal):
        return TurnAccount((), (), 0)

    def paid_die(step: int, cell: Cell) -> PaidDie:
        facts = goal.facts_of(die := after.dice[cell], cell)
        return PaidDie(step, cell, die, facts.floor, _acting(goal.scoring.die_boosts(facts)), goal.pay_at(die, cell))

    dice = tuple(paid_die(*fill) for fill in after.filled_by(turn.cells))
    paid = min(sum(each.points for each in dice), MOST_POINTS)
    facts = after.facts_of_turn(before, turn.kind, turn.cells)
    boosts = _acting(goal.scoring.turn_boosts(paid, facts, before.charges))
    return TurnAccount(dice, boosts, boosts[-1].after if boosts else paid)


def _acting(boosts: Iterable[Boost]) -> tuple[Boost, ...]:
    return tuple(Boost(each.rule, int(each.times), int(each.before), int(each.after)) for each in boosts if each.gain)
