"""The profile remembers which lessons the player has read, so that each is shown once."""

from diedie.profile.database import Database


class LessonsRead:
    """This is the set of the names of those lessons."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> set[str]:
        return {name for (name,) in self._database.read("SELECT name FROM lessons_read")}

    def add(self, name: str) -> None:
        self._database.write(("lesson", name), ("INSERT OR IGNORE INTO lessons_read VALUES (?)", (name,)))

    def forget(self) -> None:
        self._database.write(("lessons",), ("DELETE FROM lessons_read", ()))
