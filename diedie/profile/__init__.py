"""The profile is one SQLite file, which holds all of the player's games, drafts and settings."""
