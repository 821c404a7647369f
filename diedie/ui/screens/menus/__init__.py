"""The main menu, and the dialogs that it leads to."""
