"""The review's estimate judges the structure that a cascade leaves by these facts, each scaled to a small range."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.dice import DieKind
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE
from diedie.tower.lattice import Floats, Lattice, as_array
from diedie.tower.level import Level
from diedie.tower.players.climb_features import ClimbFeatures, goals_reached, lateness
from diedie.tower.players.distances import straight_distances
from diedie.tower.players.foresight import changes_ahead, wider_footings
from diedie.tower.players.gems import chance_to_take
from diedie.tower.players.goals import goals_of
from diedie.tower.players.openings import Openings
from diedie.tower.players.route import route_of
from diedie.tower.players.win_chance import odds_of_losses
from diedie.tower.rules import Position
from diedie.tower.structure import Structure

InputColumns = list[Floats | float]  # each is one number for all the cascades, or one for each

_SURE = 1e-3  # chances are kept this far from 0 and 1
_FAR = 24  # steps or turns: any more count as this many
_MOST_SLACK = 200.0  # margin times mass, either way
_SHIFT = 3.0  # margin times mass that a turn can gain
_TURNS_TO_RIGHT = 4  # the most whose dice are thought of as a counterweight
_COMPASS = np.array([(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z])


def estimate_inputs(position: Position, cascades: Cascades, footing: Footing) -> tuple[ClimbFeatures, Floats]:
    """Give the expert's features of each cascade, and the estimate's inputs as an array of (cascade, input)."""
    goals = goals_of(position.structure)
    openings = Openings(cascades, goals)
    features = ClimbFeatures.among(openings, position, cascades, footing)
    to_go = (features.distance + 2).clip(0, _FAR)
    facts = [
        *_of_expert(position, features),
        *_of_time(position, to_go),
        *_of_dice(position),
        *_of_routes(position.structure, goals),
        *_of_glass_and_gems(cascades, openings, goals),
        *_of_balance(cascades, footing, features.slack),
        *_of_changes(position, cascades, openings, footing, to_go),
    ]
    inputs = np.empty((len(to_go), len(facts)))
    for column, fact in enumerate(facts):
        inputs[:, column] = fact
    return features, inputs


def _of_expert(position: Position, features: ClimbFeatures) -> InputColumns:
    odds = odds_of_losses(position, features)
    return [
        _log_odds(1 / (1 + odds.sum(axis=1))),
        _log_odds(features.survival),
        _log_odds(features.guess),
        *np.log(odds.T).clip(-7, 7),
        np.log1p(features.room.clip(max=60)),
        np.exp(-features.room / 4),
        np.log(features.mass),
        position.structure.level.lattice is Lattice.HEX,
    ]


def _of_time(position: Position, to_go: Floats) -> InputColumns:
    turns = np.inf if position.turns_left is None else max(1, position.turns_left - 1)
    return [
        np.log1p(to_go),
        to_go,
        min(lateness(position.structure), 3),
        turns**-0.5,
        np.log1p(to_go / turns),
    ]


def _of_dice(position: Position) -> InputColumns:
    """Describe the deck and the dice that stay in the hand. The die that is dealt next is luck, and is left out."""
    supply = position.structure.level.supply
    deck, kept = supply.entries, position.held_after(position.dealt) or supply.entries
    return [
        1 / supply.hand,
        fmean(kind.limit for kind in deck),
        fmean(len(kind.dice) for kind in deck),
        fmean(kind.limit <= 2 for kind in deck),
        fmean(len(kind.dice) <= 2 for kind in deck),
        fmean(kind.steering is not None for kind in deck),
        fmean(kind.steering is not None and kind.steering.rise > 0 for kind in deck),
        fmean(kind.dice[0].weight != 1 for kind in deck),
        fmean(kind.limit for kind in kept) - fmean(kind.limit for kind in deck),
        fmean(map(_weight_of, kept)) - fmean(map(_weight_of, deck)),
    ]


def _of_routes(structure: Structure, goals: Sequence[Level]) -> InputColumns:
    routes, cells = [route_of(structure, goal) for goal in goals], as_array(list(structure.open))
    # A step costs more than one beside stone, and much more beside glass.
    added = sum(
        max(0.0, route.direct.distances(cells).min() - straight_distances(goal, cells).min())
        for route, goal in zip(routes, goals, strict=True)
    )
    return [
        np.log1p(max(route.detour for route in routes)),
        np.log1p(sum(route.narrowness for route in routes)),
        np.log1p(max(route.overhang_moment for route in routes)),
        np.log1p(min(added, _FAR)),
        np.log1p(min(added, _FAR)) * bool(structure.level.glass),
        bool(structure.level.finish),
    ]


def _of_glass_and_gems(cascades: Cascades, openings: Openings, goals: Sequence[Level]) -> InputColumns:
    level, is_left = cascades.structure.level, ~goals_reached(cascades, goals)
    distances, nearest, exposures = np.array([openings.way_to(goal) for goal in goals]).transpose(1, 0, 2)
    takings = np.ones_like(nearest)
    for place, goal in enumerate(goals):
        if goal is not level:
            takings[place] = chance_to_take(goal.finish[0].low, cascades, nearest[place])
    is_gem = np.array([goal is not level for goal in goals])
    return [
        bool(level.glass),
        np.sqrt((exposures * is_left).max(axis=0).clip(0, 1)),
        np.log1p(is_gem @ is_left.astype(np.float64)),
        _log_odds(takings.prod(axis=0)),
        _log_odds(takings.min(axis=0)),
        np.log1p(np.where(is_left, distances + 2, _FAR).min(axis=0).clip(0, _FAR)),
        np.log1p(np.where(is_left, nearest, 0).max(axis=0).clip(0, _FAR)),
    ]


def _of_balance(cascades: Cascades, footing: Footing, slack: Floats) -> InputColumns:
    ahead = cascades.structure.ahead
    neighbours, is_solid = ahead.level.lattice.neighbours, ahead.ground.is_solid
    is_braced = any(other[1] >= cell[1] and is_solid(other) for cell in ahead.dice for other in neighbours(cell))
    return [
        _squashed(slack),
        (slack / cascades.masses()).clip(-0.5, 2),
        _squashed(np.maximum(slack, _righted(cascades, ahead, footing, turns=1))),
        np.hypot(*ahead.ground.pull),
        is_braced,
    ]


def _of_changes(
    position: Position, cascades: Cascades, openings: Openings, footing: Footing, to_go: Floats
) -> InputColumns:
    """Describe the next gust or thaw, and the one that each structure is least ready for.

    With none to come, this turn's ground stands in for both, as if it came long after.
    """
    structure = position.structure
    changes = [
        (later, later.footing, later.turns - structure.turns - 1, wider_footings(later, cascades, openings))
        for later in changes_ahead(position)
    ] or [(structure.ahead, footing, _FAR, [])]
    described, readiness = [], []
    for later, own, turns, piers in changes:
        slack = _slack(cascades, later, own)
        described.append(
            np.broadcast_arrays(
                turns**-0.5,
                np.log1p(to_go / turns),
                _squashed(slack),
                _squashed(slack / turns),
                _squashed(np.maximum(slack, _righted(cascades, later, own, min(turns, _TURNS_TO_RIGHT)))),
                *_of_best_pier(cascades, later, piers, turns, slack),
                np.hypot(*later.ground.pull),
            )
        )
        readiness.append((slack + _SHIFT * turns) / np.sqrt(turns))
    worst = np.array(described)[np.argmin(readiness, axis=0), :, np.arange(len(to_go))]
    return [*described[0], *worst.T, len(changes_ahead(position)), _overhang(changes[-1][0])]


def _of_best_pier(
    cascades: Cascades, later: Structure, piers: list[tuple[Floats, Footing]], turns: int, slack: Floats
) -> InputColumns:
    """Give the haste that the most promising pier calls for, and the slack on it. With none, it is out of reach."""
    steps = np.array([np.full(len(slack), _FAR), *((to_go + 2).clip(0, _FAR) for to_go, _ in piers)])
    slacks = np.array([slack, *(_slack(cascades, later, footing) for _, footing in piers)])
    best = np.minimum(turns + 1 - steps, turns + slacks / _SHIFT).argmax(axis=0), np.arange(len(slack))
    return [np.log1p(steps[best] / turns), np.tanh((turns + 1 - steps[best]) / 3), _squashed(slacks[best])]


def _slack(cascades: Cascades, later: Structure, footing: Footing) -> Floats:
    slack: Floats = cascades.margins(footing, 0.5, later.ground) * cascades.masses()
    return slack.clip(-_MOST_SLACK, _MOST_SLACK)


def _righted(cascades: Cascades, later: Structure, footing: Footing, turns: int) -> Floats:
    """Find the slack that the dice of that many turns would leave, if they all lay where they help most."""
    structure, ground, count = cascades.structure, later.ground, len(cascades.origins)
    middles = structure.level.lattice.middles
    x, y, z = middles(as_array(sorted(structure.open))).T
    spots = np.column_stack(ground.slid((x, y, z)))
    outermost = spots[(spots @ _COMPASS.T).argmax(axis=0)]
    laid = np.where(cascades.paths != NOWHERE, cascades.paths, cascades.paths[0])
    x, y, z = middles(cascades.patch.cells(laid.ravel())).T
    weight, masses = turns * fmean(map(_weight_of, structure.level.supply.entries)), cascades.masses()
    x, z = (
        (centre * masses + weight * np.append(old.repeat(count), new).reshape(-1, count)) / (masses + weight)
        for centre, old, new in zip(cascades.centres(ground), outermost.T, ground.slid((x, y, z)), strict=True)
    )
    slack: Floats = footing.margins(x.ravel(), z.ravel()).reshape(-1, count).max(axis=0) * (masses + weight)
    return slack


def _overhang(later: Structure) -> float:
    """Measure how far beyond that footing the wind would slide a die at the finish."""
    level, (x, _, z) = later.level, later.centre_of_mass
    above = np.array([[x, min(level.goal_height, later.height + _FAR), z]])
    xs, ys, zs = (level.lattice.middles(level.finish_array) if level.finish_cells else above).T
    return float(np.arcsinh(np.clip(-later.footing.margins(*later.ground.slid((xs, ys, zs))).max(), -2, 10)))


def _weight_of(kind: DieKind) -> int:
    return sum(die.weight for die in kind.dice)


def _squashed(slack: Floats) -> Floats:
    squashed: Floats = np.arcsinh(slack.clip(-_MOST_SLACK, _MOST_SLACK) / _SHIFT)
    return squashed


def _log_odds(chances: Floats) -> Floats:
    kept = chances.clip(_SURE, 1 - _SURE)
    log_odds: Floats = np.log(kept / (1 - kept))
    return log_odds
