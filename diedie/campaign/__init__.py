"""This package holds what surrounds a single game: the catalogue of levels, modes, attempts, stars and ratings."""
