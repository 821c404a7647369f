"""The command `picture` draws a level or a record into a file."""

import os
import re
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from diedie import files
from diedie.campaign.catalogue import RECORD_MEGABYTES, all_levels, read_any_record
from diedie.campaign.course import find_course
from diedie.cli.output import progress_bar, say
from diedie.errors import BadInput, blaming
from diedie.high_roller.record import RunRecord
from diedie.match.record import Record as BoardRecord
from diedie.match.replay import result_of
from diedie.tower.formats.record import Record, replay
from diedie.tower.level import Level
from diedie.words import shortened

_LEAST_SIDE = 120
_MOST_SIDE = {".png": 2048, ".gif": 1280}  # two frames of any GIF must fit its limit
_USUAL_SIZE = {".png": (1280, 960), ".gif": (640, 480)}


def picture(
    name: Annotated[str, typer.Argument(metavar="LEVEL|RECORD", help="A level's id or path, or a record's path.")],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A .png, or for a record a .gif.")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="By default 1280x960, or 640x480 for a GIF.")] = None,
) -> None:
    """Draw a level or a record as a PNG, or a record as a GIF, without a window."""
    suffix = out.name[-4:].lower()
    if suffix not in _USUAL_SIZE:
        raise BadInput(f"{out}: a picture's name must end in .png or .gif")
    pixels = _USUAL_SIZE[suffix] if size is None else _size(size, suffix)
    files.check_writable(out)
    subject = _checked_record(Path(name)) if _is_record(name) else find_course(name).level
    from diedie.ui.engine.display import turn_off_audio

    turn_off_audio()
    if suffix == ".png":
        from diedie.ui.export.png import save_png

        save_png(subject, out, pixels)
    elif isinstance(subject, Level):
        raise BadInput(f"{name}: a GIF needs a record, and this is a level; draw it as a .png")
    else:
        from diedie.ui.export.gif import save_gif

        with progress_bar() as bar:
            task = bar.add_task("Drawing", total=100)
            for share in save_gif(subject, out, pixels):
                bar.update(task, completed=round(100 * share))
    say(f"Saved {out}")


def _size(text: str, suffix: str) -> tuple[int, int]:
    found, most = re.fullmatch(r"\s*(\d{1,9})\s*[x\u00d7]\s*(\d{1,9})\s*", text.lower()), _MOST_SIDE[suffix]
    if not found or not all(_LEAST_SIDE <= int(side) <= most for side in found.groups()):
        raise BadInput(
            f"--size is '{shortened(text, 40)}'; it must be like 800x600, "
            f"with each side from {_LEAST_SIDE} to {most} for a {suffix}"
        )
    return int(found[1]), int(found[2])


def _is_record(name: str) -> bool:
    """Tell a record from a level.

    `play --record` takes any name, so the contents decide: no level file can begin with a brace.
    """
    if name.lower().endswith(".json"):
        return True
    if os.path.isfile(name) and all(each.id != name for each in all_levels()):  # noqa: PTH113 - never raises
        with suppress(BadInput):
            return files.read_text(Path(name), RECORD_MEGABYTES).lstrip().startswith("{")
    return False


def _checked_record(path: Path) -> Record | BoardRecord:
    record = read_any_record(path)
    with blaming(path):
        if isinstance(record, RunRecord):
            raise BadInput("a run of High Roller cannot be drawn; `diedie replay` checks it")
        if isinstance(record, Record):
            deque(replay(record), maxlen=0)
        else:
            result_of(record)
    return record
