"""Reading files as people save them, and writing files so that none is left half done or lost in a power cut."""

import errno
import json
import os
import secrets
import shutil
import stat
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from diedie import disk
from diedie.errors import BadInput
from diedie.words import tr

MEGABYTE = 2**20

_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2)
_SQLITE_SIDE_FILES = ("-journal", "-wal", "-shm")


def home() -> Path:
    """Return the player's folder, which holds their saves and their own levels."""
    chosen = os.environ.get("DIEDIE_HOME")
    if not chosen:
        return platformdirs.user_data_path("diedie", appauthor=False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError:
        raise BadInput(tr("DIEDIE_HOME is {chosen}, and there is no such user's home", chosen=chosen)) from None


def shipped(folder: str) -> Path:
    """Find `levels` or `models`, which lie beside the package in a checkout, and inside it once installed."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parent / folder


def read_text(path: Path, megabytes: int, if_binary: str = tr("this is not a text file")) -> str:
    """Return the file's text with plain line ends, whichever Unicode encoding it was saved in."""
    limit = megabytes * MEGABYTE
    try:
        if path.is_dir():
            raise BadInput(tr("this is a folder, not a file"))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(tr("the file cannot be read ({cause})", cause=error.strerror)) from None
    if len(data) > limit:
        raise BadInput(tr("the file is larger than the limit of {megabytes} MB", megabytes=megabytes))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise BadInput(if_binary) from None
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(tr("line {line} is not UTF-8 text; save the file as UTF-8", line=line)) from None
    if not text.strip():
        raise BadInput(tr("the file is empty"))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, data: bytes, like: Path | None = None) -> None:
    """Replace the file in one step, so that a reader, a crash or a power cut meets the old one or the new one.

    The new one is on the disk when this returns. It has the permissions of the old one, or of the file `like`.
    """
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            path.write_bytes(data)
            return
        refuse_read_only(path)
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".diedie-{secrets.token_hex(8)}.part")
        try:
            with draft.open("xb") as file:
                with suppress(OSError):  # There may be no old file, and some drives have no permissions.
                    shutil.copymode(like or target, draft)
                file.write(data)
                file.flush()
                disk.sync_open_file(file.fileno())
            disk.sync_name(_replace(draft, target))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(tr("{path}: the file cannot be written ({cause})", path=path, cause=error.strerror)) from None


def refuse_read_only(path: Path) -> None:
    """The system would let a read-only file be replaced, since that changes only its folder."""
    with suppress(OSError):
        if not (path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
            raise BadInput(tr("{path}: the file cannot be written, because it is read-only", path=path))


def _replace(path: Path, target: Path) -> Path:
    """Windows refuses while either file is open anywhere, as in a virus scanner. That is seldom for long."""
    for seconds in _RETRY_SECONDS:
        try:
            return path.replace(target)
        except PermissionError:
            time.sleep(seconds)
    return path.replace(target)


def write_new(folder: Path, stem: str, suffix: str, data: bytes, like: Path | None = None) -> Path:
    """Write under that name or, if any file has it in any letter case, the same with a number. Nothing is replaced."""
    make_folder(folder)
    try:
        taken = {path.stem.casefold() for path in folder.iterdir()}
        for name in (stem if number == 1 else f"{stem}-{number}" for number in count(1)):
            if name.casefold() not in taken:
                with suppress(FileExistsError):
                    # Claimed first, since another copy of the game may be after the same name.
                    (path := folder / f"{name}{suffix}").touch(exist_ok=False)
                    break
    except OSError as error:
        raise BadInput(
            tr("{folder}: the folder cannot be written to ({cause})", folder=folder, cause=error.strerror)
        ) from None
    try:
        write_whole(path, data, like)
    except BadInput:
        path.unlink(missing_ok=True)
        raise
    return path


def move(path: Path, target: Path) -> Path:
    """Move a file, or a symbolic link as it is, even to another drive. Raises OSError if it cannot."""
    try:
        _replace(path, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # The copy must be on its disk before the original leaves the other.
        target.unlink(missing_ok=True)
        shutil.copy2(path, target, follow_symlinks=False)
        if not target.is_symlink():
            disk.sync(target)
        disk.sync_name(target)
        path.unlink()
    else:
        disk.sync_name(target)
    disk.sync_name(path)
    return target


def move_aside(path: Path) -> Path:
    """Give the file a new name beside the old one."""
    refuse_read_only(path)
    path = Path(os.path.realpath(path))
    aside = write_new(path.parent, f"{path.stem[:100]}-earlier", path.suffix, b"")
    try:
        return move(path, aside)
    except OSError as error:
        if path.exists():
            aside.unlink(missing_ok=True)
        raise BadInput(
            tr("{path}: the file cannot be moved aside ({cause})", path=path, cause=error.strerror)
        ) from None


def make_folder(path: Path) -> None:
    try:
        missing = [folder for folder in (path, *path.parents) if not folder.exists()]
        path.mkdir(parents=True, exist_ok=True)
        for folder in missing:
            disk.sync_name(folder)
    except OSError as error:
        raise BadInput(tr("{path}: the folder cannot be made ({cause})", path=path, cause=error.strerror)) from None


def make_private(database: Path) -> None:
    """Let only its owner read a SQLite file and the files that SQLite keeps beside it. A missing one is made, empty.

    Call this before opening it: SQLite gives each new side file the permissions of the main one.
    """
    database = Path(os.path.realpath(database))
    with suppress(OSError):
        database.touch(0o600, exist_ok=False)
    for path in (database, *sqlite_side_files(database)):
        with suppress(OSError):  # It may be missing, or on a drive that has no permissions.
            if path.is_file():
                path.chmod(path.stat().st_mode & stat.S_IRWXU)


def sqlite_side_files(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in _SQLITE_SIDE_FILES]


def holds(path: Path, data: bytes) -> bool:
    """Say whether the file has just those bytes in it."""
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def as_text(name: str) -> str:
    """A file's name or an argument can hold bytes that are not text. They cannot be stored, so they become escapes."""
    return name.encode(errors="backslashreplace").decode()


def check_writable(path: Path) -> None:
    """Refuse early a path that could never be written, without touching it."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise BadInput(tr("{path}: the file cannot be written, because it is a folder", path=path))
    if not os.access(path.parent, os.W_OK):
        raise BadInput(tr("{path}: the file cannot be written, because its folder is missing or read-only", path=path))
    refuse_read_only(path)
