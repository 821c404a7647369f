"""Start-up, the frame, and navigation."""
