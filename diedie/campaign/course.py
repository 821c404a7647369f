"""A level together with the id that its progress is kept under."""

import os
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from diedie import files
from diedie.campaign.daily import daily_level
from diedie.campaign.shelf import Listing, read_level, whole_shelf
from diedie.errors import BadInput
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Box
from diedie.tower.level import Level
from diedie.tower.level_format import MOST_HEIGHT
from diedie.words import shortened, suggestion

ENDLESS = "endless"
DAILY = "daily"
_FILE = "file/"


class Course(NamedTuple):
    id: str
    level: Level

    @classmethod
    def listed(cls, listing: Listing) -> "Course":
        return cls(listing.id, listing.level)

    @property
    def is_endless(self) -> bool:
        return self.id == ENDLESS

    @property
    def day(self) -> date | None:
        """The date, if this is a Daily."""
        kind, _, day = self.id.partition("/")
        return date.fromisoformat(day) if kind == DAILY else None


def today() -> date:
    return datetime.now(UTC).date()


def daily(day: date) -> Course:
    return Course(f"{DAILY}/{day}", daily_level(day))


def endless() -> Course:
    cross = ((0, 1, 0), (1, 1, 0), (-1, 1, 0), (0, 1, 1), (0, 1, -1))
    level = Level(
        title="Endless",
        tip="There is no finish. How high can you keep it standing?",
        goal_height=MOST_HEIGHT,
        stone=(Box((-1, 0, -1), (1, 0, 1)),),
        dice=tuple((cell, Die(Colour.WHITE, 2)) for cell in cross),
    )
    return Course(ENDLESS, level)


def find_course(name: str) -> Course:
    """`name` is a level's id or a file's path."""
    shelf = whole_shelf()
    if listing := next((each for each in shelf if each.id == name), None):
        return Course.listed(listing)
    if name == ENDLESS:
        return endless()
    if name == DAILY:
        return daily(today())
    if name.startswith(f"{DAILY}/") and not os.path.lexists(name):
        try:
            return daily(date.fromisoformat(name.removeprefix(f"{DAILY}/")))
        except ValueError:
            raise BadInput(f"{name}: a Daily is named by its date, as in {DAILY}/{today()}") from None
    if not os.path.lexists(name):
        nearest = suggestion(name, [each.id for each in shelf]) or "; `diedie levels` lists them"
        raise BadInput(f"{shortened(name, 300)}: there is no such level or file{nearest}")
    level, path = read_level(Path(name)), os.path.realpath(name)
    listing = next((each for each in shelf if os.path.realpath(each.path) == path), None)
    return Course(listing.id if listing else f"{_FILE}{files.as_text(path)}", level)


def as_it_is_now(course: Course) -> Course:
    """A saved game holds the level as it was, and its file may have changed or gone since."""
    try:
        return course._replace(level=find_course(course.id.removeprefix(_FILE)).level)
    except BadInput:
        return course
