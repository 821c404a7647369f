"""The camera, where it goes by itself, and how the player steers it."""
