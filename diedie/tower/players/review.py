"""A review splits a game's chance to win, turn by turn, into what the choices cost and what luck gave."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.formats.record import Record, replay
from diedie.tower.lattice import Cell, Flags
from diedie.tower.level import Level, Luck
from diedie.tower.players.climb_features import ClimbFeatures
from diedie.tower.players.expert import rate_for_finish
from diedie.tower.players.points import chances_after, rate_for_points
from diedie.tower.players.rating import MoveOutcomes, RatedMove, mean_by_cell, rated_moves
from diedie.tower.players.reasons import Merit, Reason
from diedie.tower.players.win_chance import cascade_of, features_after, footing_in_force, win_chances
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import Solver
from diedie.tower.rules import Game, Move, Outcome, Position, Turn

TURNING_COST = 0.1  # the least that makes a choice a turning point

_RIVALS = 4  # of the expert's favourite cells, set against the one chosen
_NOTABLE = 0.05  # a difference in a chance that is worth naming


class TurnReview(NamedTuple):
    """These are the estimated chances to win at three moments of one turn."""

    before: float  # with the die dealt, and the best move
    chosen: float  # with the move made, over all its cascades
    after: float  # the cascade that came
    best: Move
    reason: Reason | None  # why that was better; None if it was the move made

    @property
    def cost(self) -> float:
        return self.before - self.chosen

    @property
    def luck(self) -> float:
        return self.after - self.chosen


class Review(NamedTuple):
    turns: tuple[TurnReview, ...]

    @property
    def turning_point(self) -> int | None:
        """The turning point is the turn, counted from 1, whose choice cost most, if any cost much."""
        costs = [turn.cost for turn in self.turns]
        return costs.index(max(costs)) + 1 if costs and max(costs) >= TURNING_COST else None

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def luck(self) -> float:
        """The luck of the cascades and the deals is all the change in the chance that the choices did not make."""
        return self.turns[-1].after - self.turns[0].before + self.cost if self.turns else 0.0


def review(record: Record) -> Review:
    return Review(tuple(turn_reviews(record)))


def turn_reviews(record: Record) -> Iterator[TurnReview]:
    games = replay(record)
    game = next(games)
    is_cut = is_cut_off(game.structure)
    for turn, after in zip(record.turns, games, strict=True):
        was_cut_off, is_cut = is_cut, is_cut or is_cut_off(after.structure)
        if was_cut_off:
            yield TurnReview(0, 0, 0, turn.move, None)
        elif record.level.luck is Luck.WORST:
            yield _review_puzzle_turn(game.position, turn, after)
        elif not record.level.goal.has_finish:
            yield _review_points_turn(game.position, turn, after)
        else:
            yield _review_turn(game.position, turn, after, is_cut)
        game = after


def _review_puzzle_turn(position: Position, turn: Turn, after: Game) -> TurnReview:
    """Give chances of 1 or 0, for a sure win or none. Raise TooLarge if that cannot be told."""
    key = quickest_key(position.structure, position.held)
    keeps_win = Solver(position.structure).keeps_win(*turn.move, after.held)
    is_sure = after.outcome is Outcome.WON if after.is_over else Solver(after.structure).wins(after.held)
    if key and not keeps_win:
        return TurnReview(1, 0, float(is_sure), key, Reason(Merit.KEPT_SURE_WIN))
    return TurnReview(float(keeps_win), float(keeps_win), float(is_sure), turn.move, None)


def _review_points_turn(position: Position, turn: Turn, after: Game) -> TurnReview:
    ratings = rate_for_points(position)
    chosen = next(rating for rating in ratings if rating.move == turn.move)
    best = max(chosen, ratings[0], key=lambda rating: rating.score)
    if after.is_over:
        outcome = float(after.outcome is Outcome.WON)
    else:
        outcome = float(chances_after(position, cascade_of(position, turn), len(after.structure.open))[0])
    return TurnReview(
        best.score, chosen.score, outcome, best.move, None if best is chosen else _pay_reason(best, chosen)
    )


def _pay_reason(best: RatedMove, chosen: RatedMove) -> Reason:
    if chosen.loss - best.loss >= _NOTABLE:
        return _compared(Merit.RISKED_LOSS_LESS, best.loss, chosen.loss)
    if best.finish - chosen.finish >= _NOTABLE:
        return _compared(Merit.LIKELIER_TARGET, best.finish, chosen.finish)
    if best.points - chosen.points >= max(1, best.pending - chosen.pending):
        return Reason(Merit.PAID_MORE, points=best.points, rival_points=chosen.points)
    if best.pending > chosen.pending:
        return Reason(Merit.LEFT_NEARER_FULL)
    return Reason(Merit.LEFT_BETTER_SHAPE)


def _review_turn(position: Position, turn: Turn, after: Game, cuts_off: bool) -> TurnReview:
    footing, ratings = footing_in_force(position.structure.ahead), dict[Move, RatedMove]()
    moves = {turn.move, *(rating.move for rating in rate_for_finish(position)[:_RIVALS])}
    for kind in position.colours:
        cells = sorted(move.cell for move in moves if move.kind == kind)
        # Searching every sampled structure for a way out is slow, so it is kept for the turn that lost the last one.
        ratings |= {rating.move: rating for rating in _rate_cells(position.holding(kind), cells, footing, cuts_off)}
    chosen = ratings[turn.move]
    best = max(chosen, *ratings.values(), key=lambda rating: rating.score)
    if after.is_over or cuts_off:
        outcome = float(after.outcome is Outcome.WON)
    else:
        outcome = float(win_chances(position, features_after(position, turn, after.structure))[0])
    reason = None if best is chosen else _reason(best, chosen, position.structure.level)
    return TurnReview(best.score, chosen.score, outcome, best.move, reason)


def _rate_cells(position: Position, cells: Sequence[Cell], footing: Footing, may_cut_off: bool) -> Iterator[RatedMove]:
    for cascades in all_cascades(position.structure, position.dealt, cells):
        outcomes = MoveOutcomes.of(cascades, footing)
        sample = outcomes.sample
        cut_off = _are_cut_off(sample) if may_cut_off else np.zeros(len(sample.origins), dtype=np.bool_)
        features = ClimbFeatures.of(position, sample, footing)
        chances = outcomes.chance_to_win(win_chances(position, features) * ~cut_off).clip(0, 1)
        yield from rated_moves(
            outcomes,
            score=chances,
            cut_off=mean_by_cell(cut_off.astype(np.float64)),
            distance=mean_by_cell(features.distance),
            room=mean_by_cell(features.room),
            survival=mean_by_cell(features.survival),
        )


def _are_cut_off(cascades: Cascades) -> Flags:
    paths, which = np.unique(cascades.paths, axis=1, return_inverse=True)
    found = []
    for path in paths.T:
        found.append(is_cut_off(cascades.structure.with_cascade(cascades.kind, cascades.patch.cell_list(path))))
    flags: Flags = np.array(found)[which.reshape(-1)]
    return flags


def _reason(best: RatedMove, chosen: RatedMove, level: Level) -> Reason:
    """Name the largest difference between the best move and the one chosen."""
    less_risk = Merit.RISKED_LOSS_LESS if level.glass or level.gems else Merit.RISKED_FALL_LESS
    gap, reason = max(
        (chosen.loss - best.loss, _compared(less_risk, best.loss, chosen.loss)),
        (best.finish - chosen.finish, _compared(Merit.LIKELIER_FINISH, best.finish, chosen.finish)),
        (chosen.cut_off - best.cut_off, Reason(Merit.RISKED_CUT_OFF_LESS)),
        key=itemgetter(0),
    )
    if gap >= _NOTABLE:
        return reason
    if best.survival > chosen.survival + _NOTABLE:
        if level.changes:
            return Reason(Merit.PLACED_FOR_CHANGES)
        return Reason(Merit.PLACED_FOR_GLASS if level.glass else Merit.PLACED_FOR_GEMS)
    if best.distance < chosen.distance - 0.5:
        return Reason(Merit.KEPT_NEARER_CELLS)
    if best.room > chosen.room + 0.2:
        return Reason(Merit.LEFT_MORE_ROOM)
    return Reason(Merit.LEFT_BETTER_SHAPE)


def _compared(merit: Merit, best: float, chosen: float) -> Reason:
    """Round the two chances, since Bullet has not judged their close calls as it does for the odds on screen."""
    return Reason(merit, round(best, 2), round(chosen, 2))
