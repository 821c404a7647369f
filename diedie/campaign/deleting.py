"""Deleting one of My Levels, and bringing it back. Each waits under its own name in a folder of its own."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from diedie import files
from diedie.campaign.catalogue import MY_LEVELS, Listing, is_level_file, level_stem, my_folder
from diedie.errors import BadInput


def deleted_folder() -> Path:
    return files.home() / "deleted-levels"


def delete_level(listing: Listing) -> Listing:
    """Gives it as it now lies."""
    files.make_folder(deleted_folder())
    try:
        folder = Path(tempfile.mkdtemp(prefix="", dir=deleted_folder()))
        return Listing(listing.id, MY_LEVELS, Path(shutil.move(listing.path, folder / listing.path.name)))
    except OSError as error:
        raise BadInput(f"{listing.path}: cannot be deleted ({error.strerror})") from None


def deleted_levels() -> list[Listing]:
    """The latest first."""
    try:
        paths = sorted(deleted_folder().glob("*/*"), key=lambda path: -path.parent.stat().st_mtime)
    except OSError:
        return []
    return [Listing(f"my/{files.as_text(level_stem(path))}", MY_LEVELS, path) for path in paths if is_level_file(path)]


def bring_back(listing: Listing) -> str:
    """Under its old id, and so with its stars, unless another level has taken that. Gives the id."""
    path = files.write_new(my_folder(), level_stem(listing.path), ".toml", b"")
    try:
        shutil.move(listing.path, path)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise BadInput(f"{listing.path}: cannot be brought back ({error.strerror})") from None
    with suppress(OSError):
        listing.path.parent.rmdir()
    return f"my/{files.as_text(path.stem)}"
