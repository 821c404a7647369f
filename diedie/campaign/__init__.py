"""What lies round a single game: the catalogue of levels, modes, attempts and stars, and measuring by computer."""
