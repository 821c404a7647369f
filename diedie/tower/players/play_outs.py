"""The expert plays on from a game's doubtful positions, to show the review how good they really are."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product

from diedie.tower.dead_ends import is_cut_off
from diedie.tower.players.estimate import MoveEstimate, is_finish_in_reach
from diedie.tower.players.expert import best_for_finish
from diedie.tower.players.player import quick_verdict
from diedie.tower.rules import Game, Move, Outcome, Position, Turn, play_cascade, play_move
from diedie.tower.structure import Structure

PLAY_OUT_TURNS = 120  # for a whole review, after which no other play-out begins
DOUBTFUL = 0.9  # a position is played on from if its estimate is lower

_ROUNDS = 8  # the most play-outs from one position
_SAFE, _LONG = 0.97, 25  # a play-out stops at this estimate, or after this many turns
_MANY_DICE, _LARGE_FINISH = 150, 5000  # with more dice or cells, a turn takes longer and so counts for more
_SAMPLES = 12  # of a move's cascades


@dataclass(frozen=True)
class GameStep:
    """A step is one turn, with the game on either side of it."""

    before: Game
    turn: Turn
    after: Game

    @cached_property
    def is_open(self) -> bool:
        """The game is open if it has not ended, and no goal is cut off."""
        return not (self.after.is_over or is_cut_off(self.after.structure))

    @cached_property
    def estimate(self) -> MoveEstimate:
        return MoveEstimate.of(self.before.position, self.turn, _SAMPLES)

    @property
    def is_won(self) -> bool:
        return self.after.outcome is Outcome.WON


def steps_by(game: Game, choose: Callable[[Position], Move]) -> Iterator[GameStep]:
    """Play the chosen moves until the game is over or cut off."""
    while True:
        after, turn = play_move(game, choose(game.position), quick_verdict)
        yield (step := GameStep(game, turn, after))
        if not step.is_open:
            return
        game = after


def expert_steps(step: GameStep, seed: str) -> Iterator[GameStep]:
    """Let the expert play on after that step. The next deal comes from the new seed too."""
    game, _ = play_cascade(replace(step.before, seed=seed), step.turn.kind, step.turn.cells, lambda _: True)
    return steps_by(game, lambda position: best_for_finish(position).move)


def play_outs(steps: Iterable[GameStep]) -> Iterator[list[GameStep]]:
    """Play on from each doubtful step in turn, while turns remain. A play-out begins with the step that it is from."""
    spent = 0.0
    for number, first in product(range(_ROUNDS), _spread_out(_doubtful(steps))):
        played = [first]
        for step in islice(expert_steps(first, f"{first.before.seed}/review/{first.after.turns}/{number}"), _LONG):
            played.append(step)
            spent += _effort(step.before.structure)
            if spent >= PLAY_OUT_TURNS + _LONG or (step.is_open and step.estimate.after() > _SAFE):
                break
        yield played
        if spent >= PLAY_OUT_TURNS:
            return


def _effort(structure: Structure) -> float:
    """Count a turn by the structure's size and not by the clock, so that a review is the same on every run."""
    return max(1.0, len(structure.dice) / _MANY_DICE, len(structure.level.finish_cells) / _LARGE_FINISH)


def _doubtful(steps: Iterable[GameStep]) -> list[GameStep]:
    """List the doubtful steps. With none, give the poorest, as the estimate may be too hopeful of the whole level."""
    judged = [step for step in steps if is_finish_in_reach(step.before.structure) and step.is_open]
    return [step for step in judged if _chance(step) < DOUBTFUL] or sorted(judged, key=_chance)[:1]


def _chance(step: GameStep) -> float:
    return step.estimate.after()


def _spread_out(steps: list[GameStep]) -> list[GameStep]:
    """Put the last step first, then those at a half, the quarters and so on, so that any few span the game."""
    return [step for _, step in sorted(enumerate(reversed(steps)), key=lambda pair: f"{pair[0]:b}"[::-1])]
