"""Draws a level, or a record's last position, as a PNG."""

from contextlib import closing
from io import BytesIO
from pathlib import Path

from diedie import files
from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.record import Record
from diedie.tower.level import Level
from diedie.tower.rules import new_game
from diedie.ui.export.offscreen import OffscreenStage, PixelSize
from diedie.ui.export.records import animation_of


def save_png(subject: Level | Record | BoardRecord, path: Path, size: PixelSize = (1280, 960)) -> None:
    record = Record(subject, "", (), new_game(subject, "").outcome) if isinstance(subject, Level) else subject
    data = BytesIO()
    with closing(OffscreenStage(size)) as offscreen:
        animation = animation_of(record, offscreen, is_animated=False)
        offscreen.picture(animation.last_position()).save(data, "PNG")
    files.write_whole(path, data.getvalue())
