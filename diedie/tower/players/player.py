"""The computer players, and a whole game played by one of them."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from diedie.tower.chance import draw
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.physics import stands
from diedie.tower.players.distances import nearest_cells
from diedie.tower.players.expert import best_cell
from diedie.tower.players.goals import next_goal
from diedie.tower.players.rote import rote_cells
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.record import Record
from diedie.tower.rules import Move, Position, new_game, play_move

MOST_SIMULATED_TURNS = 200


class Player(StrEnum):
    RANDOM = "random"
    CLIMBER = "climber"
    EXPERT = "expert"
    ROTE = "rote"

    def best_moves(self, position: Position) -> list[Move]:
        """The moves that this player likes best, and equally."""
        if self is Player.RANDOM:
            return position.legal_moves()
        if self is Player.EXPERT and position.structure.level.puzzle:
            with suppress(TooLarge):
                if key := quickest_key(position.structure, position.held):
                    return [key]
        return [Move(position.dealt, cell) for cell in self.favourites(position)]

    def favourites(self, position: Position) -> Sequence[Cell]:
        """The cells that it likes best for the dealt die."""
        if self is Player.EXPERT:
            return [best_cell(position)]
        if self is Player.ROTE:
            return rote_cells(position)
        legal = position.structure.legal_cells(position.dealt)
        return legal if self is Player.RANDOM else nearest_cells(next_goal(position.structure), legal)


def play_out(level: Level, player: Player, seed: str) -> Record:
    game, turns = new_game(level, seed), []
    while not game.is_over and game.turns < MOST_SIMULATED_TURNS:
        # The rules never draw at a negative step, so the player's tie-breaks tell nothing of the cascade.
        move = draw(player.best_moves(game.position), seed, game.turns, step=-1)
        game, turn = play_move(game, move, stands)
        turns.append(turn)
    return Record(level, seed, tuple(turns), game.outcome)
