"""The expert weighs the exact odds of a move against the structures that it may leave."""

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.lattice import Cell, Lattice, as_array
from diedie.tower.physics.bracing import braced_footing
from diedie.tower.players.climb_features import ClimbFeatures
from diedie.tower.players.foresight import changes_ahead, piers_for
from diedie.tower.players.goals import goals_of
from diedie.tower.players.openings import steps_behind
from diedie.tower.players.rating import MoveOutcomes, RatedMove, mean_by_cell, rated_moves
from diedie.tower.players.win_chance import win_chances
from diedie.tower.rules import Position

_NEAREST, _STEADIEST = 16, 12  # cells looked at first
_WHOLE_WALL = 96  # on the hex lattice, all are looked at if there are no more than this

_RISK_FOR_A_STEP = 0.01  # the chance of losing that a step is worth at first, among pieces
_HURRIED_RISK_FOR_A_STEP = 0.3  # the same for the expert in a hurry, on any level
_GUESS_POWER = 0.3  # by the estimate alone, which is nearly 1 for most moves, the expert falls more often


def rate_for_finish(position: Position, is_hurried: bool = False) -> list[RatedMove]:
    """Rate the moves that are worth a thought, with any die that may be played, and put the best first."""
    haste = _risk_for_a_step(position, is_hurried)
    found = (each for kind in position.colours for each in _rate_die(position.holding(kind), haste))
    return sorted(found, key=_rank, reverse=True)


def _rank(rating: RatedMove) -> tuple[float, float, Cell, str]:
    # Once a goal is cut off every move scores 0, and all that is left is to keep the tower standing.
    return rating.score, 0.0 if rating.score else -rating.ruin, rating.move.cell, str(rating.move.kind)


def _rate_die(position: Position, haste: float) -> list[RatedMove]:
    structure = position.structure
    legal = structure.legal_cells(position.dealt)
    shortlist = _shortlist(position, legal)
    footing = structure.ahead.footing
    found = _weigh(position, shortlist, footing, haste)
    if any(rating.ruin > 0.02 for rating in found) and (braced := braced_footing(structure.ahead)) != footing:
        footing = braced
        found = _weigh(position, shortlist, footing, haste)
    if max(found).loss > 0.005 and len(shortlist) < len(legal):
        found += _weigh(position, sorted(set(legal) - set(shortlist)), footing, haste)
    return found


def _shortlist(position: Position, legal: list[Cell]) -> list[Cell]:
    # On a wall the best place for a small die is often the furthest from the finish.
    enough = _WHOLE_WALL if position.structure.level.lattice is Lattice.HEX else _NEAREST + _STEADIEST
    if len(legal) <= enough:
        return legal
    structure, cells = position.structure, as_array(legal)
    weight = sum(die.weight for die in position.dealt.dice)
    centres = (structure.moment + weight * structure.level.lattice.middles(cells)) / (structure.mass + weight)
    x, y, z = centres.T
    # The ground that it must soon stand on, as well as this turn's.
    judged = [structure.ahead, *changes_ahead(position)]
    margins = np.array([each.footing.margins(*each.ground.slid((x, y, z))) for each in judged]).min(axis=0)
    goals = [*goals_of(structure), *(pier for each in judged[1:2] for pier, _ in piers_for(each))]
    distances = steps_behind(structure, goals, cells)
    nearest = np.lexsort([-margins, distances])[: _NEAREST + 6 * len(goals[1:])]
    steadiest = np.lexsort([distances, -margins])[:_STEADIEST]
    return [legal[index] for index in np.union1d(nearest, steadiest)]


def _weigh(position: Position, cells: list[Cell], footing: Footing, haste: float) -> list[RatedMove]:
    found = []
    for cascades in all_cascades(position.structure, position.dealt, cells):
        outcomes = MoveOutcomes.of(cascades, footing)
        guess, distance, slack, room, _, survival = features = ClimbFeatures.of(position, outcomes.sample, footing)
        # On a wall the first guess is the network's, which tells moves apart better than the estimate does.
        is_wall = position.structure.level.lattice is Lattice.HEX
        chance = guess * survival if is_wall else win_chances(position, features) * guess**_GUESS_POWER
        chance *= np.exp(-haste * np.maximum(distance + 2, 0))
        found += rated_moves(
            outcomes,
            score=outcomes.chance_to_win(chance),
            distance=mean_by_cell(distance),
            slack=mean_by_cell(slack),
            room=mean_by_cell(room),
            survival=mean_by_cell(survival),
        )
    return found


def _risk_for_a_step(position: Position, is_hurried: bool) -> float:
    """Give the risk that one step is worth.

    It grows with the turns, because near glass or a gem every step has some risk, and waiting for one that has none
    would never end.
    """
    structure = position.structure
    usual = _RISK_FOR_A_STEP * max(1.0, min(structure.turns / 12, 4)) ** 2 if structure.level.has_pieces else 0.0
    return max(usual, _HURRIED_RISK_FOR_A_STEP) if is_hurried else usual
