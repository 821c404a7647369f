"""These tools keep the catalogues in step with the game's text. See docs/translating.md."""
