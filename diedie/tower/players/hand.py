"""The expert plans its hand by putting a price on the dice that a move leaves in it. The prices are in steps."""

import numpy as np

from diedie.tower.dice import Colour, DieKind, Steering, TraitRule
from diedie.tower.lattice import Floats, as_array
from diedie.tower.players.foresight import changes_ahead
from diedie.tower.players.route import route_of
from diedie.tower.rules import Position
from diedie.tower.structure import Structure

_STEERED_FINISH = 2.0  # gained by a cascade that is steered to the finish: earlier, its blue and purple are wasted
_STRAY_FINISH = 0.15  # for each spawn of one that may stray there
_RESERVE = 1.0  # a special die is worth this while the trouble that it mends lies ahead
_PLUG = 0.3  # a blue or a purple in the hand costs this, by narrowing each later choice
_LONG_WAY = 5.0  # with fewer steps to go, there is less use for a reserve or a choice

_PLUGS = Colour.BLUE, Colour.PURPLE


def cost_to_hand(position: Position, to_go: Floats) -> Floats:
    """Estimate the steps that playing the dealt die costs later, after cascades that leave `to_go` steps."""
    structure, kind, kept = position.structure, position.dealt, position.held_after(position.dealt)
    if not kept or structure.level.supply.size:
        return np.zeros_like(to_go)
    finishing = _finishing_worth(structure, kind) - max(_finishing_worth(structure, each) for each in kept)
    is_last = all(each.trait is not kind.trait for each in kept)
    is_last_reserve = is_last and kind.trait is not None and _is_needed(kind.trait.rule, position)
    on_the_way = _RESERVE * is_last_reserve + _PLUG * sum(each in _PLUGS for each in kept)
    cost: Floats = max(0.0, finishing) + on_the_way * np.minimum(to_go / _LONG_WAY, 1)
    return cost


def _finishing_worth(structure: Structure, kind: DieKind) -> float:
    """Estimate the steps that a die gains by being played on the last turn and not before."""
    spawns = len(kind.dice) - 1
    if structure.touches_finish:
        return 0.0
    if kind.steering is None or kind.steering.touching:
        return _STRAY_FINISH * spawns
    if kind.steering != _steering_to_finish(structure):
        return 0.0
    # A flat cascade has four ways to choose from.
    return 2 * _STRAY_FINISH * spawns if kind.steering.same_row else min(_STEERED_FINISH, spawns)


def _steering_to_finish(structure: Structure) -> Steering:
    level = structure.level
    if not level.finish_cells:
        return Steering(rise=1)
    cells = as_array(sorted(structure.open))
    gaps = level.finish_array - cells[route_of(structure).direct.distances(cells).argmin()]
    x, y, z = gaps[np.abs(gaps).sum(axis=1).argmin()].tolist()
    if abs(y) <= max(abs(x), abs(z)):
        return Steering(same_row=1)
    return Steering(rise=1 if y > 0 else -1)


def _is_needed(rule: TraitRule, position: Position) -> bool:
    """Say whether a trait mends some trouble that is still ahead."""
    structure, route = position.structure, route_of(position.structure)
    ends_early, keeps_to_rows = rule.last_spawn not in _PLUGS, rule.steering and not rule.steering.touching
    return bool(
        (rule.weight != 1 and (route.overhang_moment > 1 or changes_ahead(position)))
        or (ends_early and (route.narrowness or structure.gems_left))
        or ((ends_early or keeps_to_rows) and structure.level.glass)
    )
