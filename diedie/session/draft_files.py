"""Unsaved work is matched to its file by the file's bytes, since a name can pass to another level."""

import os
from hashlib import sha256
from pathlib import Path

from diedie.campaign.catalogue import is_shipped, my_levels
from diedie.campaign.deleting import deleted_levels
from diedie.errors import BadInput
from diedie.profile.drafts import UnsavedDraft
from diedie.words import tr


def file_fingerprint(path: Path, data: bytes) -> str:
    """Hash a file's path and bytes. Unsaved work keeps this in its key, so that the file is known after a crash."""
    return sha256(os.fsencode(path) + b"\0" + data).hexdigest()


def contents(path: Path) -> bytes:
    """Read the file's bytes. A missing file has none."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise BadInput(tr("{path}: the file cannot be read ({strerror})", path=path, strerror=error.strerror)) from None


def file_for(unsaved: UnsavedDraft) -> Path | None:
    """Return the file that saving this work should write, or None if it needs a new one."""
    path = unsaved.path
    if path is None or is_shipped(path) or _began_as(unsaved, path):
        return path
    if renamed := next((each.path for each in my_levels() if _began_as(unsaved, each.path)), None):
        return Path(os.path.realpath(renamed))
    return None if os.path.lexists(path) else path


def is_of_deleted_level(unsaved: UnsavedDraft) -> bool:
    if not any(_began_as(unsaved, each.source) for each in deleted_levels()):
        return False
    path = file_for(unsaved)
    return path is None or not path.exists()


def _began_as(unsaved: UnsavedDraft, file: Path) -> bool:
    try:
        data = contents(file)
    except BadInput:
        return False
    # A file that was missing had no bytes, and that says nothing of any other file.
    if unsaved.path is None or not (data or file == unsaved.path):
        return False
    return unsaved.key.partition(":")[0] == file_fingerprint(unsaved.path, data)
