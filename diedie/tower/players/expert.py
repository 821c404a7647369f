"""The expert weighs the exact odds of a move against the structures that it may leave, and the hand that it keeps."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.physics.bracing import braced_footing
from diedie.tower.players.climb_features import ClimbFeatures
from diedie.tower.players.hand import cost_to_hand
from diedie.tower.players.rating import MoveOutcomes, RatedMove, rated_moves
from diedie.tower.players.shortlist import shortlist
from diedie.tower.players.win_chance import win_chances
from diedie.tower.rules import Move, Position

_RISK_FOR_A_STEP = 0.01  # the chance of losing that a step is worth at first, among pieces
_HURRIED_RISK_FOR_A_STEP = 0.2  # the same in a hurry, on any level: with more it loses games and saves no turns
_STEP_IN_ESTIMATE = 0.01  # about what a step is worth in the chance to win itself
_GUESS_POWER = 0.3  # by the estimate alone, which is nearly 1 for most moves, the expert falls more often

_ROUGH_SAMPLES = 5  # cascades of each cell that a first look weighs
_FINALISTS = 4  # moves with one die that are rated in full after that
_SAFE_ENOUGH = 0.005  # the chance to lose above which the cells off the shortlist are looked at too


class _Options(NamedTuple):
    """These are the moves with one die to some cells, with the footing that they are judged on."""

    position: Position  # holding that die
    cascades: Cascades
    footing: Footing


def rate_for_finish(position: Position) -> list[RatedMove]:
    """Rate in full the moves that are worth a thought, with any die that may be played, and put the best first."""
    haste, options = _risk_for_a_step(position, is_hurried=False), list(_shortlisted(position))
    found = [rating for each in options for rating in _rate(each, haste)]
    if max(found, key=_rank).loss > _SAFE_ENOUGH:
        found += [rating for each in _others(position, options) for rating in _rate(each, haste)]
    return sorted(found, key=_rank, reverse=True)


def best_for_finish(position: Position, is_hurried: bool = False) -> RatedMove:
    """Choose a move at less cost than `rate_for_finish`, by rating in full only those that look best at a glance."""
    haste, options = _risk_for_a_step(position, is_hurried), list(_shortlisted(position))
    best = _best_of(options, haste)
    if best.loss > max(_SAFE_ENOUGH, is_hurried * haste / 2) and (others := list(_others(position, options))):
        return _best_of(others, haste, best)
    return best


def footing_for(cascades: Cascades) -> Footing:
    """Give the footing to judge these cascades on. Bullet is asked about braces only if some of them may fall."""
    ahead, may_fall = cascades.structure.ahead, cascades.chance_of(~cascades.steady()).max() > 0.02
    return braced_footing(ahead) if may_fall else ahead.footing


def _best_of(options: list[_Options], haste: float, *rivals: RatedMove) -> RatedMove:
    rough = sorted((rating for each in options for rating in _rate(each, haste, is_rough=True)), key=_rank)
    found, count = list(rivals), _FINALISTS
    # A cut-off only lowers a score, so a move that looks worse than the best without one needs no search.
    while rough and (not found or _rank(rough[-1]) > max(map(_rank, found))):
        finalists = [rating.move for rating in rough if rating.move.kind == rough[-1].move.kind][-count:]
        rough, count = [rating for rating in rough if rating.move not in finalists], 2 * count
        found += [rating for each in _narrowed(options, finalists) for rating in _rate(each, haste)]
    return max(found, key=_rank)


def _rank(rating: RatedMove) -> tuple[float, float, Cell, str]:
    # Once a goal is cut off every move scores 0, and all that is left is to keep the tower standing.
    return rating.score, 0.0 if rating.score else -rating.ruin, rating.move.cell, str(rating.move.kind)


def _shortlisted(position: Position) -> Iterator[_Options]:
    for kind in position.colours:
        holding = position.holding(kind)
        yield from _options(holding, shortlist(holding))


def _others(position: Position, options: list[_Options]) -> Iterator[_Options]:
    """Yield the legal moves that are not among these."""
    for kind in position.colours:
        seen = {cell for each in options if each.cascades.kind == kind for cell in each.cascades.cells}
        yield from _options(position.holding(kind), sorted(set(position.structure.legal_cells(kind)) - seen))


def _options(position: Position, cells: list[Cell]) -> Iterator[_Options]:
    for cascades in all_cascades(position.structure, position.dealt, cells):
        yield _Options(position, cascades, footing_for(cascades))


def _narrowed(options: list[_Options], moves: Collection[Move]) -> Iterator[_Options]:
    for position, cascades, footing in options:
        if cells := [cell for cell in cascades.cells if Move(cascades.kind, cell) in moves]:
            yield _Options(position, cascades.starting_from(cells), footing)


def _rate(options: _Options, haste: float, is_rough: bool = False) -> list[RatedMove]:
    """Rate each move. A rough rating weighs few cascades, and is blind to a cut-off."""
    position, cascades, footing = options
    if is_rough:
        outcomes = MoveOutcomes.of(cascades, footing, _ROUGH_SAMPLES, finds_cut_off=False)
    else:
        outcomes = MoveOutcomes.of(cascades, footing)
    # A small die has few cascades, so its sample repeats them.
    _, distinct, which = np.unique(outcomes.sample.numbers, return_index=True, return_inverse=True)
    features = ClimbFeatures.of(position, outcomes.sample[distinct], footing)
    guess, distance, slack, room, _, survival = features
    # On a wall the first guess is the network's, which tells moves apart better than the estimate does.
    is_wall = position.structure.level.lattice is Lattice.HEX
    chance = guess * survival if is_wall else win_chances(position, features) * guess**_GUESS_POWER
    to_go = np.maximum(distance + 2, 0)
    chance *= np.exp(-haste * to_go - (haste + _STEP_IN_ESTIMATE) * cost_to_hand(position, to_go))
    sampled = np.array([chance, distance, slack, room, survival])[:, which]
    chance, distance, slack, room, survival = sampled.reshape(len(sampled), len(cascades.cells), -1).mean(axis=2)
    score = outcomes.finish + outcomes.goes_on * chance
    return rated_moves(outcomes, score=score, distance=distance, slack=slack, room=room, survival=survival)


def _risk_for_a_step(position: Position, is_hurried: bool) -> float:
    """Give the risk that one step is worth.

    It grows with the turns, because near glass or a gem every step has some risk, and waiting for one that has none
    would never end.
    """
    structure = position.structure
    usual = _RISK_FOR_A_STEP * max(1.0, min(structure.turns / 12, 4)) ** 2 if structure.level.has_pieces else 0.0
    return max(usual, _HURRIED_RISK_FOR_A_STEP) if is_hurried else usual
