"""The file in the player's folder that keeps the details of errors that nobody expected."""

import platform
from datetime import datetime
from pathlib import Path
from traceback import format_exception

from diedie import files
from diedie.errors import BadInput
from diedie.words import printable


class Crashed(Exception):
    """An error that nobody expected has ended the program. `log` is where its details were written, if anywhere."""

    def __init__(self, summary: str, log: Path | None) -> None:
        super().__init__(
            f"an unexpected error ended the program; the details are in {log}"
            if log
            else f"an unexpected error ended the program, and no log could be written: {summary}"
        )
        self.log = log

    @classmethod
    def logged(cls, error: BaseException) -> "Crashed":
        return cls(repr(error), log_crash("".join(format_exception(error))))


def log_crash(details: str) -> Path | None:
    """Add the details to the log and return its path, or return None if it cannot be written."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, Python {platform.python_version()}, {platform.platform()}"
    entry = "\n".join([heading, *map(printable, details.splitlines()), "", ""])
    try:
        path = files.home() / "crash.log"
        files.make_folder(path.parent)
        if path.exists() and path.stat().st_size > files.MEGABYTE:
            path.replace(path.with_name("crash-earlier.log"))
        with path.open("a", encoding="utf-8") as log:
            log.write(entry)
    except (BadInput, OSError):
        return None
    return path
