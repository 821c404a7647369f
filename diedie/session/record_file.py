"""This module keeps up to date the file that `play --record` names."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from diedie import disk, files
from diedie.campaign.catalogue import read_any_record
from diedie.errors import BadInput
from diedie.high_roller.record import RunRecord, run_to_json
from diedie.tower.formats.record import Record, record_to_json
from diedie.words import tr


class RecordFile:
    """The record is rewritten after each change, off the frame. Whatever else the file held is first moved aside."""

    def __init__(self, path: Path | None, tell: Callable[[str], None]) -> None:
        self.trouble = ""  # why it is not up to date
        self._path, self._tell = path, tell
        self._is_ours, self._writer = False, disk.BackgroundWriter()

    def write(self, record: Record | RunRecord) -> None:
        if self._path is None:
            return
        try:
            if not self._is_ours and _would_be_lost(self._path, record):
                aside = files.move_aside(self._path).name
                self._tell(tr("What {name} held before is kept as {aside}.", name=self._path.name, aside=aside))
        except BadInput as error:
            self.trouble = str(error)
            return
        self._is_ours = True
        data = run_to_json(record) if isinstance(record, RunRecord) else record_to_json(record)
        self._writer.start(partial(self._replace, self._path, data))

    def wait(self) -> None:
        """Return once the latest record is on the disk, or `trouble` says why it is not."""
        self._writer.wait()

    def _replace(self, path: Path, data: bytes) -> None:
        try:
            files.write_whole(path, data)
            self.trouble = ""
        except BadInput as error:
            self.trouble = str(error)


def _would_be_lost(path: Path, record: Record | RunRecord) -> bool:
    if not os.path.isfile(path) or files.holds(path, b""):  # noqa: PTH113 - never raises
        return False
    try:
        old = read_any_record(path)
    except BadInput:
        return True
    if isinstance(record, RunRecord):
        return not (isinstance(old, RunRecord) and old.leads_to(record))
    if not isinstance(old, Record):
        return True
    return (old.level, old.seed, old.turns) != (record.level, record.seed, record.turns[: len(old.turns)])
