"""This package draws the place that a game is played in, with its table, props and backdrop."""
