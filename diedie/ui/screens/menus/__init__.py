"""This package has the main menu, and the dialogs that it leads to."""
