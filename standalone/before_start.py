"""PyInstaller runs this in each of the build's processes, before the game.

OpenSSL and zoneinfo would read from folders of the builder's Python, which on a player's machine may be anybody's.
"""

import os

os.environ.setdefault("OPENSSL_CONF", os.devnull)
os.environ.setdefault("PYTHONTZPATH", "/usr/share/zoneinfo" if os.name == "posix" else "")
