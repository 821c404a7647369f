"""What the real-input tests of the editor share."""

import shutil

from diedie.tower.formats.level import draft_from_toml


def draft(player):
    return draft_from_toml(player.look()["draft"])


def keys(player, names):
    for name in names.split():
        state = player.key(name)
    return state


def enter(player, text):
    player.do("type", "--delay", 2, text)
    return player.key("Return")


def without_clipboard(folder):
    (folder / "bin").mkdir()
    (folder / "bin" / "xdotool").symlink_to(shutil.which("xdotool"))
    return str(folder / "bin")
