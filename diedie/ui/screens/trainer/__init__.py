"""These are the trainer's front page, its list of themes, and its controls for the tower screen."""
