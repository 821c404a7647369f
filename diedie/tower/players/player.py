"""The computer players are listed here, and any of them can play a whole game."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial

from diedie.tower.balance import Balance
from diedie.tower.chance import Purpose, draw
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.formats.record import Record
from diedie.tower.level import Level, Luck
from diedie.tower.physics import stands
from diedie.tower.players.distances import nearest_cells
from diedie.tower.players.expert import best_for_finish
from diedie.tower.players.goals import next_goal
from diedie.tower.players.points import HURRIED, PATIENT, paced, planned_moves
from diedie.tower.players.recall import recalled_moves
from diedie.tower.players.rote import greedy_moves, rote_moves
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.rules import Game, Move, Position, Turn, new_game, play_move
from diedie.tower.structure import Structure

MOST_SIMULATED_TURNS = 200

_TURNS_A_LOOK = 4


class Player(StrEnum):
    """Each member names a computer player, which is a function in `_STRATEGIES`."""

    RANDOM = "random"
    CLIMBER = "climber"
    EXPERT = "expert"
    HURRIED = "hurried"
    ROTE = "rote"
    GREEDY = "greedy"

    def best_moves(self, position: Position) -> list[Move]:
        """List the moves that this player likes best, and equally."""
        return _STRATEGIES[self](position)


def _climber_moves(position: Position) -> list[Move]:
    legal = position.structure.legal_cells(position.dealt)
    return [Move(position.dealt, cell) for cell in nearest_cells(next_goal(position.structure), legal)]


def _expert_moves(position: Position, is_hurried: bool = False) -> list[Move]:
    level = position.structure.level
    with suppress(TooLarge):
        if level.luck is Luck.WORST and (key := quickest_key(position.structure, position.held)):
            return [key]
    if level.goal.has_finish:
        return [best_for_finish(position, is_hurried).move]
    return [planned_moves(paced(position, HURRIED if is_hurried else PATIENT))[0].move]


_STRATEGIES: dict[Player, Callable[[Position], list[Move]]] = {
    Player.RANDOM: Position.legal_moves,
    Player.CLIMBER: _climber_moves,
    Player.EXPERT: _expert_moves,
    Player.HURRIED: partial(_expert_moves, is_hurried=True),
    Player.ROTE: rote_moves,
    Player.GREEDY: greedy_moves,
}


def play_out(
    level: Level, player: Player, seed: str, gives_up: bool = False, most_turns: int = MOST_SIMULATED_TURNS
) -> Record:
    """Play a whole game. With `gives_up`, it stops once the game is cut off, which saves turns and changes no win."""
    game, turns = play_on(new_game(level, seed), player, gives_up, most_turns)
    return Record(level, seed, turns, game.outcome)


def play_on(game: Game, player: Player, gives_up: bool, most_turns: int) -> tuple[Game, tuple[Turn, ...]]:
    """Play the rest of a game, and return its last state with the turns that led there."""
    turns = []
    while not game.is_over and game.turns < most_turns:
        if gives_up and game.turns % _TURNS_A_LOOK == 0 and is_cut_off(game.structure):
            break
        move = draw(recalled_moves(_STRATEGIES[player], game.position), game.seed, Purpose.TIE_BREAK, game.turns)
        game, turn = play_move(game, move, quick_verdict)
        turns.append(turn)
    return game, tuple(turns)


def quick_verdict(structure: Structure) -> bool:
    """Give the usual verdict, without waiting for Bullet where the structure is steady and so stands anyway."""
    return structure.balance is Balance.STEADY or stands(structure)
