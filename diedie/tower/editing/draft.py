"""A draft is a level in the making, with undo and redo."""

from diedie.tower.formats.level import draft_from_toml
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.level import Level


class Draft:
    """Holds a level and the history of its edits.

    Each state is kept as its file's text and read back from it, so whatever can be made can be saved and opened.
    """

    def __init__(self, level: Level) -> None:
        self._past: list[str] = []
        self._future: list[str] = []
        self._become(level_to_toml(level))

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, level: Level) -> None:
        """Make this the level. If it breaks a limit of the format, raise BadInput and change nothing."""
        before, after = self.text, level_to_toml(level)
        if after != before:
            self._become(after)
            self._past.append(before)
            self._future.clear()

    def undo(self) -> None:
        self._move(self._past, self._future)

    def redo(self) -> None:
        self._move(self._future, self._past)

    def _move(self, towards: list[str], away_from: list[str]) -> None:
        if towards:
            away_from.append(self.text)
            self._become(towards.pop())

    def _become(self, text: str) -> None:
        self.level, self.text = draft_from_toml(text), text
