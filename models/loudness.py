"""How loud a recording sounds, after ITU-R BS.1770."""

import numpy as np

from diedie.tower.lattice import Floats


def momentary(samples: Floats, rate: int) -> Floats:
    """The weighted power of each 0.4 seconds of (sample, channel)."""
    size = round(0.4 * rate)
    blocks = samples[: len(samples) // size * size].reshape(-1, size, samples.shape[1])
    squared = np.fft.rfftfreq(size, 1 / rate) ** 2
    # The standard's two filters, near enough: deep bass counts for little, and treble for 4 dB more.
    weights = (squared / (squared + 38**2)) ** 2 * (1 + 1.51 * squared**2 / (squared**2 + 1680.0**4))
    powers: Floats = 2 * (np.abs(np.fft.rfft(blocks, axis=1)) ** 2).sum(axis=2) @ weights / size**2
    return powers


def lufs(powers: Floats) -> float:
    """Of those powers, leaving out the silences."""
    heard = powers[powers > 1e-7]
    return float(10 * np.log10(heard[heard > heard.mean() / 10].mean()) - 0.691)
