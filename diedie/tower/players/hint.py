"""The expert's move, with its reason in a line."""

from typing import NamedTuple

from diedie.tower.dead_ends import is_cut_off
from diedie.tower.lattice import as_array
from diedie.tower.players.expert import Prospect, prospects
from diedie.tower.players.route import route_of
from diedie.tower.rules import Move, Position
from diedie.words import percent


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(position: Position) -> Hint:
    best, *others = prospects(position)
    return Hint(Move(position.dealt, best.cell), _reason(position, best, others))


def _reason(position: Position, best: Prospect, others: list[Prospect]) -> str:
    """Why this cell beats the obvious one, nearest the finish."""
    if is_cut_off(position.structure):
        return "But the finish is cut off, so no move can win."
    if not others:
        return "It is the only legal cell."
    if best.finish >= 1 - 1e-9:
        return "It finishes the level."
    if best.finish >= 0.15:
        return f"It has about a {percent(best.finish)} chance to finish this turn."
    route = route_of(position.structure)
    distances = route.direct.distances(as_array([each.cell for each in (best, *others)]))
    is_foremost = best.distance <= min(each.distance for each in others) + 0.2
    if route.support and is_foremost:
        return f"It heads for stone that the tower can {'rest on' if route.support.is_pier else 'brace against'}."
    if distances[0] <= distances.min() and is_foremost:
        return "It gains the most ground" + (", at a risk worth taking." if best.fall > 0.005 else ".")
    obvious = others[int(distances[1:].argmin())]
    if distances[1:].min() < distances[0] and obvious.fall > best.fall + 0.01:
        return "It is safer than the cells nearer the finish."
    if best.distance < obvious.distance - 0.2:
        return "It keeps the way to the finish open."
    if best.slack > obvious.slack + 0.5:
        return "It steadies the tower for the turns to come."
    if best.room > obvious.room + 0.2:
        return "It leaves more room to build on than the cell nearest the finish."
    return "It is the best of several that are much alike."
