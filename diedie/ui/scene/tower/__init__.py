"""The dice of the structure, and how they arrive, sway and fall."""
