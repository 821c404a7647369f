"""Makes the entries of the trainer's pool, and writes its file."""

import gzip
from dataclasses import replace
from pathlib import Path

import msgspec

from diedie.campaign.pool import PoolFile, PoolPuzzle
from diedie.tower.formats.level import level_to_table
from diedie.tower.level import Level
from levels.puzzle_rating import rating_of
from levels.puzzle_standard import Study


def entry_for(number: int, level: Level) -> PoolPuzzle:
    table = msgspec.json.encode(level_to_table(replace(level, title=f"Puzzle {number}")))
    return PoolPuzzle(number, rating_of(level), tuple(Study(level).analysis.themes()), msgspec.Raw(table))


def write_pool(path: Path, pool: PoolFile) -> None:
    path.write_bytes(gzip.compress(msgspec.json.encode(pool), mtime=0))
