"""The computer players, and a whole game played by one of them."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from diedie.tower.chance import draw
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.formats.record import Record
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.physics import stands
from diedie.tower.players.distances import nearest_cells
from diedie.tower.players.expert import best_cell, prospects
from diedie.tower.players.goals import next_goal
from diedie.tower.players.rote import rote_cells
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.rules import Move, Position, new_game, play_move

MOST_SIMULATED_TURNS = 200

_TURNS_A_LOOK = 4


class Player(StrEnum):
    RANDOM = "random"
    CLIMBER = "climber"
    EXPERT = "expert"
    ROTE = "rote"

    def best_moves(self, position: Position) -> list[Move]:
        """The moves that this player likes best, and equally."""
        if self is Player.EXPERT:
            with suppress(TooLarge):
                if position.structure.level.puzzle and (key := quickest_key(position.structure, position.held)):
                    return [key]
            return [prospects(position)[0].move]
        colours = position.colours if self is Player.RANDOM else [position.dealt]
        return [Move(colour, cell) for colour in colours for cell in self.favourites(position.holding(colour))]

    def favourites(self, position: Position) -> Sequence[Cell]:
        """The cells that it likes best for the dealt die."""
        if self is Player.EXPERT:
            return [best_cell(position)]
        if self is Player.ROTE:
            return rote_cells(position)
        legal = position.structure.legal_cells(position.dealt)
        return legal if self is Player.RANDOM else nearest_cells(next_goal(position.structure), legal)


def play_out(level: Level, player: Player, seed: str, gives_up: bool = False) -> Record:
    """With `gives_up`, it stops once the game is cut off, which changes no win and saves many turns."""
    game, turns = new_game(level, seed), []
    while not game.is_over and game.turns < MOST_SIMULATED_TURNS:
        if gives_up and game.turns % _TURNS_A_LOOK == 0 and is_cut_off(game.structure):
            break
        # The rules never draw at a negative step, so the player's tie-breaks tell nothing of the cascade.
        move = draw(player.best_moves(game.position), seed, game.turns, step=-1)
        game, turn = play_move(game, move, stands)
        turns.append(turn)
    return Record(level, seed, tuple(turns), game.outcome)
