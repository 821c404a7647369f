"""This package has the computer players, and the hints and reviews that the expert gives."""

from diedie.tower.players.player import MOST_SIMULATED_TURNS, Player, play_on, play_out

__all__ = ["MOST_SIMULATED_TURNS", "Player", "play_on", "play_out"]
