"""These are the dialogs and controls of Challenges and ranked games."""
