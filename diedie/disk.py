"""Making the system put a change on the disk itself, so that it survives a power cut."""

import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Lock, Thread

if sys.platform == "darwin":
    import fcntl

_CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS)  # as some network and virtual drives answer


def sync_open_file(descriptor: int) -> None:
    if sys.platform == "darwin":
        # On macOS, fsync leaves the data in the drive's own cache.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError:
            pass
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise


def sync(path: Path) -> None:
    """Wait until a file's contents, or on POSIX a folder's list of names, are on the disk."""
    # Windows syncs only what is open for writing.
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        sync_open_file(descriptor)
    finally:
        os.close(descriptor)


def sync_name(path: Path) -> None:
    """Wait until the disk knows that this name has been made, replaced or removed."""
    try:
        # Windows cannot open a folder, and records a new name when the file itself is synced.
        sync(path if sys.platform == "win32" else path.parent)
    except (PermissionError, FileNotFoundError):
        return  # A folder may be writable but not readable, and on Windows a removed name has no file to sync.


class BackgroundWriter:
    """Does slow work on the disk in a thread, so that no frame waits for it.

    Only the latest job matters, so it replaces one that has not begun. The program does not end while one is running.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._next: Callable[[], None] | None = None
        self._thread: Thread | None = None

    def start(self, job: Callable[[], None]) -> None:
        with self._lock:
            self._next = job
            if not self._thread:
                self._thread = Thread(target=self._work, name="disk", daemon=False)
                self._thread.start()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        try:
            while job := self._take():
                job()
        except BaseException:
            self._thread = None
            raise

    def _take(self) -> Callable[[], None] | None:
        with self._lock:
            job, self._next = self._next, None
            if not job:
                self._thread = None
            return job
