"""The expert tries a build by scoring its practice towers again, as if it had held those charms.

The towers were played with random charms, bags and sites, which changed how they were built. A regression over them
finds what each of those adds under the new scoring, so the result allows for building to suit the charms.
`python -m training.practise_high_roller` plays them. They hold no points, so they outlast a change of pay.
"""

import io
import pkgutil
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from diedie.high_roller.counts import Constant, CountOfTurn
from diedie.high_roller.run import Run
from diedie.high_roller.sites import Site
from diedie.tower.dice import KINDS
from diedie.tower.lattice import Floats, Ints
from diedie.tower.players.pay_table import UNITS_OF_DICE, boosted, number_of, pay_table
from diedie.tower.scoring import DieRule, Memory, Scoring, TurnFacts, TurnRule

_RIDGE = 6.0  # a circumstance that so many towers share is half believed
_BAG_SCALE = 4.0  # makes the usual share of a die in a practice bag about 1


class PracticeTowers(NamedTuple):
    """These arrays are what practice.npz holds."""

    names: Ints  # of the circumstances, as text
    circumstances: Floats  # (tower, name)
    kinds: Ints  # the names of the dice, as text, to which `turns` and `fills` refer
    turns: Ints  # rows for the tower, the kind, the number, the turns after, touched, laid, rise and creaks
    fills: Ints  # rows for the place in `turns`, the kind, the floor and the reach


def circumstances_of(run: Run, site: Site | None = None) -> dict[str, float]:
    """Name what affects how a tower is built, and say how much of each there is."""
    names = Counter(name for kind in run.dice for name in (f"{kind} die", str(kind.colour), str(kind.trait or "plain")))
    bag = {name: _BAG_SCALE * count / len(run.dice) for name, count in names.items()}
    charms = {held.charm.id: 1.0 for held in run.charms}
    return {"tower": 100.0, **bag, **charms, **({site.name: 1.0} if site else {})}


def log_points(run: Run, scoring: Scoring, site: Site | None = None, towers_ahead: float = 0) -> float:
    """Estimate the logarithm of a whole tower's points, once the charms that grow have had so many towers more."""
    factor, rules = 1.0, []
    for rule in scoring.turn_rules:
        if isinstance(rule.counts, Constant) and rule.percent:
            # These change with every coin spent, and need no new trial.
            factor = boosted(factor, [rule], [rule.counts.times])
        else:
            rules.append(_grown(rule, towers_ahead))
    effects, circumstances = _effects(scoring.die_rules, tuple(rules)), circumstances_of(run, site)
    return float(np.log(factor)) + sum(effects.get(name, 0.0) * amount for name, amount in circumstances.items())


@cache
def usual_total(counts: CountOfTurn, charm: str) -> float:
    """Give what this counts in a whole tower, for a player who holds that charm."""
    towers, totals = _towers(), _counted(counts).sum(axis=0)
    holders = towers.circumstances[:, towers.names == charm].any(axis=1)
    return float((totals[holders] if holders.any() else totals).mean())


def _grown(rule: TurnRule, towers: float) -> TurnRule:
    if rule.memory is not Memory.LASTING:
        return rule
    return rule._replace(charges=rule.charges + round(towers * usual_total(rule.counts, rule.source)))


@lru_cache(maxsize=512)
def _effects(die_rules: tuple[DieRule, ...], turn_rules: tuple[TurnRule, ...]) -> dict[str, float]:
    """Score every practice tower by these rules, and find what each circumstance adds to the logarithm."""
    times = [_charges(r.counts, r.memory) + r.charges if r.memory else _counted(r.counts) for r in turn_rules]
    points = (boosted(_paid_by_dice(die_rules), turn_rules, times) * _counted(Constant())).sum(axis=0)
    effects = _regression() @ np.log(points + 0.1 * points.mean() + 1)
    return dict(zip(_towers().names.tolist(), effects.tolist(), strict=True))


@cache
def _towers() -> PracticeTowers:
    with np.load(io.BytesIO(pkgutil.get_data(__name__, "practice.npz") or b"")) as stored:
        names, circumstances, kinds, turns, fills = (stored[field] for field in PracticeTowers._fields)
    return PracticeTowers(names, circumstances.astype(np.float64), kinds, turns, fills)


@cache
def _regression() -> Floats:
    known = _towers().circumstances
    return np.linalg.solve(known.T @ known + _RIDGE * np.eye(known.shape[1]), known.T).astype(np.float64)


def _by_turn(values: Floats) -> Floats:
    """Lay out a value for each practice turn as (turn, tower), with 0 where the tower had ended."""
    towers, _, numbers, *_ = _towers().turns
    table = np.zeros((numbers.max(), len(_towers().circumstances)))
    table[numbers - 1, towers] = values
    return table


@cache
def _filled_dice() -> Ints:
    """Give the number in `pay_table` of each die that filled."""
    numbers = {str(kind): number_of(kind.dice[0]) for kind in KINDS}
    dice: Ints = np.array([numbers.get(name, 0) for name in _towers().kinds.tolist()])[_towers().fills[1]]
    return dice


@lru_cache(maxsize=64)
def _paid_by_dice(rules: tuple[DieRule, ...]) -> Floats:
    turn, _, floor, reach = _towers().fills
    return _by_turn(_added_by_turn(turn, pay_table(rules)[_filled_dice(), floor, reach]))


def _added_by_turn(turn: Ints, values: Floats | Ints) -> Floats:
    return np.bincount(turn, values, _towers().turns.shape[1]).astype(np.float64)


@cache
def _counted(counts: CountOfTurn) -> Floats:
    towers = _towers()
    filled = _added_by_turn(towers.fills[0], UNITS_OF_DICE[_filled_dice()]).astype(np.int64)
    counted, played = np.zeros(len(filled)), towers.kinds[towers.turns[1]]
    for kind in KINDS:
        rows = np.flatnonzero(played == str(kind))
        _, _, number, after, touched, laid, rise, creaks = towers.turns[:, rows]
        counted[rows] = counts(TurnFacts(kind, number, after, touched, laid, rise, filled[rows], creaks.copy))
    return _by_turn(counted)


@cache
def _charges(counts: CountOfTurn, memory: Memory) -> Floats:
    """Give the charges that a rule has gained in its tower, before each turn."""
    counted = _counted(counts)
    charges = np.zeros_like(counted)
    for turn, gained in enumerate(counted[:-1]):
        charges[turn + 1] = (charges[turn] + gained) * ((gained > 0) | (memory is Memory.LASTING))
    return charges
