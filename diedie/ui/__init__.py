"""The window: the only importer of Ursina. It shows the game and decides nothing."""
