"""This module adds other people's levels to My Levels, from a code or a file."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from diedie import files
from diedie.campaign.catalogue import Listing, add_to_my_levels, level_stem, my_levels, my_listing_at, read_level
from diedie.errors import BadInput, blaming
from diedie.tower.formats.share_code import holds_code, level_from_code
from diedie.tower.level import Level
from diedie.words import tr

_CODE_MEGABYTES = 4  # the longest code, in UTF-16
_FORMAT_LINE = re.compile(r"""^(?:[^\S\n]|["'])*+format["']?[^\S\n]*=""", re.MULTILINE | re.IGNORECASE)
_LIKE_A_PATH = re.compile(r"\.(toml|txt)$|^\S*[/\\]\S*$", re.IGNORECASE)


class Import(NamedTuple):
    listing: Listing
    is_new: bool


def import_level(source: str) -> Import:
    """`source` is a file's path, or text with a code in it. A level that is there already is not added again."""
    level = _read(source)
    if twin := next((each for each in my_levels() if not each.error and each.level == level), None):
        return Import(twin, is_new=False)
    return Import(my_listing_at(add_to_my_levels(level)), is_new=True)


def _read(source: str) -> Level:
    if os.path.lexists(source):
        return _read_file(Path(source))
    if not holds_code(source) and _LIKE_A_PATH.search(source[-300:]):
        raise BadInput(tr("{source}: there is no such file", source=source[-300:]))
    return level_from_code(source)


def _read_file(path: Path) -> Level:
    with blaming(path):
        text = files.read_text(
            path, _CODE_MEGABYTES, tr("this is not a level or a code, because it is not a text file")
        )
        # A level's tip or comments may quote another level's code.
        if not _FORMAT_LINE.search(text) and (holds_code(text) or level_stem(path) == path.name):
            return level_from_code(text)
    return read_level(path)
