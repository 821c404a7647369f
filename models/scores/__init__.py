"""This package holds the game's music as scores. `notation` says how to read them."""
