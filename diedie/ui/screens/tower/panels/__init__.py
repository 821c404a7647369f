"""These are the few panels that lie round a tower, both in play and in replays."""
