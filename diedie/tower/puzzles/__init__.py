"""Puzzles: the solver, the worst cascade, and what a proof says about a puzzle."""
