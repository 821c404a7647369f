"""Draws a record as a looping GIF."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from io import BytesIO
from itertools import pairwise
from math import ceil
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

from diedie import files
from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.record import Record
from diedie.ui.export.animation import FRAME
from diedie.ui.export.offscreen import OffscreenStage, PixelSize
from diedie.ui.export.records import animation_of

_OPENING, _CLOSING = 0.6, 1.5  # seconds for which the first and last frames are held
_COLOURS = 255  # one more is left for "as in the frame before"


def save_gif(record: Record | BoardRecord, path: Path, size: PixelSize, most_bytes: int = 7_900_000) -> Iterator[float]:
    """Write the GIF, yielding the share that is done. `most_bytes` must have room for two frames."""
    files.check_writable(path)
    frames = []
    with closing(OffscreenStage(size)) as offscreen:
        animation = animation_of(record, offscreen, is_animated=True)
        quantizer = Quantizer(offscreen.picture(caption) for caption in animation.sample_frames())
        for share, caption in animation.frames():
            # Frames wait as PNGs, since Pillow makes its own copy of them all as it writes.
            quantizer.quantize(offscreen.picture(caption)).save(png := BytesIO(), "PNG", compress_level=1)
            frames.append(png.getvalue())
            yield min(share, 0.99)
    step = 1
    while len(gif := _gif_of(frames, step)) > most_bytes and step < len(frames):
        step = ceil(step * len(gif) / most_bytes)
    files.write_whole(path, gif)
    yield 1.0


class Quantizer:
    """Reduces one frame after another to a palette that is fitted to some sample pictures."""

    def __init__(self, samples: Iterable[Image.Image]) -> None:
        sheet = Image.fromarray(np.vstack([np.asarray(each) for each in samples]))
        # Median cut would spend the palette on the table, and lose the dice. K-means stops when so few pixels change.
        self._palette = sheet.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=sheet.width * sheet.height // 200)
        self._last: tuple[Image.Image, Image.Image] | None = None

    def quantize(self, picture: Image.Image) -> Image.Image:
        frame = picture.quantize(palette=self._palette)
        if self._last:
            # Pixels that have not changed keep their dithering, which would otherwise shimmer and swell the file.
            last_picture, last_frame = self._last
            red, green, blue = np.asarray(ImageChops.difference(picture, last_picture)).transpose(2, 0, 1)
            frame.paste(last_frame, mask=Image.fromarray((red | green | blue) == 0))
        self._last = picture, frame
        return frame


def _gif_of(pngs: Sequence[bytes], step: int) -> bytes:
    """Make a GIF of every `step`th frame and the last, which runs as long as all the frames would."""
    kept = [*range(0, len(pngs) - 1, step), len(pngs) - 1]
    seconds = [FRAME * (after - number) for number, after in pairwise(kept)] + [_CLOSING]
    seconds[0] += _OPENING - FRAME
    frames, durations = (Image.open(BytesIO(pngs[number])) for number in kept), [round(1000 * s) for s in seconds]
    next(frames).save(gif := BytesIO(), "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return gif.getvalue()
