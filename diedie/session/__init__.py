"""A game or an edit in progress: its moves, undo, saving and advice. The window only asks and shows."""
