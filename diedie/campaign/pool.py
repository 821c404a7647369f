"""The pool holds the trainer's puzzles. It is one compressed file, which is read when it is first asked for."""

import gzip
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from diedie import files
from diedie.tower.formats.level import level_from_table
from diedie.tower.level import Level
from diedie.tower.puzzles.themes import Theme


class PoolPuzzle(msgspec.Struct, frozen=True):
    """This is one proved puzzle. Its level stays as JSON until it is wanted."""

    number: int
    rating: int
    themes: tuple[Theme, ...]  # the main one first
    table: msgspec.Raw

    @property
    def id(self) -> str:
        return f"pool-{self.number}"

    @property
    def level(self) -> Level:
        return level_from_table(msgspec.json.decode(self.table))


class PoolFile(msgspec.Struct, frozen=True):
    """The file remembers the highest number that it has given, so that a withdrawn puzzle's id is never reused."""

    last_number: int
    puzzles: tuple[PoolPuzzle, ...]


def pool_path() -> Path:
    return files.shipped("levels") / "pool.json.gz"


def read_pool(path: Path) -> PoolFile:
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=PoolFile)


@cache
def pool() -> Mapping[str, PoolPuzzle]:
    """Give every puzzle of the pool by its id, in the order of their numbers."""
    return {puzzle.id: puzzle for puzzle in read_pool(pool_path()).puzzles}
