"""A hint is the expert's move, with the reason that it beats the obvious one."""

from typing import NamedTuple

from diedie.tower.dead_ends import is_cut_off
from diedie.tower.forecast.move_forecast import settled_odds
from diedie.tower.lattice import as_array
from diedie.tower.players.expert import rate_for_finish
from diedie.tower.players.foresight import changes_ahead
from diedie.tower.players.goals import next_goal
from diedie.tower.players.points import paced, rate_for_points
from diedie.tower.players.rating import RatedMove
from diedie.tower.players.reasons import Merit, Reason
from diedie.tower.players.route import route_of
from diedie.tower.rules import Move, Position


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(position: Position) -> Hint:
    if not position.structure.level.goal.has_finish:
        ratings = rate_for_points(paced(position))
        return Hint(ratings[0].move, _pay_reason(position, ratings))
    best, *others = rate_for_finish(position)
    return Hint(best.move, _reason(position, best, others))


def _pay_reason(position: Position, ratings: list[RatedMove]) -> Reason:
    """Say why the first of these moves beats the one that pays most."""
    best, richest = ratings[0], max(ratings, key=lambda rating: rating.points)
    if chance := _chance_to_end(position, best):
        return Reason(Merit.REACHES_TARGET) if chance >= 1 - 1e-9 else Reason(Merit.MAY_REACH_TARGET, chance)
    if best.points >= max(1, richest.points):
        return Reason(Merit.PAYS_MOST)
    if richest.loss > best.loss + 0.01:
        return Reason(Merit.SAFER_THAN_RICHEST)
    if best.pending > richest.pending:
        return Reason(Merit.NEARS_FULL)
    return Reason(Merit.BETTER_TOWER)


def _reason(position: Position, best: RatedMove, others: list[RatedMove]) -> Reason:
    """Say why the best move beats the obvious one, which is nearest the finish."""
    if is_cut_off(position.structure):
        return Reason(Merit.FINISH_OR_GEM_CUT_OFF if position.structure.gems_left else Merit.FINISH_CUT_OFF)
    if not others:
        return Reason(Merit.ONLY_CELL)
    if chance := _chance_to_end(position, best):
        return Reason(Merit.FINISHES) if chance >= 1 - 1e-9 else Reason(Merit.MAY_FINISH, chance)
    if best.move.cell in position.structure.level.gems:
        return Reason(Merit.TAKES_GEM)
    goal = next_goal(position.structure)
    route, is_gem = route_of(position.structure, goal), goal is not position.structure.level
    distances = route.direct.distances(as_array([each.move.cell for each in (best, *others)]))
    is_foremost = best.distance <= min(each.distance for each in others) + 0.2
    boldest = min(others, key=lambda each: each.distance)
    if not is_foremost and best.survival > 1.01 * boldest.survival:
        return _precaution(position)
    if route.support and is_foremost:
        return Reason(Merit.HEADS_FOR_PIER if route.support.is_pier else Merit.HEADS_FOR_BRACE)
    if distances[0] <= distances.min() and is_foremost:
        return Reason(Merit.GAINS_MOST_AT_RISK if best.loss > 0.005 else Merit.GAINS_MOST)
    obvious = others[int(distances[1:].argmin())]
    if distances[1:].min() < distances[0] and obvious.loss > best.loss + 0.01:
        if obvious.cut_off - best.cut_off > obvious.ruin - best.ruin:
            return Reason(Merit.SPARES_GOALS if position.structure.gems_left else Merit.SPARES_FINISH)
        return Reason(Merit.SAFER_THAN_NEAR_GEM if is_gem else Merit.SAFER_THAN_NEAR_FINISH)
    if best.distance < obvious.distance - 0.2:
        return Reason(Merit.KEEPS_WAY_TO_GEM if is_gem else Merit.KEEPS_WAY_TO_FINISH)
    if best.slack > obvious.slack + 0.5:
        return Reason(Merit.STEADIES)
    if best.room > obvious.room + 0.2:
        return Reason(Merit.ROOMIER_THAN_NEAR_GEM if is_gem else Merit.ROOMIER_THAN_NEAR_FINISH)
    return Reason(Merit.MUCH_ALIKE)


def _chance_to_end(position: Position, best: RatedMove) -> float:
    """Give the move's exact chance to win this turn, or 0 if the expert thinks that too small to name."""
    return settled_odds(position, best.move).finish if best.finish >= 0.15 else 0.0


def _precaution(position: Position) -> Reason:
    level = position.structure.level
    for later in changes_ahead(position):
        if later.margin < position.structure.ahead.margin:
            return Reason(
                Merit.READY_FOR_THAW if later.turns in level.thaws else Merit.READY_FOR_WIND, turn=later.turns
            )
    return Reason(Merit.SHIELDS_GLASS if level.glass else Merit.ROOM_ROUND_GEMS)
