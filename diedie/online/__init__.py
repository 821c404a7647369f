"""This package holds the protocol, the server and the client for online play. docs/online.md is the reference."""
