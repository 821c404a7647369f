"""One module for each screen or dialog, and the guide that leads between them."""
