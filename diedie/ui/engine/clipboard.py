"""This module copies text to the system's clipboard and pastes from it. Linux needs a tool installed for that."""

import sys

import pyperclip

from diedie.errors import BadInput
from diedie.words import tr

_NO_TEXT = tr("the clipboard holds no text")


def copy(text: str) -> None:
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        raise _unusable() from None


def paste() -> str:
    try:
        text: str | None = pyperclip.paste()
    except (pyperclip.PyperclipException, OSError):
        raise _unusable() from None
    except UnicodeError:
        raise BadInput(_NO_TEXT) from None
    # A clipboard without text gives None on macOS, and an empty string elsewhere.
    if not text:
        raise BadInput(_NO_TEXT)
    return text


def _unusable() -> BadInput:
    if sys.platform == "linux":
        return BadInput(tr("the clipboard cannot be used: on Linux it needs xclip, xsel or wl-clipboard"))
    return BadInput(tr("the clipboard cannot be used just now: another program may be holding it"))
