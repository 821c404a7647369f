"""The command `puzzles` lists the trainer's pool, and can write it out as level files."""

from pathlib import Path
from typing import Annotated

import typer

from diedie import files
from diedie.cli.output import AsJson, print_json, print_table, remark
from diedie.tower.formats.level_writer import level_to_toml


def puzzles(
    export: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each puzzle there as ID.toml.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the puzzles of the trainer."""
    from diedie.campaign.pool import pool  # here, since every start of the game imports every command

    if export:
        files.make_folder(export)
        for puzzle in pool().values():
            files.write_whole(export / f"{puzzle.id}.toml", level_to_toml(puzzle.level).encode())
        remark(f"Wrote {len(pool()):,} puzzles to {export}.")
    if as_json:
        print_json([{"id": each.id, "rating": each.rating, "themes": each.themes} for each in pool().values()])
    elif not export:
        rows = [(each.id, ", ".join(each.themes), str(each.rating)) for each in pool().values()]
        print_table(("Id", "Themes", "Rating"), rows, numbers_from=2)
