"""A level, or a record's last position, as a PNG."""

from contextlib import closing
from io import BytesIO
from pathlib import Path

from diedie import files
from diedie.match.record import Record as BoardRecord
from diedie.tower.level import Level
from diedie.tower.record import Record
from diedie.tower.rules import new_game
from diedie.ui.pictures.board_show import BoardShow
from diedie.ui.pictures.show import Show
from diedie.ui.pictures.studio import Size, Studio
from diedie.ui.pictures.tower_show import TowerShow


def save_png(subject: Level | Record | BoardRecord, path: Path, size: Size = (1280, 960)) -> None:
    record = Record(subject, "", (), new_game(subject, "").outcome) if isinstance(subject, Level) else subject
    data = BytesIO()
    with closing(Studio(size)) as studio:
        show: Show = (
            TowerShow(studio, record, is_filmed=False) if isinstance(record, Record) else BoardShow(studio, record)
        )
        studio.shoot(show.last_position()).save(data, "PNG")
    files.write_whole(path, data.getvalue())
