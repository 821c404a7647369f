"""This module finds and reads levels and records: in the worlds, the puzzles, the player's folder, or any file."""

import os
import re
import sys
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from diedie import files
from diedie.entries import decoded, one_of
from diedie.errors import BadInput, blaming
from diedie.high_roller.record import HIGH_ROLLER, RunRecord, run_from_table
from diedie.match import record_format
from diedie.match.modes import Kind
from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.level import MOST_MEGABYTES, draft_from_toml, level_from_toml
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import Record, record_from_json, record_from_table
from diedie.tower.level import Level
from diedie.words import tr, tr_as

RECORD_MEGABYTES = 10

_NOT_A_LEVEL = tr("this is not a level, because it is not a text file")
_NOT_A_RECORD = tr("this is not a record, because it is not a text file")
_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class World(NamedTuple):
    folder: str
    title: str
    idea: str


WORLDS = (
    World("tabletop", tr_as("world", "Tabletop"), tr("Placing, limits, cascades and the plumb line")),
    World("glasshouse", tr_as("world", "Glasshouse"), tr("Glass that no die may touch, and a hand to choose from")),
    World("balance", tr_as("world", "Balance"), tr("Lead, feathers and where the weight lies")),
    World("jewel-box", tr_as("world", "Jewel Box"), tr("Gems to take, and to keep from being closed off")),
    World("chimneys", tr_as("world", "Chimneys"), tr("Walls and ceilings, and dice that rise or sink")),
    World("crosswinds", tr_as("world", "Crosswinds"), tr("Wind to lean into, and gusts to be ready for")),
    World("reach", tr_as("world", "Reach"), tr("Gaps to cross, piers to land on and flat dice")),
    World("thin-ice", tr_as("world", "Thin Ice"), tr("Footing that melts, and stone to reach in time")),
    World("brickwork", tr_as("world", "Brickwork"), tr("One wall laid like bricks, with hugging and short dice")),
    World("loaded-dice", tr_as("world", "Loaded Dice"), tr("Twin and gold dice, weighted decks and all the rest")),
)
CHAPTERS = (
    World("puzzles/openings", tr_as("world", "Openings"), tr("One idea at a time, with one die or two")),
    World("puzzles/combinations", tr_as("world", "Combinations"), tr("Two or three dice, and one order that works")),
    World(
        "puzzles/quiet-moves",
        tr_as("world", "Quiet Moves"),
        tr("Three dice, and a first move that seems to go nowhere"),
    ),
    World("puzzles/studies", tr_as("world", "Studies"), tr("The hardest, with three dice or four")),
    World("puzzles/curios", tr_as("world", "Curios"), tr("With glass, gems, wind and ice")),
    World("puzzles/special-dice", tr_as("world", "Special Dice"), tr("With dice that steer, stop short or weigh more")),
    World("puzzles/pay-day", tr_as("world", "Pay Day"), tr("A target to make for certain, with two dice or three")),
)
MY_LEVELS = World("my", tr_as("world", "My Levels"), tr("The level files in your own folder"))


@dataclass(frozen=True)
class Listing:
    """A listing is a level file in the catalogue, which may turn out to be broken."""

    id: str
    world: World
    path: Path

    @property
    def source(self) -> Path:
        """Return the file that its level is read from."""
        return self.path

    @cached_property
    def real_path(self) -> str:
        """Return its path with every link followed, which is slow on Windows."""
        return os.path.realpath(self.path)

    @property
    def level(self) -> Level:
        if isinstance(self._contents, BadInput):
            raise self._contents
        return self._contents

    @property
    def error(self) -> str | None:
        return str(self._contents) if isinstance(self._contents, BadInput) else None

    @property
    def title(self) -> str:
        return level_stem(self.path) if self.error else self._marked(self.level.title)

    @property
    def tip(self) -> str:
        return self._marked(self.level.tip)

    def _marked(self, text: str) -> str:
        return shipped_text(text) if self.world in (*WORLDS, *CHAPTERS) else text

    @cached_property
    def _contents(self) -> Level | BadInput:
        try:
            return read_level(self.source)
        except BadInput as error:
            return error


def shipped_text(text: str) -> str:
    """Mark the title, tip or prompt of one of the game's own levels, whose words are extracted from their files."""
    return text and tr_as("level", text)


def read_level(path: Path) -> Level:
    with blaming(path):
        return level_from_toml(files.read_text(path, MOST_MEGABYTES, _NOT_A_LEVEL))


def read_draft(path: Path) -> Level:
    with blaming(path):
        return draft_from_toml(files.read_text(path, MOST_MEGABYTES, _NOT_A_LEVEL))


def read_record(path: Path) -> Record:
    with blaming(path):
        return record_from_json(files.read_text(path, RECORD_MEGABYTES, _NOT_A_RECORD))


def read_any_record(path: Path) -> Record | BoardRecord | RunRecord:
    with blaming(path):
        table = decoded(files.read_text(path, RECORD_MEGABYTES, _NOT_A_RECORD))
        game = table.get("game", "tower") if isinstance(table, dict) else "tower"
        game = one_of(game, "game", ["tower", HIGH_ROLLER, *Kind])
        if game == "tower":
            return record_from_table(table)
        return run_from_table(table) if game == HIGH_ROLLER else record_format.record_from_table(table)


@cache
def campaign() -> tuple[Listing, ...]:
    return _listings_of(WORLDS)


@cache
def puzzles() -> tuple[Listing, ...]:
    return _listings_of(CHAPTERS)


def shipped() -> tuple[Listing, ...]:
    return campaign() + puzzles()


def listings_in(world: World) -> list[Listing]:
    return my_levels() if world == MY_LEVELS else [each for each in shipped() if each.world == world]


def shipped_listing(level_id: str) -> Listing | None:
    return next((each for each in shipped() if each.id == level_id), None)


def _listings_of(worlds: tuple[World, ...]) -> tuple[Listing, ...]:
    listings = []
    for world in worlds:
        folder = files.shipped("levels") / world.folder
        ids = (folder / "order.txt").read_text(encoding="utf-8").split()
        listings += [Listing(each, world, folder / f"{each}.toml") for each in ids]
    return tuple(listings)


def is_shipped(path: Path) -> bool:
    return os.path.realpath(path) in {listing.real_path for listing in shipped()}


def my_folder() -> Path:
    return files.home() / "levels"


def my_levels() -> list[Listing]:
    try:
        paths = sorted(my_folder().iterdir(), key=lambda path: (path.stem.casefold(), path.name))
    except OSError:
        return []
    # Dot files are what editors and macOS leave beside the real ones.
    paths = [path for path in paths if is_level_file(path) and not path.name.startswith(".")]
    stems = Counter(map(level_stem, paths))
    names = [
        level_stem(path) if stems[level_stem(path)] == 1 or path.suffix == ".toml" else path.name for path in paths
    ]
    return [Listing(f"my/{files.as_text(name)}", MY_LEVELS, path) for name, path in zip(names, paths, strict=True)]


def my_listing_at(path: Path) -> Listing:
    """Find a file that has just been put in My Levels. Some drives spell its accented letters another way."""
    name = unicodedata.normalize("NFC", path.name)
    if listing := next((each for each in my_levels() if unicodedata.normalize("NFC", each.path.name) == name), None):
        return listing
    raise BadInput(tr("{path}: there is no level there", path=path))


def is_level_file(path: Path) -> bool:
    """Say whether this is a regular file with a level's suffix. A pipe or a device would never finish being read."""
    return level_stem(path) != path.name and os.path.isfile(path)  # noqa: PTH113 - never raises


def level_stem(path: Path) -> str:
    """Return the file's name without .toml, or without the .toml.txt that Notepad makes of that."""
    return re.sub(r"(?i)\.toml(\.txt)?\Z", "", path.name)


def add_to_my_levels(level: Level) -> Path:
    """Put the level among the player's own, in a new file named after its title."""
    return files.write_new(my_folder(), stem_for(level.title), ".toml", level_to_toml(level).encode())


def stem_for(title: str) -> str:
    """Make a file's name that is safe on any system, from the title's letters and digits in whatever script."""
    stem = ""
    for letter in unicodedata.normalize("NFKC", re.sub("['\u2019]", "", title)):
        if letter.isalnum() and _can_name_a_file(letter):
            stem += _without_latin_accents(letter)
        elif not unicodedata.category(letter).startswith("M"):
            stem += "-"
        elif not stem[-1:].isascii():
            stem += letter  # In many scripts a vowel is a mark on the letter before it.
    stem = re.sub("-+", "-", stem).lstrip("-")[:_LONGEST_STEM].rstrip("-")
    return f"{stem}-level" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "level"


def _without_latin_accents(letter: str) -> str:
    plain = "".join(each for each in unicodedata.normalize("NFD", letter.casefold()) if not unicodedata.combining(each))
    return plain if plain.isascii() else letter.lower()


def _can_name_a_file(letter: str) -> bool:
    """A system that is not set to UTF-8 can spell only some letters."""
    return bool(letter.encode(sys.getfilesystemencoding(), "ignore"))


def all_levels() -> list[Listing]:
    return [*shipped(), *my_levels()]


def listing_after(level_id: str, by: int) -> Listing:
    """Return the next or previous level, wrapping round and skipping broken files. Puzzles have their own round."""
    is_puzzle = any(each.id == level_id for each in puzzles())
    listings = puzzles() if is_puzzle else (*campaign(), *my_levels())
    ids = [listing.id for listing in listings]
    place = ids.index(level_id) if level_id in ids else -1 if by > 0 else 0
    onward = (listings[(place + by * steps) % len(listings)] for steps in range(1, len(listings) + 1))
    return next(listing for listing in onward if not listing.error)
