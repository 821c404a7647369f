"""Reading files as people save them, and writing files so that none is ever left half done."""

import codecs
import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from diedie.errors import BadInput

MEGABYTE = 2**20

_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2)

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def home() -> Path:
    """The player's folder, for saves and their own levels."""
    chosen = os.environ.get("DIEDIE_HOME")
    if not chosen:
        return platformdirs.user_data_path("diedie", appauthor=False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError:
        raise BadInput(f"DIEDIE_HOME is {chosen}, and there is no such user's home") from None


def shipped(folder: str) -> Path:
    """`levels` or `models`: beside the package in a checkout, and inside it once installed."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parent / folder


def read_text(path: Path, megabytes: int) -> str:
    """The file's text with plain line ends, whichever Unicode encoding it was saved in."""
    limit = megabytes * MEGABYTE
    try:
        if path.is_dir():
            raise BadInput("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror})") from None
    if len(data) > limit:
        raise BadInput(f"the file is larger than the limit of {megabytes} MB")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    if not text.strip():
        raise BadInput("the file is empty")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats begin with an ASCII letter, so unmarked UTF-16 shows as a zero beside it.
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8"


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a reader or a crash meets the old one or the new one."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".diedie-{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror})") from None


def _replace(path: Path, target: Path) -> Path:
    """Windows refuses while either file is open anywhere, as in a virus scanner. That is seldom for long."""
    for seconds in _RETRY_SECONDS:
        try:
            return path.replace(target)
        except PermissionError:
            time.sleep(seconds)
    return path.replace(target)


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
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
        raise BadInput(f"{folder}: cannot be written to ({error.strerror})") from None
    try:
        write_whole(path, data)
    except BadInput:
        path.unlink(missing_ok=True)
        raise
    return path


def move_aside(path: Path) -> Path:
    """Give the file a new name beside the old one."""
    path = Path(os.path.realpath(path))
    aside = write_new(path.parent, f"{path.stem[:100]}-earlier", path.suffix, b"")
    try:
        return _replace(path, aside)
    except OSError as error:
        aside.unlink(missing_ok=True)
        raise BadInput(f"{path}: cannot be moved aside ({error.strerror})") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be made a folder ({error.strerror})") from None


def holds(path: Path, data: bytes) -> bool:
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
        raise BadInput(f"{path}: cannot be written (it is a folder)")
    if not os.access(path.parent, os.W_OK):
        raise BadInput(f"{path}: cannot be written (its folder is missing or read-only)")
