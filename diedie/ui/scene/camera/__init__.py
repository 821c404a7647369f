"""This package holds the camera, the views that it takes by itself, and the player's controls for it."""
