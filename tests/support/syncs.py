"""Watching what reaches the disk, since a test cannot cut the power."""

import os
import sys
import threading
from pathlib import Path

import pytest

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and cannot sync a folder")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux names the file behind a descriptor")


def watch_syncs(monkeypatch, before=lambda: None):
    """Return a list that gains, at each sync, the path with a file's bytes or a folder's names as they then are."""
    synced, fsync = [], os.fsync

    def watched(descriptor):
        before()
        path = Path(f"/proc/self/fd/{descriptor}").readlink()
        synced.append((path, sorted(each.name for each in path.iterdir()) if path.is_dir() else path.read_bytes()))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", watched)
    return synced


def refuse_main_thread():
    assert threading.current_thread() is not threading.main_thread(), "a frame waited for the disk"
