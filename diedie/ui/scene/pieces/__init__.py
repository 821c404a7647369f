"""This package draws a level's glass, gems, ice and wind."""
