"""The game has no console on Windows when it is started by a double click, and so no standard streams."""

import ctypes
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_ERROR_ICON = 0x10


def replace_missing_streams() -> None:
    """Send what has nowhere to go to the null device, both from Python and from the libraries under it."""
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, descriptor)
            setattr(sys, name, os.fdopen(nowhere, "w", encoding="utf-8"))


@contextmanager
def showing_unseen_errors() -> Iterator[None]:
    """If the program fails and has no console, show in a message box what it would have printed as its error."""
    if sys.platform != "win32" or sys.__stderr__ is not None:
        yield
    else:
        sys.stderr = printed = io.StringIO()
        try:
            yield
        except SystemExit as ending:
            if ending.code:
                ctypes.windll.user32.MessageBoxW(None, printed.getvalue().strip(), "Die! Die! Die!", _ERROR_ICON)
            raise
