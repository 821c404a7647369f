"""The screens and dialogs, a package for each part of the game, and here what they share."""
