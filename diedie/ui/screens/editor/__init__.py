"""This package has the level editor's screen, panels and dialogs."""
