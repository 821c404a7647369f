"""The 255 colours that a whole GIF shares, and the nearest of them to each pixel."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from diedie.ui.art import colours
from diedie.ui.toolkit import theme

Pixels = NDArray[np.uint8]

CLEAR = 255  # the number that is no colour, and lets the frame before show through
_KEPT_TRUE = np.array([*colours.DICE.values(), theme.GOLD, theme.CREAM])[:, :3] * 255
_SAMPLES = 30_000
_ROUNDS = 12
_WIDEST_MIX = 26  # a pattern of colours further apart than this would be seen
_BATCH = 16_384
_THRESHOLDS = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


class GifPalette:
    """Fitted to some sample pictures."""

    def __init__(self, pictures: Iterable[Pixels]) -> None:
        self.colours = _fitted(np.vstack([picture.reshape(-1, 3) for picture in pictures]))
        self._known = np.full(2**24, CLEAR, dtype=np.uint8)  # filled as colours are met

    def matched(self, pixels: Pixels, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Pixels:
        """A colour between two of ours gets a pattern of both, which is fixed to the picture and so keeps still."""
        first = self._nearest(pixels)
        near = self.colours[first].astype(np.float32)
        miss = pixels - near
        second = self._nearest((pixels + 2 * miss).clip(0, 255))
        step = self.colours[second] - near
        squared = (step * step).sum(axis=1)
        is_due = (miss * step).sum(axis=1) > squared * _THRESHOLDS[rows % 4, columns % 4]
        return np.where(is_due & (squared < _WIDEST_MIX**2), second, first)

    def _nearest(self, pixels: NDArray[np.generic]) -> Pixels:
        codes = _packed(pixels)
        new = np.unique(codes[self._known[codes] == CLEAR])
        self._known[new] = _nearest_of(self.colours, _unpacked(new))
        found: Pixels = self._known[codes]
        return found


def _fitted(pixels: Pixels) -> Pixels:
    """By k-means, with the weight of common colours cut down: the table would otherwise take the dice's share."""
    codes, counts = np.unique(_packed(pixels), return_counts=True)
    weights, rng = counts**0.6, np.random.default_rng(0)
    samples = _unpacked(rng.choice(codes, _SAMPLES, p=weights / weights.sum()))
    chosen = list(_KEPT_TRUE)
    gaps = ((samples[:, None] - _KEPT_TRUE) ** 2).sum(axis=2).min(axis=1) + 1e-6
    while len(chosen) < CLEAR:
        chosen.append(rng.choice(samples, p=gaps / gaps.sum()))
        gaps = np.minimum(gaps, ((samples - chosen[-1]) ** 2).sum(axis=1) + 1e-6)
    colours = np.array(chosen)
    for _ in range(_ROUNDS):
        owners, sums = _nearest_of(colours, samples), np.zeros_like(colours)
        np.add.at(sums, owners, samples)
        sizes = np.bincount(owners, minlength=CLEAR)[:, None]
        colours = np.where(sizes > 0, sums / np.maximum(sizes, 1), colours)
        colours[: len(_KEPT_TRUE)] = _KEPT_TRUE
    fitted: Pixels = colours.round().astype(np.uint8)
    return fitted


def _nearest_of(colours: NDArray[np.generic], pixels: NDArray[np.float32]) -> NDArray[np.intp]:
    chosen = colours.astype(np.float32)
    batches = np.array_split(pixels, len(pixels) // _BATCH + 1)
    return np.concatenate([((chosen**2).sum(axis=1) / 2 - batch @ chosen.T).argmin(axis=1) for batch in batches])


def _packed(pixels: NDArray[np.generic]) -> NDArray[np.int32]:
    red, green, blue = pixels.astype(np.int32).T
    codes: NDArray[np.int32] = red << 16 | green << 8 | blue
    return codes


def _unpacked(codes: NDArray[np.int32]) -> NDArray[np.float32]:
    return np.stack([codes >> 16, codes >> 8 & 255, codes & 255], axis=1).astype(np.float32)
