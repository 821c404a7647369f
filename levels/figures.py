"""Reads and writes the measured figures of the shipped levels and puzzles, and makes the docs' tables from them."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from diedie.campaign.catalogue import WORLDS, campaign, puzzles

_HERE = Path(__file__).resolve().parent
LEVEL_FIGURES, PUZZLE_FIGURES = _HERE / "level-figures.csv", _HERE / "puzzle-figures.csv"
LEVELS_PAGE, PUZZLES_PAGE = _HERE.parent / "docs" / "levels.md", _HERE.parent / "docs" / "puzzles.md"
_MARK = "<!-- Everything below this line is written from levels/"


class LevelFigures(msgspec.Struct, frozen=True):
    """Holds one level's calibration. Each player's wins are out of 100 games."""

    id: str
    first_turn_risk: float
    climber_wins: int
    rote_wins: int
    expert_wins: int
    par: int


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


def level_tables() -> str:
    """Return the end of docs/levels.md, which has a table for each world."""
    figures, lines = read_figures(LEVEL_FIGURES, LevelFigures), [f"{_MARK}{LEVEL_FIGURES.name}. -->"]
    for world in WORLDS:
        lines += [
            f"\n## {world.title}\n\n{world.idea}.\n",
            "| Level | Id | First-turn risk | Climber wins | Rote wins | Expert wins | Par |",
            "|---|---|--:|--:|--:|--:|--:|",
        ]
        lines += [
            f"| {listing.title} | `{row.id}` | {row.first_turn_risk:.1%} "
            f"| {row.climber_wins} | {row.rote_wins} | {row.expert_wins} | {row.par} |"
            for listing in campaign()
            if listing.world == world and (row := figures.get(listing.id))
        ]
    return "\n".join(lines) + "\n"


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
    write_tables(LEVELS_PAGE, level_tables())
    write_tables(PUZZLES_PAGE, puzzle_table())
