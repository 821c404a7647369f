"""A Profile gathers the objects that read and write each part of the player's file."""

from typing import NamedTuple

from diedie.profile.database import Database
from diedie.profile.drafts import Drafts
from diedie.profile.identity import OnlineIdentity
from diedie.profile.lessons import LessonsRead
from diedie.profile.progress import Progress
from diedie.profile.runs import Runs
from diedie.profile.scores import Scores
from diedie.profile.settings import Settings, SettingsStore


class Profile(NamedTuple):
    database: Database
    settings: SettingsStore
    progress: Progress
    scores: Scores
    identity: OnlineIdentity
    drafts: Drafts
    runs: Runs
    lessons: LessonsRead

    @property
    def has_games_at_risk(self) -> bool:
        """Whether a game or a result is only in memory, because saving has failed."""
        return any(map(self.database.has_unsaved, ("game", "save", "ranked", "board", "run", "try")))

    @classmethod
    def of(cls, database: Database, settings: Settings | None = None) -> "Profile":
        """Make every part on that database. Any `settings` given are used in place of the stored ones."""
        parts = Progress(database), Scores(database), OnlineIdentity(database), Drafts(database), Runs(database)
        return cls(database, SettingsStore(database, settings), *parts, LessonsRead(database))
