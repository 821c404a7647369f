"""The client has a link to a server, sessions for the games that the server holds, and a computer player."""
