"""This package draws the board games' case, and the dice in it."""
