"""Each part of the game has a package of screens and dialogs here, beside the modules that they share."""
