"""The game's music, as scores. `notation` says how to read them."""
