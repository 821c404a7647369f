"""A record as a GIF."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from diedie import files
from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.record import Record
from diedie.ui.export.animation import FRAME, GameAnimation
from diedie.ui.export.board_animation import BoardAnimation
from diedie.ui.export.gif_palette import GifPalette
from diedie.ui.export.gif_writer import GifWriter
from diedie.ui.export.offscreen import OffscreenStage, PixelSize
from diedie.ui.export.tower_animation import TowerAnimation

_OPENING, _CLOSING = 0.6, 1.5  # seconds for which the first and last frames are held


def save_gif(
    record: Record | BoardRecord, path: Path, size: PixelSize = (640, 480), most_bytes: int = 7_900_000
) -> Iterator[float]:
    """Yields the share done, and has written the file when it ends. `most_bytes` must have room for two frames."""
    files.check_writable(path)
    with closing(OffscreenStage(size)) as offscreen:
        animation: GameAnimation = (
            TowerAnimation(offscreen, record, is_animated=True)
            if isinstance(record, Record)
            else BoardAnimation(offscreen, record)
        )
        writer = GifWriter(
            size, GifPalette(np.asarray(offscreen.picture(caption)) for caption in animation.sample_frames())
        )
        moments = animation.frames()
        share, caption = next(moments)
        writer.add(np.asarray(offscreen.picture(caption)), _OPENING)
        spent, spare = writer.length, most_bytes - writer.length - 2 * writer.longest_frame
        for share, caption in moments:
            # Frames are dropped while the file is ahead of its allowance, which leaves room for this one and the last.
            if writer.length - spent <= spare * share:
                writer.add(np.asarray(offscreen.picture(caption)), FRAME)
            else:
                writer.hold(FRAME)
            yield min(share, 0.99)
        writer.add(np.asarray(offscreen.picture(caption)), _CLOSING)
    files.write_whole(path, writer.packed())
    yield 1.0
