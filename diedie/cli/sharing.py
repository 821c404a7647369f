"""The commands `share` and `import` pass levels from player to player."""

import os
from typing import Annotated

import typer

from diedie.campaign.course import find_course
from diedie.campaign.imports import import_level
from diedie.cli.output import AsJson, LevelName, print_json, remark, say
from diedie.errors import BadInput
from diedie.sentences import tell_fault
from diedie.tower.editing.faults import first_fault
from diedie.tower.formats.share_code import level_to_code
from diedie.tower.level import Level


def share(name: LevelName, as_json: AsJson = False) -> None:
    """Print a level as a one-line code."""
    level = find_course(name).level
    code = level_to_code(level)
    _warn_of(level)
    if as_json:
        print_json({"code": code})
    else:
        say(code)


def import_(
    words: Annotated[list[str], typer.Argument(metavar="CODE|FILE", show_default=False)],
    as_json: AsJson = False,
) -> None:
    """Add a level to My Levels, from a code, a file that holds one, or a level file."""
    # The shell splits a code that has picked up spaces.
    if len(words) > 1 and any(map(os.path.isfile, words)):
        raise BadInput("import takes one FILE at a time")
    listing, is_new = import_level(" ".join(words))
    _warn_of(listing.level)
    if as_json:
        print_json({"id": listing.id, "path": str(listing.path)})
    else:
        news = "is now in My Levels" if is_new else "was in My Levels already"
        say(f'"{listing.title}" {news}, as {listing.id}: {listing.path}')


def _warn_of(level: Level) -> None:
    if fault := first_fault(level):
        remark(f"warning: {tell_fault(fault)}")
