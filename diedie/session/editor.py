"""A level open in the editor. Every change is in the profile at once, and in the level's file once it is saved."""

import os
import secrets
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from diedie import files
from diedie.campaign.catalogue import add_to_my_levels, is_shipped, read_draft
from diedie.errors import BadInput
from diedie.profile.drafts import Drafts, UnsavedDraft
from diedie.session.proving import ProofJob
from diedie.session.rating import RatingJob
from diedie.tower.editing.draft import Draft
from diedie.tower.editing.edits import UNTITLED, new_level
from diedie.tower.editing.faults import first_fault
from diedie.tower.level import Level


class SavedFile(NamedTuple):
    path: Path
    backup: Path | None  # of the file that it replaced


class EditorSession:
    """A level in the editor, and the file that it belongs in."""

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
        """The last unsaved work, or else a new level."""
        for unsaved in drafts.unsaved():
            with suppress(BadInput):
                return cls.restored(drafts, unsaved)
        return cls.new(drafts)

    @classmethod
    def on_file(cls, drafts: Drafts, path: Path) -> "EditorSession":
        """With any unsaved work on it. A file that is missing is made by the first save."""
        path = Path(os.path.realpath(path))
        for unsaved in drafts.unsaved():
            if unsaved.path == path:
                with suppress(BadInput):
                    return cls.restored(drafts, unsaved)
        return cls(drafts, path, read_draft(path) if os.path.lexists(path) else new_level(), _fingerprint(path))

    @classmethod
    def restored(cls, drafts: Drafts, unsaved: UnsavedDraft) -> "EditorSession":
        """One undo leads back to the file, if that can still be read."""
        if (level := drafts.level(unsaved)) is None:
            raise BadInput(f'the unsaved work on "{unsaved.title[:60]}" is no longer there')
        fingerprint = unsaved.key.partition(":")[0]
        session = cls(drafts, unsaved.path, level, fingerprint)
        session._saved_text = ""
        if unsaved.path:
            with suppress(BadInput):
                session = cls(drafts, unsaved.path, read_draft(unsaved.path), fingerprint)
        session.change(level)
        drafts.forget_unless_changed(unsaved)
        return session

    @property
    def key(self) -> str:
        """Of its unsaved work. It holds the file's fingerprint, and no other editor on that file has the same."""
        return f"{self._fingerprint}:{self._token}"

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def has_changes(self) -> bool:
        return self.draft.text != self._saved_text

    @property
    def lacks_name(self) -> bool:
        """The first save names a file after the title, for good, since progress belongs to that name."""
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
        """Faults and all."""
        if self.path is None or self.is_copy:
            return self.save_as(self.level.title)
        backup = self._back_up(self.path)
        files.write_whole(self.path, self.draft.text.encode())
        self._note_saved(self.path)
        return SavedFile(self.path, backup)

    def save_as(self, title: str) -> SavedFile:
        """In a new file of My Levels. The level takes the title only once that is written."""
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
        old = _contents(path)
        has_comments = b"#" in old and old != self._saved_text.encode()
        if old and (has_comments or _fingerprint(path) != self._fingerprint):
            return files.write_new(path.parent, path.name, ".bak", old)
        return None


def _fingerprint(path: Path) -> str:
    """Kept with unsaved work, so that even after a crash it is known whether the file has changed."""
    return sha256(os.fsencode(path) + b"\0" + _contents(path)).hexdigest()


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror})") from None
