"""The expert scores thousands of dice and turns at once with these, which follow `Scoring` without its rounding."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np

from diedie.tower.dice import KINDS, Colour, Die
from diedie.tower.lattice import Floats
from diedie.tower.scoring import COLOUR_UNITS, MOST_REACH, Amount, DieFacts, DieRule, TurnRule

TOP_FLOOR = 40  # a higher die counts as on this floor

PAYING_DICE = (Die(Colour.WHITE), *(kind.dice[0] for kind in KINDS))
UNITS_OF_DICE = np.array([COLOUR_UNITS[die.colour] for die in PAYING_DICE])

_NUMBERS = {(die.colour, die.trait): number for number, die in enumerate(PAYING_DICE)}
_FLOORS, _REACHES = range(TOP_FLOOR + 1), range(MOST_REACH + 1)


def number_of(die: Die) -> int:
    """Give the die's place in `PAYING_DICE`, whatever it weighs."""
    return _NUMBERS[die.colour, die.trait]


@lru_cache(maxsize=256)
def pay_table(rules: tuple[DieRule, ...]) -> Floats:
    """Tabulate what a die pays under these rules, by its number, its floor and its reach."""
    pays = np.array([die.pay for die in PAYING_DICE], dtype=np.float64)[:, None, None]
    floors, factors = np.array(_FLOORS)[:, None], np.ones(len(_REACHES))
    for rule in rules:
        times = _times_by_die(rule.counts)
        pays, floors = pays + rule.points * times, floors + rule.floors * times
        factors = factors * (1 + rule.percent / 100 * times)
    table: Floats = pays * floors * factors
    return table


def boosted(points: Amount, rules: Sequence[TurnRule], times: Sequence[Amount]) -> Amount:
    """Let each rule act on a turn's points that many times."""
    for rule, count in zip(rules, times, strict=True):
        points = points * (1 + rule.percent / 100 * count) if rule.percent else points + rule.points * count
    return points


@cache
def _times_by_die(counts: Callable[[DieFacts], int]) -> Floats:
    facts = (DieFacts(die, floor, reach) for die in PAYING_DICE for floor in _FLOORS for reach in _REACHES)
    return np.array(list(map(counts, facts)), dtype=np.float64).reshape(-1, len(_FLOORS), len(_REACHES))
