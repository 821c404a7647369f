"""This package solves puzzles, chooses their worst cascades, and explains their keys."""
