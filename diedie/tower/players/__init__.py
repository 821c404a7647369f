"""The computer players, and the hints that the expert gives."""

from diedie.tower.players.player import MOST_SIMULATED_TURNS, Player, play_out

__all__ = ["MOST_SIMULATED_TURNS", "MOST_TURNS", "Player", "play_out"]

MOST_TURNS = MOST_SIMULATED_TURNS  # only for programs that were written against this name
