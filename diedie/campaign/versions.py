"""This module tells the player's own levels apart. An id cannot, since a file's name may pass to another level."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from diedie import files
from diedie.campaign.course import fingerprint_of
from diedie.errors import BadInput
from diedie.tower.formats.level import MOST_MEGABYTES, draft_from_toml
from diedie.tower.level import Level


class LevelVersion(NamedTuple):
    """A version identifies a level as it was at one time. Profiles store these."""

    course_id: str
    title: str
    fingerprint: str

    @classmethod
    def of(cls, course_id: str, level: Level) -> "LevelVersion":
        return cls(course_id, level.title, fingerprint_of(level))

    @classmethod
    def in_file(cls, course_id: str, path: Path) -> "LevelVersion | None":
        """Return None if the file is missing or holds no level. One whose start has faults counts."""
        try:
            found = _title_and_fingerprint(files.read_text(path, MOST_MEGABYTES)) if path.is_file() else None
        except (BadInput, OSError):
            return None
        return cls(course_id, *found) if found else None


@lru_cache(maxsize=1024)
def _title_and_fingerprint(text: str) -> tuple[str, str] | None:
    try:
        level = draft_from_toml(text)
    except BadInput:
        return None
    return level.title, fingerprint_of(level)
