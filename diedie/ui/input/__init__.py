"""Commands and keys, routing, focus and camera controls."""
