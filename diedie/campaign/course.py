"""This module makes courses, and finds the one that a name means."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import msgspec

from diedie import files
from diedie.campaign.catalogue import (
    MY_LEVELS,
    Listing,
    all_levels,
    campaign,
    my_levels,
    puzzles,
    read_level,
    shipped_text,
)
from diedie.campaign.daily import daily_level
from diedie.campaign.modes import DAILY, ENDLESS, LEVEL, POOL, SKYWARD, TowerMode
from diedie.campaign.skyward import skyward_level
from diedie.errors import BadInput
from diedie.language.dates import dated
from diedie.language.phrase import Phrase
from diedie.tower.dice import Colour, Die
from diedie.tower.formats.level import MOST_HEIGHT, level_to_table
from diedie.tower.lattice import Box
from diedie.tower.level import Level, Luck
from diedie.words import shortened, suggestion, tr, tr_as

_DAILY = f"{DAILY.name}/"
_POOL = f"{POOL.name}-"
_FILE = "file/"


class Course(NamedTuple):
    """A course is a level with the mode that it is played in, and the id that its progress is kept under."""

    id: str
    level: Level
    mode: TowerMode = LEVEL

    @property
    def title(self) -> str:
        return title_of(self.id, self.level.title)

    @property
    def tip(self) -> str:
        return level_text(self.id, self.level.tip)

    def plays_like(self, other: "Course") -> bool:
        return (self.id, self.mode, as_played(self.level)) == (other.id, other.mode, as_played(other.level))

    @classmethod
    def listed(cls, listing: Listing) -> "Course":
        return cls(listing.id, listing.level)

    @classmethod
    def stored(cls, course_id: str, level: Level) -> "Course":
        """Rebuild a course from the id that profiles and servers keep. Nothing else reads a mode from an id."""
        climbs = {mode.name: mode for mode in (ENDLESS, SKYWARD)}
        prefixed = (mode for prefix, mode in ((_DAILY, DAILY), (_POOL, POOL)) if course_id.startswith(prefix))
        return cls(course_id, level, climbs.get(course_id, next(prefixed, LEVEL)))


def level_text(course_id: str, text: str) -> str:
    """Mark a title, tip or prompt for translation, unless a player wrote it."""
    return text if isinstance(text, Phrase) or not course_id or is_own(course_id) else shipped_text(text)


def title_of(course_id: str, title: str) -> str:
    """Mark a level's title for translation, unless a player wrote it."""
    if course_id.startswith(_DAILY):
        with suppress(ValueError):
            return tr("Daily {day}", day=dated(date.fromisoformat(title.removeprefix("Daily "))))
    if course_id.startswith(_POOL):
        return tr("Puzzle {number}", number=course_id.removeprefix(_POOL))
    return level_text(course_id, title)


def as_played(level: Level) -> Level:
    """Return the level without its words and its par, which change no game on it."""
    return replace(level, title="", author="", tip="", par=None, prompts=())


def fingerprint_of(level: Level) -> str:
    """Hash all that decides how the level plays. Stars hang on this, so a level's must never change."""
    return blake2b(msgspec.json.encode(level_to_table(as_played(level)), order="sorted"), digest_size=16).hexdigest()


def today() -> date:
    return datetime.now(UTC).date()


def daily_id(day: date) -> str:
    return f"{_DAILY}{day}"


def daily(day: date) -> Course:
    return Course(daily_id(day), daily_level(day), DAILY)


def endless() -> Course:
    cross = ((0, 1, 0), (1, 1, 0), (-1, 1, 0), (0, 1, 1), (0, 1, -1))
    level = Level(
        title=tr_as("level", "Endless"),
        tip=tr_as("level", "There is no finish. How high can you keep it standing?"),
        goal_height=MOST_HEIGHT,
        stone=(Box((-1, 0, -1), (1, 0, 1)),),
        dice=tuple((cell, Die(Colour.WHITE, 2)) for cell in cross),
    )
    return Course(ENDLESS.name, level, ENDLESS)


def skyward() -> Course:
    return Course(SKYWARD.name, skyward_level(endless().level), SKYWARD)


def find_course(name: str) -> Course:
    """Find the course that a level's id or a file's path names."""
    listings = all_levels()
    if listing := next((each for each in listings if each.id == name), None):
        return Course.listed(listing)
    if name == ENDLESS.name:
        return endless()
    if name == SKYWARD.name:
        return skyward()
    if name == DAILY.name:
        return daily(today())
    if name.startswith(_DAILY) and not os.path.lexists(name):
        try:
            return daily(date.fromisoformat(name.removeprefix(_DAILY)))
        except ValueError:
            raise BadInput(f"{name}: a Daily is named by its date, as in {daily_id(today())}") from None
    if name.startswith(_POOL) and not os.path.lexists(name):
        from diedie.campaign.pool import pool

        if name not in pool():
            raise BadInput(f"{shortened(name, 300)}: the pool has no such puzzle; `diedie puzzles` lists them")
        return Course(name, pool()[name].level, POOL)
    if not os.path.lexists(name):
        nearest = suggestion(name, [each.id for each in listings]) or "; `diedie levels` lists them"
        raise BadInput(f"{shortened(name, 300)}: there is no such level or file{nearest}")
    return Course(id_of_file(Path(name)), read_level(Path(name)))


def id_of_file(path: Path) -> str:
    real = os.path.realpath(path)
    listing = next((each for each in all_levels() if each.real_path == real), None)
    return listing.id if listing else f"{_FILE}{files.as_text(real)}"


def is_own(course_id: str) -> bool:
    """Say whether the id is that of a player's file, in My Levels or elsewhere."""
    return course_id.startswith((f"{MY_LEVELS.folder}/", _FILE))


def files_of(course_ids: Collection[str]) -> dict[str, Path]:
    """Return the file of each id that is one of the player's own."""
    paths = {each: Path(each.removeprefix(_FILE)) for each in course_ids if each.startswith(_FILE)}
    mine = my_levels() if any(map(is_own, course_ids)) else []
    return paths | {each.id: each.path for each in mine if each.id in course_ids}


def as_it_is_now(course: Course) -> Course:
    """Return the course with its level as the file now has it, or as it was saved if that cannot be read."""
    try:
        return course._replace(level=find_course(course.id.removeprefix(_FILE)).level)
    except BadInput:
        return course


def course_like(level: Level, seed: str) -> Course:
    """Find the course of a game that comes without one, as in a record file. The id is empty if it is not known.

    A title proves nothing, since a player may give a level any title. The level must play just as the course's does,
    or did in a release, and a Daily must also have its own seed, which holds its date.
    """
    played = as_played(level)
    found = next((each for each in _candidates(level, seed) if as_played(each.level) == played), None)
    return found._replace(level=level) if found else Course(_released_ids().get(fingerprint_of(level), ""), level)


@cache
def _released_ids() -> dict[str, str]:
    """Return the id of each level of the campaign by its fingerprint, as every release had it."""
    lines = (files.shipped("levels") / "released.txt").read_text(encoding="utf-8").splitlines()
    return {fingerprint: level_id for level_id, fingerprint in map(str.split, lines)}


def _candidates(level: Level, seed: str) -> Iterator[Course]:
    yield endless()
    yield skyward()
    if seed.startswith(_DAILY):
        with suppress(ValueError):
            yield daily(date.fromisoformat(seed.removeprefix(_DAILY)))
    yield from map(Course.listed, puzzles() if level.luck is Luck.WORST else campaign())
