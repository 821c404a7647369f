"""The player's end: the link to a server, sessions for the games that it holds, and a computer player."""
