"""This package draws the structure's dice as they arrive, sway and fall."""
