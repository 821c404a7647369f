"""The computer players of whole runs are listed here."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from diedie.high_roller.choices import Buy, LeaveShop, RunChoice
from diedie.high_roller.expert.strategy import best_builds, best_purchases, best_towers
from diedie.high_roller.rules import choose, legal_choices, new_run, open_tower, play
from diedie.high_roller.run import Run, RunPhase, RunSetup
from diedie.tower.chance import Purpose, draw
from diedie.tower.players.rote import greedy_moves
from diedie.tower.rules import Move, Position


class RunPlayer(StrEnum):
    """Each member names a row of `_STRATEGIES`."""

    RANDOM = "random"
    GREEDY = "greedy"
    EXPERT = "expert"

    @property
    def strategy(self) -> "RunStrategy":
        return _STRATEGIES[self]


class RunStrategy(NamedTuple):
    """Each function lists what the player likes best, and equally. None may look at the seed or at a draw to come."""

    builds: Callable[[Run, Position], Sequence[Move | RunChoice]]  # a move, or the use of a token
    chooses: Callable[[Run], Sequence[RunChoice]]  # a tower
    shops: Callable[[Run], Sequence[RunChoice]]  # and must leave in the end


def _any_move(run: Run, position: Position) -> Sequence[Move | RunChoice]:
    return [*position.legal_moves(), *legal_choices(run)]


def _richest_safe_moves(run: Run, position: Position) -> list[Move]:
    return greedy_moves(position)


def _any_purchase(run: Run) -> Sequence[RunChoice]:
    """Offer each ware that can be bought once, however many dice it could go on, and leave when there is none."""
    purchases = {choice.ware: choice for choice in legal_choices(run) if isinstance(choice, Buy)}
    return list(purchases.values()) or [LeaveShop()]


_STRATEGIES = {
    RunPlayer.RANDOM: RunStrategy(_any_move, legal_choices, _any_purchase),
    RunPlayer.GREEDY: RunStrategy(_richest_safe_moves, legal_choices, _any_purchase),
    RunPlayer.EXPERT: RunStrategy(best_builds, best_towers, best_purchases),
}


def play_run(player: RunPlayer, setup: RunSetup, uses_shop: bool = True) -> Run:
    return played_out(new_run(setup), player.strategy, uses_shop)


def played_out(run: Run, strategy: RunStrategy, uses_shop: bool = True) -> Run:
    """Play on until the run is over, or its last tower has just been won."""
    while run.phase not in (RunPhase.VICTORY, RunPhase.OVER):
        run = after_step(run, strategy, uses_shop)
    return run


def after_step(run: Run, strategy: RunStrategy, uses_shop: bool = True) -> Run:
    """Play one turn, or make one choice."""
    if run.phase is RunPhase.BUILDING:
        liked = strategy.builds(run, open_tower(run).game.position)
    elif run.phase is RunPhase.SHOPPING:
        liked = strategy.shops(run) if uses_shop else [LeaveShop()]
    else:
        liked = strategy.chooses(run)
    action = draw(liked, run.setup.seed, Purpose.TIE_BREAK, len(run.steps))
    return play(run, action) if isinstance(action, Move) else choose(run, action)
