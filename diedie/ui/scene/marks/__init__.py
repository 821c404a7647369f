"""This package draws the marks that show where a die can go and what it would do."""
