"""How the games' things look wherever they are drawn: colours, faces, icons and headlines."""
