"""This package draws the parts of a level that stand still: its stone, its finish and the ruler."""
