"""A review splits a game's chance to win, turn by turn, into what the choices cost and what luck gave."""

from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from diedie.tower.dead_ends import is_cut_off
from diedie.tower.forecast.move_forecast import settled_odds
from diedie.tower.formats.record import Record, replay
from diedie.tower.level import Luck
from diedie.tower.players.correction import corrected_chances
from diedie.tower.players.estimate import Chances, MoveEstimate, fitted_chances
from diedie.tower.players.expert import best_for_finish
from diedie.tower.players.foresight import changes_ahead
from diedie.tower.players.play_outs import GameStep
from diedie.tower.players.points import chance_to_win, prospects_after, rate_for_points
from diedie.tower.players.rating import RatedMove
from diedie.tower.players.reasons import Event, Finding, Merit, Reason
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import Solver
from diedie.tower.rules import Game, Move, Outcome, Position, Turn

TURNING_COST = 0.1  # the least that makes a choice a turning point

_TELLING = 0.25  # the least that a stroke of luck, or many small choices, must cost to be in the verdict
_NOTABLE = 0.05  # a difference in a chance that is worth naming
_SAFER = 1.15  # times the chance to survive the pieces, which is worth naming too
_TIGHT = 12.0  # margin times mass: with less, balance is worth naming


class TurnReview(NamedTuple):
    """These are the estimated chances to win at three moments of one turn."""

    before: float  # with the die dealt, and the better of the expert's move and the move made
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

    def verdict(self, is_won: bool) -> list[Finding]:
        """Tell what the choices did and, in a game that was not won, of any stroke of luck that did more harm."""
        choices = self._of_choices(is_won)
        worst = max(self._strokes_of_luck(), key=attrgetter("loss"), default=None)
        if is_won or worst is None or worst.loss < max(_TELLING, choices.loss):
            return [choices]
        return sorted([choices, worst], key=lambda finding: (finding.turn, -finding.before))

    def _of_choices(self, is_won: bool) -> Finding:
        if number := self.turning_point:
            turn = self.turns[number - 1]
            return Finding(Event.WON_DESPITE_MOVE if is_won else Event.COSTLY_MOVE, number, turn.before, turn.chosen)
        if is_won:
            return Finding(Event.CLEAN_WIN)
        return Finding(Event.SMALL_COSTS if sum(turn.cost for turn in self.turns) >= _TELLING else Event.NO_COSTLY_MOVE)

    def _strokes_of_luck(self) -> Iterator[Finding]:
        for number, turn in enumerate(self.turns, start=1):
            yield Finding(Event.UNLUCKY_CASCADE, number, turn.chosen, turn.after)
        for number, (last, turn) in enumerate(pairwise(self.turns), start=2):
            yield Finding(Event.UNLUCKY_DEAL, number, last.after, turn.before)


def review(record: Record) -> Review:
    return Review(tuple(turn_reviews(record)))


def turn_reviews(record: Record) -> Iterator[TurnReview]:
    level = record.level
    has_play_outs = level.goal.has_finish and level.luck is not Luck.WORST
    estimate = corrected_chances(steps_of(record)) if has_play_outs else fitted_chances
    is_cut = is_cut_off(next(replay(record)).structure)
    for step in steps_of(record):
        position, turn, after = step.before.position, step.turn, step.after
        was_cut_off, is_cut = is_cut, is_cut or is_cut_off(after.structure)
        if was_cut_off:
            yield TurnReview(0, 0, 0, turn.move, None)
        elif level.luck is Luck.WORST:
            yield _review_puzzle_turn(position, turn, after)
        elif not level.goal.has_finish:
            yield _review_points_turn(position, turn, after)
        else:
            yield _review_turn(position, turn, after, is_cut, estimate)


def steps_of(record: Record) -> Iterator[GameStep]:
    for turn, (before, after) in zip(record.turns, pairwise(replay(record)), strict=True):
        yield GameStep(before, turn, after)


def _review_puzzle_turn(position: Position, turn: Turn, after: Game) -> TurnReview:
    """Give chances of 1 or 0, for a sure win or none. Raise TooLarge if that cannot be told."""
    key = quickest_key(position.structure, position.held)
    keeps_win = Solver(position.structure).keeps_win(*turn.move, after.held)
    is_sure = after.outcome is Outcome.WON if after.is_over else Solver(after.structure).wins(after.held)
    if key and not keeps_win:
        return TurnReview(1, 0, float(is_sure), key, Reason(Merit.KEPT_SURE_WIN))
    return TurnReview(float(keeps_win), float(keeps_win), float(is_sure), turn.move, None)


def _review_points_turn(position: Position, turn: Turn, after: Game) -> TurnReview:
    ratings = rate_for_points(position, chance_to_win, rival=turn.move)
    chosen = next(rating for rating in ratings if rating.move == turn.move)
    best = max(chosen, ratings[0], key=lambda rating: rating.score)
    if after.is_over:
        outcome = float(after.outcome is Outcome.WON)
    else:
        outcome = float(chance_to_win(prospects_after(position, turn))[0])
    reason = None if best is chosen else _odds_reason(position, best, chosen) or _pay_reason(best, chosen)
    return TurnReview(best.score, chosen.score, outcome, best.move, reason)


def _pay_reason(best: RatedMove, chosen: RatedMove) -> Reason:
    if best.points - chosen.points >= max(1, best.pending - chosen.pending):
        return Reason(Merit.PAID_MORE, points=best.points, rival_points=chosen.points)
    if best.pending > chosen.pending:
        return Reason(Merit.LEFT_NEARER_FULL)
    return Reason(Merit.LEFT_BETTER_SHAPE)


def _review_turn(position: Position, turn: Turn, after: Game, cuts_off: bool, estimate: Chances) -> TurnReview:
    best, chosen, outcome = weigh_turn(position, turn, estimate)
    if after.is_over or cuts_off:
        outcome = float(after.outcome is Outcome.WON)
    reason = None if best is chosen else _odds_reason(position, best, chosen) or _shape_reason(position, best, chosen)
    return TurnReview(best.score, chosen.score, outcome, best.move, reason)


def weigh_turn(position: Position, turn: Turn, estimate: Chances) -> tuple[RatedMove, RatedMove, float]:
    """Rate the better move and the move made, and give the chance after the cascade, supposing that play goes on.

    The only rival is the expert's move, since the estimate is of the expert's games. The best of many would gain by
    the estimate's errors, and make every deal look lucky.
    """
    made, rival = MoveEstimate.of(position, turn), best_for_finish(position).move
    chosen, after = made.rating(estimate), made.after(estimate)
    if rival == turn.move:
        return chosen, chosen, after
    return max(chosen, MoveEstimate.of(position, rival).rating(estimate), key=attrgetter("score")), chosen, after


def _odds_reason(position: Position, best: RatedMove, chosen: RatedMove) -> Reason | None:
    """Name the chance in which the best move beat the chosen one most, if it did so by enough to be worth naming."""
    # These figures are estimates, and only say whether all of Bullet's verdicts are worth waiting for.
    if max(chosen.ruin - best.ruin, chosen.cut_off - best.cut_off, best.finish - chosen.finish) < _NOTABLE:
        return None
    better, made = settled_odds(position, best.move), settled_odds(position, chosen.move)
    likelier = Merit.LIKELIER_FINISH if position.structure.level.goal.has_finish else Merit.LIKELIER_TARGET
    gap, reason = max(
        (made.fall - better.fall, Reason(Merit.RISKED_FALL_LESS, better.fall, made.fall)),
        (made.shatter - better.shatter, Reason(Merit.RISKED_SHATTER_LESS, better.shatter, made.shatter)),
        (made.sealed - better.sealed, Reason(Merit.RISKED_SEAL_LESS, better.sealed, made.sealed)),
        (made.cut_off - better.cut_off, Reason(Merit.RISKED_CUT_OFF_LESS, better.cut_off, made.cut_off)),
        (better.finish - made.finish, Reason(likelier, better.finish, made.finish)),
        key=itemgetter(0),
    )
    return reason if gap >= _NOTABLE else None


def _shape_reason(position: Position, best: RatedMove, chosen: RatedMove) -> Reason:
    """Name the way in which the best move left a better tower than the chosen one."""
    level = position.structure.level
    if best.survival > _SAFER * chosen.survival:
        if changes := changes_ahead(position):
            turn = min(changes, key=attrgetter("margin")).turns
            return Reason(Merit.READIER_FOR_THAW if turn in level.thaws else Merit.READIER_FOR_WIND, turn=turn)
        if level.glass or level.gems:
            return Reason(Merit.PLACED_FOR_GLASS if level.glass else Merit.PLACED_FOR_GEMS)
    if best.slack > chosen.slack + 1 and chosen.slack < _TIGHT:
        return Reason(Merit.LEFT_STEADIER)
    if best.distance < chosen.distance - 0.5:
        return Reason(Merit.KEPT_NEARER_CELLS)
    if best.room > chosen.room + 0.2:
        return Reason(Merit.LEFT_MORE_ROOM)
    return Reason(Merit.LEFT_BETTER_SHAPE)
