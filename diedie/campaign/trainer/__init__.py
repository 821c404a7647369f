"""This package holds the trainer's rules: its rating, which puzzle it deals, and what a player's tries add up to."""
