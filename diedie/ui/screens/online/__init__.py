"""Challenges and ranked games."""
