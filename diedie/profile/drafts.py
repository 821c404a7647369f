"""The profile keeps the editor's unsaved work."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from diedie.campaign.versions import LevelVersion
from diedie.profile.database import Database
from diedie.profile.own_levels import OwnLevels
from diedie.tower.editing.draft import Draft
from diedie.tower.formats.level import draft_from_toml
from diedie.tower.level import Level
from diedie.words import tr


class UnsavedDraft(NamedTuple):
    key: str
    path: Path | None  # of the file that it began as, or is to become
    title: str
    edited_at: float


class Drafts:
    """Reads and writes the editor's unsaved work."""

    def __init__(self, database: Database) -> None:
        self._database, self._own_levels = database, OwnLevels(database)

    def unsaved(self) -> list[UnsavedDraft]:
        """List the unsaved work, the latest first."""
        rows = self._database.read("SELECT key, path, title, saved_at FROM drafts ORDER BY saved_at DESC, rowid DESC")
        return [UnsavedDraft(key, Path(os.fsdecode(path)) if path else None, *rest) for key, path, *rest in rows]

    @property
    def is_at_risk(self) -> bool:
        """Say whether some work is in memory alone, because the profile cannot be written."""
        return self._database.has_unsaved("draft") and bool(self.unsaved())

    def level(self, unsaved: UnsavedDraft) -> Level | None:
        """Return None if the work is damaged, or another copy of the game has saved or discarded it."""
        rows, key = "FROM drafts WHERE key = ?", (unsaved.key,)
        news = tr('The unsaved work on "{title}" was damaged.', title=unsaved.title[:60])
        return self._database.load(
            news, lambda text: draft_from_toml(str(text)), (f"SELECT level {rows}", key), (f"DELETE {rows}", key)
        )

    def keep(self, key: str, path: Path | None, draft: Draft) -> None:
        row = key, os.fsencode(path or ""), draft.level.title, time.time(), draft.text
        self._database.write(("draft", key), ("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", row))

    def pass_on_progress(self, before: LevelVersion, after: LevelVersion) -> None:
        """A level that the editor has changed is still the same level, so it keeps its stars."""
        self._own_levels.pass_on(before, after)

    def forget(self, key: str) -> None:
        self._database.write(("draft", key), ("DELETE FROM drafts WHERE key = ?", (key,)))

    def forget_unless_changed(self, unsaved: UnsavedDraft) -> None:
        statement = "DELETE FROM drafts WHERE key = ? AND saved_at = ?", (unsaved.key, unsaved.edited_at)
        self._database.write(("taken over", unsaved.key), statement)
