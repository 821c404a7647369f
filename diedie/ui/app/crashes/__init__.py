"""The window deals with an error that nobody expected, both then and at the next start."""
