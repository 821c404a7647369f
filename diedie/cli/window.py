"""The commands `play` and `edit` open the window. They import Ursina only when it is needed."""

import os
from pathlib import Path
from typing import Annotated

import typer

from diedie import files
from diedie.campaign.catalogue import all_levels, read_draft
from diedie.campaign.course import find_course
from diedie.cli.output import LEVEL_HELP
from diedie.errors import BadInput
from diedie.high_roller.record import HIGH_ROLLER
from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.record import Record


def menu(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        from diedie.ui.app import launch

        launch.menu()


def play(
    name: Annotated[str | None, typer.Argument(metavar="LEVEL", help=LEVEL_HELP, show_default=False)] = None,
    seed: Annotated[str | None, typer.Option(metavar="S", help="Any text; by default, a new one.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the last unfinished game.")] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game's record here.")] = None,
) -> None:
    """Open a level in the window, or start a run with `high-roller`."""
    from diedie.ui.app import launch

    if resume and (name is not None or seed is not None):
        raise BadInput("--resume goes on with the last game, so it takes no LEVEL and no --seed")
    if resume:
        launch.resume(record)
    elif name is None:
        raise BadInput("name a LEVEL (`diedie levels` lists them), or give --resume")
    elif name == HIGH_ROLLER:
        launch.start_run(None if seed is None else files.as_text(seed), record)
    else:
        launch.play(find_course(name), None if seed is None else files.as_text(seed), record)


def edit(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A level file, new or not, or a level's id.", show_default=False),
    ] = None,
) -> None:
    """Open the level editor."""
    from diedie.ui.app import launch

    launch.edit(None if name is None else _editable(name))


def _editable(name: str) -> Path:
    """Find the file to edit, and refuse one that could not be opened or saved before there is a window."""
    path = next((each.path for each in all_levels() if each.id == name), Path(name))
    if os.path.lexists(path):
        read_draft(path)
    else:
        files.check_writable(path)
    return path


def watch(record: Record | BoardRecord) -> None:
    from diedie.ui.app import launch

    launch.watch(record)
