"""A record as a GIF."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from diedie import files
from diedie.match.record import Record as BoardRecord
from diedie.tower.record import Record
from diedie.ui.pictures.board_show import BoardShow
from diedie.ui.pictures.inks import Inks
from diedie.ui.pictures.reel import Reel
from diedie.ui.pictures.show import FRAME, Show
from diedie.ui.pictures.studio import Size, Studio
from diedie.ui.pictures.tower_show import TowerShow

_OPENING, _CLOSING = 0.6, 1.5  # seconds for which the first and last frames are held


def save_gif(
    record: Record | BoardRecord, path: Path, size: Size = (640, 480), most_bytes: int = 7_900_000
) -> Iterator[float]:
    """Yields the share done, and has written the file when it ends. `most_bytes` must have room for two frames."""
    files.check_writable(path)
    with closing(Studio(size)) as studio:
        show: Show = (
            TowerShow(studio, record, is_filmed=True) if isinstance(record, Record) else BoardShow(studio, record)
        )
        reel = Reel(size, Inks(np.asarray(studio.shoot(caption)) for caption in show.rehearse()))
        moments = show.perform()
        share, caption = next(moments)
        reel.add(np.asarray(studio.shoot(caption)), _OPENING)
        spent, spare = reel.length, most_bytes - reel.length - 2 * reel.longest_frame
        for share, caption in moments:
            # Frames are dropped while the file is ahead of its allowance, which leaves room for this one and the last.
            if reel.length - spent <= spare * share:
                reel.add(np.asarray(studio.shoot(caption)), FRAME)
            else:
                reel.hold(FRAME)
            yield min(share, 0.99)
        reel.add(np.asarray(studio.shoot(caption)), _CLOSING)
    files.write_whole(path, reel.packed())
    yield 1.0
