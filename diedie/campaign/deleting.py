"""A level that is deleted from My Levels can be brought back. It waits under its name in a folder of its own."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from diedie import files
from diedie.campaign.catalogue import MY_LEVELS, Listing, level_stem, my_folder, my_listing_at
from diedie.errors import BadInput
from diedie.words import tr


class DeletedListing(Listing):
    """This is a level file that waits to be brought back."""

    @property
    def source(self) -> Path:
        """A symbolic link is moved as it is, so a relative one still points from My Levels."""
        try:
            return my_folder() / self.path.readlink()
        except OSError:
            return self.path


def deleted_folder() -> Path:
    return files.home() / "deleted-levels"


def delete_level(listing: Listing) -> Listing:
    """Move the level out of My Levels, and return its listing among the deleted ones."""
    files.make_folder(folder := deleted_folder() / secrets.token_hex(6))
    try:
        return DeletedListing(listing.id, MY_LEVELS, files.move(listing.path, folder / listing.path.name))
    except OSError as error:
        with suppress(OSError):
            folder.rmdir()
        raise BadInput(
            tr("{path}: the file cannot be deleted ({cause})", path=listing.path, cause=error.strerror)
        ) from None


def deleted_levels() -> list[Listing]:
    """List the levels that can be brought back, the latest first."""
    try:
        paths = sorted(deleted_folder().glob("*/*"), key=lambda path: -path.parent.stat().st_mtime)
    except OSError:
        return []
    listings = (DeletedListing(f"my/{files.as_text(level_stem(path))}", MY_LEVELS, path) for path in paths)
    return [each for each in listings if level_stem(each.path) != each.path.name and os.path.isfile(each.source)]  # noqa: PTH113


def bring_back(listing: Listing) -> str:
    """Put it back in My Levels, and return its id. That is the old one, unless another level has taken it."""
    path = files.write_new(my_folder(), level_stem(listing.path), ".toml", b"")
    try:
        files.move(listing.path, path)
    except OSError as error:
        if os.path.lexists(listing.path) or files.holds(path, b""):
            path.unlink(missing_ok=True)
        raise BadInput(
            tr("{path}: the file cannot be brought back ({cause})", path=listing.path, cause=error.strerror)
        ) from None
    with suppress(OSError):
        listing.path.parent.rmdir()
    return my_listing_at(path).id
