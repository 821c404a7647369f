"""The system's clipboard, which on Linux is there only with a tool installed."""

import pyperclip

from diedie.errors import BadInput

_MISSING = "the clipboard cannot be used: on Linux it needs xclip, xsel or wl-clipboard"


def copy(text: str) -> None:
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        raise BadInput(_MISSING) from None


def paste() -> str:
    try:
        return str(pyperclip.paste())
    except (pyperclip.PyperclipException, OSError):
        raise BadInput(_MISSING) from None
    except UnicodeError:
        raise BadInput("the clipboard holds no text") from None
