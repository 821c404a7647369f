"""The marks that show where a die can go and what it would do."""
