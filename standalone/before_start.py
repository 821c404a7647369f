"""PyInstaller runs this in each of the build's processes, before the game."""

import os

# OpenSSL would read its settings from a folder of the builder's Python, which on a player's machine may be anybody's.
os.environ.setdefault("OPENSSL_CONF", os.devnull)
