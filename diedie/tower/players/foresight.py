"""A structure gets through the gusts and thaws to come by leaning, by new footing, or by finishing first."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.lattice import Box, Floats, as_array
from diedie.tower.level import Level
from diedie.tower.players.goals import towards
from diedie.tower.players.openings import Openings
from diedie.tower.rules import Position
from diedie.tower.structure import Structure

_PACE = 0.7  # steps gained in a turn
_SHIFT = 1.5  # margin times mass that a turn can gain, without giving up much else
_CUSHION = 2.0  # margin times mass that a change should be met with
_SPREAD = 3.0  # and how far luck moves it in a turn
_HORIZON, _MOST_CHANGES, _MOST_PIERS = 16, 3, 3
_HOPELESS = 500.0  # margin times mass: any worse counts as this
_LEAST = 1e-200


def danger_of_lateness(distance: Floats, turns: int) -> Floats:
    """Give minus the logarithm of the chance to go that far in that many turns."""
    danger: Floats = np.logaddexp(0, 3 * (distance - _PACE * turns) / np.sqrt(turns))
    return danger


def chance_to_survive_changes(position: Position, cascades: Cascades, openings: Openings, distance: Floats) -> Floats:
    """Estimate the chance to survive the coming gusts and thaws after each cascade, which leaves `distance` to go."""
    chance = np.ones(len(distance))
    for later in changes_ahead(position):
        turns = later.turns - position.structure.turns - 1
        ways = [_chance_to_lean(cascades, later, later.footing, turns)]
        for to_go, footing in wider_footings(later, cascades, openings):
            ways.append(np.exp(-danger_of_lateness(to_go, turns)) * _chance_to_lean(cascades, later, footing, turns))
        ways += [np.exp(-danger_of_lateness(distance + 2, turns - 1))] if turns > 1 else []
        chance *= np.maximum(np.max(ways, axis=0), _LEAST ** (1 / _MOST_CHANGES))
    return chance


def wider_footings(later: Structure, cascades: Cascades, openings: Openings) -> list[tuple[Floats, Footing]]:
    """List the footings that one pier or two would give after that change, each with the steps to it."""
    piers = [(_distance_to(pier, cascades, openings), footing) for pier, footing in piers_for(later)]
    pairs = [(far + near + 1, one.widened(other.corners)) for (far, one), (near, other) in combinations(piers, 2)]
    return piers + pairs


def changes_ahead(position: Position) -> list[Structure]:
    """List the structure as each of the next few gusts and thaws would find it, after this turn's."""
    return _changes_within(position.structure, min(_HORIZON, position.turns_left or _HORIZON))


@lru_cache(maxsize=4)
def _changes_within(structure: Structure, horizon: int) -> list[Structure]:
    last = structure.turns + horizon
    turns = [turn for turn in structure.level.changes if structure.turns + 1 < turn <= last]
    return [structure.after_turn(turn) for turn in turns[:_MOST_CHANGES]]


@lru_cache(maxsize=4 * _MOST_CHANGES)
def piers_for(later: Structure) -> list[tuple[Level, Footing]]:
    """List the nearest tops of stone that would steady it after that change, each as a goal with its footing."""
    if later.margin * later.mass > 4 * _CUSHION:
        return []
    found = sorted(_piers(later), key=lambda pier: pier[0])
    return [(towards(later.level, top), footing) for _, top, footing in found[:_MOST_PIERS]]


def _piers(later: Structure) -> Iterator[tuple[float, Box, Footing]]:
    lattice, dice = later.level.lattice, as_array(list(later.dice))
    for (x0, _, z0), (x1, y, z1) in later.ground.boxes:
        top = Box((x0, y + 1, z0), (x1, y + 1, z1))
        if cells := [cell for cell in top.cells() if later.is_free(cell) and not later.ground.is_solid(cell)]:
            gaps = np.abs(as_array(cells) - later.centre_of_mass).sum(axis=1)
            nearest = cells[int(gaps.argmin())]
            footing = later.footing.widened(later.ground.resting_corners(nearest))
            is_held = any(top.holds(cell) for cell in later.resting)
            if footing.margin(*later.plumb_point) > later.margin + 0.3 and not is_held:
                yield float(np.linalg.norm(lattice.middles(dice) - lattice.middle(nearest), axis=1).min()), top, footing


def _distance_to(pier: Level, cascades: Cascades, openings: Openings) -> Floats:
    has_landed = cascades.fill_any(pier.finish_array)
    return np.where(has_landed, -2.0, openings.way_to(pier).distance + 1.5)


def _chance_to_lean(cascades: Cascades, later: Structure, footing: Footing, turns: int) -> Floats:
    slack = np.maximum(cascades.margins(footing, 0.5, later.ground) * cascades.masses(), -_HOPELESS)
    chance: Floats = np.exp(-np.logaddexp(0, (_CUSHION - slack - _SHIFT * turns) / (_SPREAD * np.sqrt(turns))))
    return chance
