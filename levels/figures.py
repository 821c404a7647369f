"""Reads and writes the measured figures of the shipped levels and puzzles, and makes the docs' tables from them."""

import csv
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

import msgspec

from diedie.campaign.catalogue import WORLDS, World, listings_in, puzzles

_HERE = Path(__file__).resolve().parent
PUZZLE_FIGURES = _HERE / "puzzle-figures.csv"
LEVELS_PAGE, PUZZLES_PAGE = _HERE.parent / "docs" / "levels.md", _HERE.parent / "docs" / "puzzles.md"
_MARK = "<!-- Everything below this line is written from levels/"


class LevelFigures(msgspec.Struct, frozen=True):
    """These are one level's published figures, which docs/levels.md explains."""

    id: str
    first_turn_risk: float
    expert_wins: int
    rote_wins: int  # the greedy player's, where there is a target
    halfway_wins: int  # by that player, of the expert's wins
    expert_turns: int  # the median of its wins
    par: int
    expert_pars: int
    hurried_pars: int


class PuzzleFigures(msgspec.Struct, frozen=True):
    id: str
    dice: int
    first_moves: int
    difficulty: float


Row = TypeVar("Row", LevelFigures, PuzzleFigures)


def read_figures(path: Path, kind: type[Row]) -> dict[str, Row]:
    """Return the file's rows by their ids, in the file's order."""
    with path.open(encoding="utf-8", newline="") as file:
        return {row["id"]: msgspec.convert(row, kind, strict=False) for row in csv.DictReader(file)}


def write_figures(path: Path, kind: type[Row], rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([kind.__struct_fields__, *map(msgspec.structs.astuple, rows)])


def figures_of(world: World) -> dict[str, LevelFigures]:
    """Return the rows of those of the world's levels that have been measured."""
    return read_figures(_file_of(world), LevelFigures) if _file_of(world).exists() else {}


def store_figures(world: World, *new_rows: LevelFigures) -> None:
    """Rewrite one world's file and its table in the docs, with these rows in place of their levels' old ones."""
    rows = figures_of(world) | {row.id: row for row in new_rows}
    write_figures(_file_of(world), LevelFigures, (rows[each.id] for each in listings_in(world) if each.id in rows))
    page = with_table(LEVELS_PAGE.read_text(encoding="utf-8"), world, world_table(world, rows))
    LEVELS_PAGE.write_text(page, encoding="utf-8", newline="\n")


def _file_of(world: World) -> Path:
    return _HERE / world.folder / "figures.csv"


def world_table(world: World, rows: Mapping[str, LevelFigures]) -> str:
    lines = [
        f"{world.idea}.\n",
        "| Level | Id | First-turn risk | Expert wins | Rote wins | From halfway | Turns | Par "
        "| Expert at par | Hurried at par |",
        "|---|---|--:|--:|--:|--:|--:|--:|--:|--:|",
    ]
    lines += [
        f"| {listing.title} | `{row.id}` | {row.first_turn_risk:.1%} | {row.expert_wins} | {row.rote_wins} "
        f"| {row.halfway_wins} | {row.expert_turns} | {row.par} | {row.expert_pars} | {row.hurried_pars} |"
        for listing in listings_in(world)
        if (row := rows.get(listing.id))
    ]
    return "\n".join(lines) + "\n"


def with_table(page: str, world: World, table: str) -> str:
    """Put the table in place of all that is under the world's heading."""
    heading = f"\n## {world.title}\n\n"
    before, after = page.split(heading)
    return before + heading + re.sub(r"(?s)\A.*?(?=\n## |\Z)", lambda _: table, after, count=1)


def puzzle_table() -> str:
    """Return the end of docs/puzzles.md."""
    listings = {listing.id: listing for listing in puzzles()}
    lines = [
        f"{_MARK}{PUZZLE_FIGURES.name}. -->\n",
        "| Puzzle | Id | Chapter | Lattice | Dice | First moves | Difficulty |",
        "|---|---|---|---|--:|--:|--:|",
    ]
    for row in read_figures(PUZZLE_FIGURES, PuzzleFigures).values():
        listing = listings[row.id]
        lines.append(
            f"| {listing.title} | `{row.id}` | {listing.world.title} | {listing.level.lattice} "
            f"| {row.dice} | {row.first_moves} | {row.difficulty:.1f} |"
        )
    return "\n".join(lines) + "\n"


def write_tables(page: Path, tables: str) -> None:
    """Replace the page's generated part, and keep the prose above it."""
    prose = page.read_text(encoding="utf-8").partition(_MARK)[0]
    page.write_text(prose + tables, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for measured in filter(figures_of, WORLDS):
        store_figures(measured)
    write_tables(PUZZLES_PAGE, puzzle_table())
