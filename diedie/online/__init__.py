"""Play between machines: the protocol, the server, and the game's end of the line. docs/online.md is the reference."""
