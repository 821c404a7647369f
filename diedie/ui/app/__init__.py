"""This package starts the window, runs each frame, and moves between screens."""
