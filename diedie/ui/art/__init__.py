"""This package says how the games' things look wherever they are drawn: their colours, faces, icons and places."""
