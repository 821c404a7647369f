"""What the window does about an error that nobody expected, then and at the next start."""
