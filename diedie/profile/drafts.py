"""The editor's unsaved work, as the profile keeps it."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from diedie.errors import BadInput, blaming
from diedie.profile.database import Database
from diedie.tower.editing.draft import Draft
from diedie.tower.level import Level
from diedie.tower.level_format import draft_from_toml


class Unsaved(NamedTuple):
    key: str
    path: Path | None  # of the file that it began as, or is to become
    title: str
    edited_at: float


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unsaved(self) -> list[Unsaved]:
        """The latest first."""
        rows = self._database.read("SELECT key, path, title, saved_at FROM drafts ORDER BY saved_at DESC, rowid DESC")
        return [Unsaved(key, Path(os.fsdecode(path)) if path else None, *rest) for key, path, *rest in rows]

    def level(self, unsaved: Unsaved) -> Level:
        with blaming(f'the unsaved work on "{unsaved.title[:60]}"'):
            for (text,) in self._database.read("SELECT level FROM drafts WHERE key = ?", unsaved.key):
                return draft_from_toml(str(text))
            raise BadInput("another copy of the game has saved or discarded it")

    def keep(self, key: str, path: Path | None, draft: Draft) -> None:
        row = key, os.fsencode(path or ""), draft.level.title, time.time(), draft.text
        self._database.write(("draft", key), ("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", row))

    def forget(self, key: str) -> None:
        self._database.write(("draft", key), ("DELETE FROM drafts WHERE key = ?", (key,)))
