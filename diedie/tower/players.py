"""The computer players, and a whole game played by one of them."""

from collections.abc import Sequence
from enum import StrEnum

from diedie.tower.chance import draw
from diedie.tower.expert import best_cell
from diedie.tower.lattice import Cell, as_array
from diedie.tower.level import Level
from diedie.tower.physics import stands
from diedie.tower.record import Record
from diedie.tower.route import straight_distances
from diedie.tower.rules import Position, new_game, play_turn

MOST_TURNS = 200


class Player(StrEnum):
    RANDOM = "random"
    CLIMBER = "climber"
    EXPERT = "expert"

    def favourites(self, position: Position) -> Sequence[Cell]:
        """The cells that this player likes best, and equally."""
        if self is Player.EXPERT:
            return [best_cell(position)]
        legal = position.structure.legal_cells(position.dealt)
        if self is Player.RANDOM:
            return legal
        distances = straight_distances(position.structure.level, as_array(legal))
        nearest = distances.min() + 1e-9
        return [cell for cell, distance in zip(legal, distances, strict=True) if distance <= nearest]


def play_out(level: Level, player: Player, seed: str) -> Record:
    game, turns = new_game(level, seed), []
    while not game.is_over and game.turns < MOST_TURNS:
        # The rules never draw at a negative step, so the player's whims tell nothing of the cascade.
        cell = draw(player.favourites(game.position), seed, game.turns, step=-1)
        game, turn = play_turn(game, cell, stands)
        turns.append(turn)
    return Record(level, seed, tuple(turns), game.outcome)
