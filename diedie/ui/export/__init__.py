"""This package draws levels and records as PNG and GIF files, off screen and with the game's own scene."""
