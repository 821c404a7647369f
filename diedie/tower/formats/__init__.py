"""Levels, records and share codes are read and written here."""
