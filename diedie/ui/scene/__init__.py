"""This package draws the table and all that stands on it, as Ursina Entities."""
