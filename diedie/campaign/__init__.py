"""What lies round a single game: the shelf of levels, attempts with undo, and measuring by computer."""
