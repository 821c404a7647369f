"""This module decides which games count for which of the player's own levels.

A game counts for a level that plays as the one it was on, and has its file name or its title. When the editor saves a
change, the level's games are passed on to the new version.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from diedie.campaign.attempt import packed_key, packed_level
from diedie.campaign.catalogue import my_levels
from diedie.campaign.course import files_of
from diedie.campaign.deleting import deleted_levels
from diedie.campaign.versions import LevelVersion
from diedie.errors import BadInput
from diedie.profile.database import Database, Statement
from diedie.tower.formats.record import record_from_json

IS_OWN = "(course GLOB 'my/*' OR course GLOB 'file/*')"  # `is_own`, for a row of games

_GAMES_OF_A_VERSION = "FROM own_level_games WHERE (course = ? OR title = ?) AND fingerprint = ?"


class OwnLevels:
    """Reads and writes the links from games to versions of levels. A game is known by its result's or attempt's key."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._link_older_games()

    def games_of(self, version: LevelVersion) -> set[str]:
        return {game for (game,) in self._database.read(f"SELECT game {_GAMES_OF_A_VERSION}", *version)}

    def is_of_another_level(self, packed: bytes, now: LevelVersion) -> bool:
        """Say whether a saved game under this level's id was on some other level, which had the id before.

        In doubt it was not: a level that keeps its title may have been edited by hand.
        """
        try:
            if (game := packed_key(packed)) in self.games_of(now):
                return False
            title = packed_level(packed).title
        except BadInput:
            return False  # The player is told of the damage when the game is opened.
        if title != now.title:
            return bool(self._database.read("SELECT 1 FROM own_level_games WHERE game = ? LIMIT 1", game))
        return any(game in self.games_of(each) for each in deleted_versions(now.course_id))

    def ids_by_game(self) -> dict[str, list[str]]:
        """Return the ids of the levels now in My Levels that each game counts for."""
        ids: dict[str, list[str]] = {}
        if self._database.read("SELECT 1 FROM own_level_games LIMIT 1"):
            for version in filter(None, (LevelVersion.in_file(each.id, each.path) for each in my_levels())):
                for game in self.games_of(version):
                    ids.setdefault(game, []).append(version.course_id)
        return ids

    def pass_on(self, before: LevelVersion, after: LevelVersion) -> None:
        if before != after:
            copy = f"INSERT OR IGNORE INTO own_level_games SELECT game, ?, ?, ? {_GAMES_OF_A_VERSION}"
            self._database.write(("edited", before, after), (copy, (*after, *before)))

    def _link_older_games(self) -> None:
        """Profiles before version 4 knew only the id, so a game stays with the level that has shown its stars."""
        query = f"SELECT key, course FROM tower_games WHERE {IS_OWN} AND key NOT IN (SELECT game FROM own_level_games)"
        games, links = self._database.read(query), []
        now = versions_now(ids := {course_id for _, course_id in games})
        holders = {each: now.get(each) or next(deleted_versions(each), None) for each in ids}
        for key, course_id in games:
            links.append(link(key, holders[course_id] or self._version_played(key, course_id)))
        if links:
            self._database.write("older games", *links)

    def _version_played(self, key: str, course_id: str) -> LevelVersion:
        for (record,) in self._database.read("SELECT record FROM tower_games WHERE key = ?", key):
            with suppress(BadInput):
                return LevelVersion.of(course_id, record_from_json(record).level)
        return LevelVersion(course_id, "", "")


def link(game: str, version: LevelVersion) -> Statement:
    return "INSERT OR IGNORE INTO own_level_games VALUES (?, ?, ?, ?)", (game, *version)


def versions_now(course_ids: Collection[str]) -> dict[str, LevelVersion]:
    """Return the level that now has each of these ids, where that is one of the player's own."""
    versions = (LevelVersion.in_file(course_id, path) for course_id, path in files_of(course_ids).items())
    return {version.course_id: version for version in versions if version}


def deleted_versions(course_id: str) -> Iterator[LevelVersion]:
    """Yield the deleted levels that had this id, the latest first."""
    listings = (each for each in deleted_levels() if each.id == course_id)
    return filter(None, (LevelVersion.in_file(course_id, each.source) for each in listings))
