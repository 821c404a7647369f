"""Levels and records as PNG and GIF files, drawn off screen by the game's own scene."""
