"""The editor keeps every change in the profile at once, and in the level's file once it is saved."""

import os
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from diedie import files
from diedie.campaign.catalogue import add_to_my_levels, is_shipped, read_draft
from diedie.campaign.course import id_of_file
from diedie.campaign.versions import LevelVersion
from diedie.errors import BadInput
from diedie.profile.drafts import Drafts, UnsavedDraft
from diedie.session.draft_files import contents, file_fingerprint, file_for, is_of_deleted_level
from diedie.session.proving import ProofJob
from diedie.session.rating import RatingJob
from diedie.tower.editing.draft import Draft
from diedie.tower.editing.edits import UNTITLED, new_level
from diedie.tower.editing.faults import first_fault
from diedie.tower.formats.level import draft_from_toml
from diedie.tower.level import Level
from diedie.words import tr


class SavedFile(NamedTuple):
    path: Path
    backup: Path | None  # of the file that it replaced


class EditorSession:
    """Holds the level that is in the editor, and knows the file that it belongs in."""

    def __init__(self, drafts: Drafts, path: Path | None, level: Level, fingerprint: str = "") -> None:
        self.draft, self.path, self.fault = Draft(level), path, first_fault(level)
        self.is_copy = path is not None and is_shipped(path)
        self.has_file = path is not None and not self.is_copy and os.path.lexists(path)
        self.rating_job, self.proof_job = RatingJob(), ProofJob()
        self._drafts, self._saved_text = drafts, self.draft.text
        self._fingerprint, self._token = fingerprint, secrets.token_hex(8)

    @classmethod
    def new(cls, drafts: Drafts) -> "EditorSession":
        return cls(drafts, None, new_level())

    @classmethod
    def latest(cls, drafts: Drafts) -> "EditorSession":
        """Open the last unsaved work, or else a new level. Work on a deleted level waits until that is brought back."""
        for unsaved in drafts.unsaved():
            if not is_of_deleted_level(unsaved):
                with suppress(BadInput):
                    return cls.restored(drafts, unsaved)
        return cls.new(drafts)

    @classmethod
    def on_file(cls, drafts: Drafts, path: Path) -> "EditorSession":
        """Open the file, with any unsaved work on it. A file that is missing is made by the first save."""
        path = Path(os.path.realpath(path))
        for unsaved in drafts.unsaved():
            if file_for(unsaved) == path:
                with suppress(BadInput):
                    return cls.restored(drafts, unsaved)
        return cls(drafts, path, read_draft(path) if os.path.lexists(path) else new_level(), _fingerprint(path))

    @classmethod
    def restored(cls, drafts: Drafts, unsaved: UnsavedDraft) -> "EditorSession":
        """Open unsaved work. One undo leads back to its file, if that can still be read."""
        if (level := drafts.level(unsaved)) is None:
            raise BadInput(tr('the unsaved work on "{title}" is no longer there', title=unsaved.title[:60]))
        path = file_for(unsaved)
        fingerprint = _fingerprint(path) if path else ""
        session = cls(drafts, path, level, fingerprint)
        session._saved_text = ""
        if path:
            with suppress(BadInput):
                session = cls(drafts, path, read_draft(path), fingerprint)
        session.change(level)
        drafts.forget_unless_changed(unsaved)
        return session

    @property
    def key(self) -> str:
        """The key of its unsaved work holds the file's fingerprint, and differs from that of any other editor."""
        return f"{self._fingerprint}:{self._token}"

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def has_changes(self) -> bool:
        return self.draft.text != self._saved_text

    @property
    def lacks_name(self) -> bool:
        """The first save names a file after the title, for good, so the level needs a title of its own."""
        return self.path is None and self.level.title == UNTITLED

    def change(self, level: Level) -> None:
        self.draft.change(level)
        self._keep()

    def undo(self) -> None:
        self.draft.undo()
        self._keep()

    def redo(self) -> None:
        self.draft.redo()
        self._keep()

    def save(self) -> SavedFile:
        """Write the level to its file, even if it has faults."""
        # A file that has appeared since is another level's.
        if self.path is None or self.is_copy or (not self.has_file and contents(self.path)):
            return self.save_as(self.level.title)
        files.refuse_read_only(self.path)
        backup = self._back_up(self.path)
        files.write_whole(self.path, self.draft.text.encode())
        if self._saved_text:
            course_id, before = id_of_file(self.path), draft_from_toml(self._saved_text)
            self._drafts.pass_on_progress(LevelVersion.of(course_id, before), LevelVersion.of(course_id, self.level))
        self._note_saved(self.path)
        return SavedFile(self.path, backup)

    def save_as(self, title: str) -> SavedFile:
        """Write the level to a new file in My Levels. It takes the title only once that is written."""
        level = Draft(replace(self.level, title=title)).level
        path = Path(os.path.realpath(add_to_my_levels(level)))
        self.change(level)
        self._note_saved(path)
        return SavedFile(path, None)

    def _note_saved(self, path: Path) -> None:
        self._drafts.forget(self.key)
        self.path, self._fingerprint, self._saved_text = path, _fingerprint(path), self.draft.text
        self.is_copy, self.has_file = False, True

    def _keep(self) -> None:
        if self.has_changes:
            self._drafts.keep(self.key, self.path, self.draft)
        else:
            self._drafts.forget(self.key)
        self.fault = first_fault(self.level)

    def _back_up(self, path: Path) -> Path | None:
        """Saving would lose a file's comments, and whatever another program has written there since it was opened."""
        old = contents(path)
        has_comments = b"#" in old and old != self._saved_text.encode()
        if old and (has_comments or _fingerprint(path) != self._fingerprint):
            return files.write_new(path.parent, path.name, ".bak", old, like=path)
        return None


def _fingerprint(path: Path) -> str:
    return file_fingerprint(path, contents(path))
