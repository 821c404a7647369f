"""The board games' case, and the dice in it."""
