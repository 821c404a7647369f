"""A session holds a game or an edit in progress: its moves, undo, saving and advice. The window only shows it."""
