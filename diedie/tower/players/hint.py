"""The expert's move, with its reason in a line."""

from typing import NamedTuple

from diedie.tower.dead_ends import is_cut_off
from diedie.tower.lattice import as_array
from diedie.tower.players.expert import rate_for_finish
from diedie.tower.players.foresight import changes_ahead
from diedie.tower.players.goals import next_goal
from diedie.tower.players.points import rate_for_points
from diedie.tower.players.rating import RatedMove
from diedie.tower.players.route import route_of
from diedie.tower.rules import Move, Position
from diedie.words import percent


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(position: Position) -> Hint:
    if not position.structure.level.goal.has_finish:
        ratings = rate_for_points(position)
        return Hint(ratings[0].move, _pay_reason(ratings))
    best, *others = rate_for_finish(position)
    return Hint(best.move, _reason(position, best, others))


def _pay_reason(ratings: list[RatedMove]) -> str:
    """Say why the first of these moves beats the one that pays most."""
    best, richest = ratings[0], max(ratings, key=lambda rating: rating.points)
    if best.finish >= 1 - 1e-9:
        return "It reaches the target."
    if best.finish >= 0.15:
        return f"It has about a {percent(best.finish)} chance to reach the target this turn."
    if best.points >= max(1, richest.points):
        return "It pays the most."
    if richest.loss > best.loss + 0.01:
        return "It is safer than the move that pays the most."
    if best.pending > richest.pending:
        return "It brings valuable dice nearer to full."
    return "It leaves a better tower to build on."


def _reason(position: Position, best: RatedMove, others: list[RatedMove]) -> str:
    """Why this cell beats the obvious one, nearest the finish."""
    if is_cut_off(position.structure):
        return f"But {'a gem or ' * bool(position.structure.gems_left)}the finish is cut off, so no move can win."
    if not others:
        return "It is the only legal cell."
    if best.finish >= 1 - 1e-9:
        return "It finishes the level."
    if best.finish >= 0.15:
        return f"It has about a {percent(best.finish)} chance to finish this turn."
    if best.move.cell in position.structure.level.gems:
        return "It takes a gem."
    goal = next_goal(position.structure)
    route, name = route_of(position.structure, goal), "finish" if goal is position.structure.level else "gem"
    distances = route.direct.distances(as_array([each.move.cell for each in (best, *others)]))
    is_foremost = best.distance <= min(each.distance for each in others) + 0.2
    boldest = min(others, key=lambda each: each.distance)
    if not is_foremost and best.survival > 1.01 * boldest.survival:
        return _precaution(position)
    if route.support and is_foremost:
        return f"It heads for stone that the tower can {'rest on' if route.support.is_pier else 'brace against'}."
    if distances[0] <= distances.min() and is_foremost:
        return "It gains the most ground" + (", at a risk worth taking." if best.loss > 0.005 else ".")
    obvious = others[int(distances[1:].argmin())]
    if distances[1:].min() < distances[0] and obvious.loss > best.loss + 0.01:
        return f"It is safer than the cells nearer the {name}."
    if best.distance < obvious.distance - 0.2:
        return f"It keeps the way to the {name} open."
    if best.slack > obvious.slack + 0.5:
        return "It steadies the tower for the turns to come."
    if best.room > obvious.room + 0.2:
        return f"It leaves more room to build on than the cell nearest the {name}."
    return "It is the best of several that are much alike."


def _precaution(position: Position) -> str:
    level = position.structure.level
    for later in changes_ahead(position):
        if later.margin < position.structure.ahead.margin:
            return f"It makes ready for the {'thaw' if later.turns in level.thaws else 'wind'} of turn {later.turns}."
    return "It makes the glass safer to build beside." if level.glass else "It keeps room round the gems."
