"""These screens lead a run of High Roller from its start, between its towers, to its end."""
