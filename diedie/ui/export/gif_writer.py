"""A looping GIF, packed as its frames arrive. Each frame holds only what has changed."""

import struct

import numpy as np
from PIL import GifImagePlugin, Image

from diedie.ui.export.gif_palette import CLEAR, GifPalette, Pixels

_UNSEEN = 3  # of 255: a pixel that changes no more than this is left as it is
_LOOP = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


class GifWriter:
    """The frames so far, and how many bytes they take."""

    def __init__(self, size: tuple[int, int], palette: GifPalette) -> None:
        self._palette = palette
        self._head = b"GIF89a" + struct.pack("<HHBBB", *size, 0xF7, 0, 0) + palette.colours.tobytes() + bytes(3) + _LOOP
        self._frames: list[bytes] = []
        self._seconds: list[float] = []
        self._shown = np.full((size[1], size[0], 3), -255, dtype=np.int16)
        self.length = len(self._head) + 1  # in bytes
        # At worst a pixel takes a code of 12 bits, and the blocks that hold the codes add a little.
        self.longest_frame = round(size[0] * size[1] * 1.52) + 64

    def add(self, picture: Pixels, seconds: float) -> None:
        change = np.abs(picture - self._shown)
        rows, columns = np.nonzero(change[..., 0] | change[..., 1] | change[..., 2] > _UNSEEN)
        if not len(rows):
            self.hold(seconds)
            return
        pixels = self._shown[rows, columns] = picture[rows, columns]
        top, left = int(rows.min()), int(columns.min())
        patch = np.full((rows.max() - top + 1, columns.max() - left + 1), CLEAR, dtype=np.uint8)
        patch[rows - top, columns - left] = self._palette.matched(pixels, rows, columns)
        self._frames.append(b"".join(GifImagePlugin.getdata(Image.fromarray(patch), (left, top))))
        self._seconds.append(seconds)
        self.length += len(_timing(seconds)) + len(self._frames[-1])

    def hold(self, seconds: float) -> None:
        self._seconds[-1] += seconds

    def packed(self) -> bytes:
        frames = (_timing(seconds) + frame for seconds, frame in zip(self._seconds, self._frames, strict=True))
        return self._head + b"".join(frames) + b";"


def _timing(seconds: float) -> bytes:
    """Its flags say that the frame stays under the next one, and that one colour is clear."""
    return struct.pack("<3sBHBx", b"!\xf9\x04", 0b101, round(100 * seconds), CLEAR)
