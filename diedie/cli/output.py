"""The commands share these arguments, and these ways of printing that leave a player's text as text."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from diedie.tower.rules import Move
from diedie.words import printable

LEVEL_HELP = "A level's id, or a level file's path."
LevelName = Annotated[str, typer.Argument(metavar="LEVEL", help=LEVEL_HELP, show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def say(line: str) -> None:
    print(printable(line), flush=True)


def remark(line: str) -> None:
    """Print a line on standard error, apart from the output that a program may be reading."""
    print(printable(line), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))


def move_table(move: Move) -> dict[str, object]:
    """Spell a move for JSON, with a trait only where its die has one."""
    trait = {"trait": str(move.kind.trait)} if move.kind.trait else {}
    return {"colour": move.colour, **trait, "cell": move.cell}


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], numbers_from: int | None = None) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, heading in enumerate(headings):
        is_number = numbers_from is not None and place >= numbers_from
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 400).print(table)


def progress_bar() -> Progress:
    """Make a progress bar on standard error, which shows only in a terminal."""
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # Older versions of Rich print a line even for a bar that is disabled.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=console.quiet)
