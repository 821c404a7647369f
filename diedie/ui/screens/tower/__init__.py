"""Playing and watching the tower."""
