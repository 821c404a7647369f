"""Synthesises the sounds. Something that is struck is a few decaying partials and a burst of noise."""

import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from diedie.tower.lattice import Floats

RATE = 32_000
Partial = tuple[float, float, float]  # hertz, loudness, seconds to fade


def struck(partials: Iterable[Partial], seconds: float, rattle: float = 0.0) -> Floats:
    time = np.arange(int(seconds * RATE)) / RATE
    sound = rattle * np.random.default_rng(1).normal(size=len(time)) * np.exp(-time / 0.002)
    for hertz, loudness, fade in partials:
        sound += loudness * np.sin(2 * np.pi * hertz * time) * np.exp(-time / fade)
    shaped: Floats = sound * np.minimum(1, time / 0.0004) * np.minimum(1, (seconds - time) / 0.02)
    return shaped


def mixed(parts: Iterable[tuple[float, Floats]]) -> Floats:
    """Lay sounds over each other, each starting at the second that is given with it."""
    placed = [(int(start * RATE), sound) for start, sound in parts]
    whole = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        whole[start : start + len(sound)] += sound
    return whole


def clack(pitch: float) -> Floats:
    partials = [(420, 0.5, 0.02), (1180, 1.0, 0.013), (2050, 0.6, 0.008), (3400, 0.35, 0.005)]
    return struck([(hertz * pitch, loudness, fade) for hertz, loudness, fade in partials], 0.14, rattle=0.5)


def on_stone() -> Floats:
    """Make the sound of a die on stone, which does not ring: only the die's own hard tick, and some grit."""
    return struck([(140, 0.35, 0.008), (2900, 0.8, 0.005), (4300, 1, 0.004), (6100, 0.6, 0.003)], 0.08, rattle=1.1)


def on_wood() -> Floats:
    """Make the sound of a die on the table, whose board booms a little under its mat."""
    partials = [(132, 0.7, 0.05), (218, 1, 0.04), (365, 0.8, 0.028), (590, 0.5, 0.016), (1180, 0.25, 0.007)]
    return struck(partials, 0.26, rattle=0.12)


def heartbeat() -> Floats:
    """Make a heartbeat, with overtones since a laptop's speakers have no bass."""
    time = np.arange(int(0.25 * RATE)) / RATE
    turns = 2 * np.pi * (58 * time + 1.1 * (1 - np.exp(-time / 0.03)))
    shape = np.minimum(1, time / 0.008) * np.exp(-time / 0.05) * (1 - time / 0.25)
    beat = (np.sin(turns) + 0.5 * np.sin(2 * turns) + 0.25 * np.sin(3 * turns)) * shape
    return mixed((start, beat * loudness) for start, loudness in ((0, 0.8), (0.17, 0.55), (0.56, 1), (0.73, 0.7)))


def chime(semitones: int, seconds: float = 0.9) -> Floats:
    """Make the note of a struck wooden bar, so many semitones above middle C."""
    hertz = 261.63 * 2 ** (semitones / 12)
    return struck([(hertz, 1, seconds / 4), (hertz * 4, 0.25, seconds / 14), (hertz * 9.2, 0.05, 0.02)], seconds)


def tune(semitones: Iterable[int], apart: float, seconds: float = 0.9) -> Floats:
    return mixed((place * apart, chime(note, seconds)) for place, note in enumerate(semitones))


def creak() -> Floats:
    """Make the creak of wood as it sticks and slips: a run of tiny knocks, quickening and slowing."""
    rng, knocks, time = np.random.default_rng(3), [], 0.0
    while time < 0.7:
        swell = np.sin(np.pi * time / 0.7)
        knock = struck([(310 + 120 * time, 1, 0.008), (740 + 260 * time, 0.7, 0.005), (1500, 0.2, 0.003)], 0.05)
        knocks.append((time, knock * (0.2 + swell) * rng.uniform(0.6, 1)))
        time += rng.uniform(0.85, 1.15) / (28 + 75 * swell**2)
    return mixed(knocks)


def crash() -> Floats:
    rng = np.random.default_rng(4)
    thud = struck([(62, 2.2, 0.12), (97, 1.4, 0.08), (180, 0.8, 0.05)], 0.6, rattle=1)
    return mixed([(0, thud), *((t, clack(rng.uniform(0.7, 1.4)) * (1 - t)) for t in rng.uniform(0, 0.7, 16) ** 2)])


def clink(hertz: float, seconds: float) -> Floats:
    return struck(
        [(hertz, 1, seconds / 5), (hertz * 2.32, 0.5, seconds / 8), (hertz * 3.1, 0.2, seconds / 12)], seconds
    )


def shatter() -> Floats:
    rng = np.random.default_rng(5)
    crack = struck([(1900, 1, 0.03), (3100, 0.8, 0.02)], 0.3, rattle=3)
    return mixed(
        [(0, crack), *((t, clink(rng.uniform(1800, 4800), 0.3) * (0.7 - t / 2)) for t in rng.uniform(0, 1, 28) ** 2)]
    )


def coin_shower() -> Floats:
    """Make the sound of a bright chord, and of coins that pour down after it."""
    rng = np.random.default_rng(7)
    notes = rng.choice([12, 16, 19, 21, 24], 22)
    coins = zip(rng.uniform(0.08, 0.9, len(notes)), 1046.5 * 2 ** (notes / 12), strict=True)
    return mixed(
        [(0, tune([7, 12, 16, 19, 24], 0.035, 1.2)), *((t, clink(hertz, 0.25) * (1 - t)) for t, hertz in coins)]
    )


def drips() -> Floats:
    """Make the sound of falling drops. Each one's note rises as its bubble closes."""
    time = np.arange(int(0.12 * RATE)) / RATE
    shape = np.minimum(1, time / 0.002) * np.exp(-time / 0.025) * (1 - time / 0.12)
    drops = ((0, 620), (0.11, 880), (0.19, 540), (0.33, 760), (0.5, 980))
    return mixed((start, np.sin(2 * np.pi * hertz * (time + 5 * time**2)) * shape) for start, hertz in drops)


def air(pitch: float, seconds: float) -> Floats:
    """Make a swell of noise that is centred on `pitch`, in hertz."""
    count = int(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = np.exp(-(np.log((hertz + 1) / pitch) ** 2) / 0.4)
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(6).normal(size=count)) * band, count)
    swelling: Floats = noise * np.sin(np.pi * np.linspace(0, 1, count) ** 0.7) ** 2
    return swelling


def sounds() -> dict[str, tuple[Floats, float]]:
    """Return every sound by name, with the peak level that it is to be written at."""
    dull = struck([(150, 1, 0.035), (233, 0.5, 0.02)], 0.15)
    return {
        "click": (clack(1.0), 0.7),
        "clatter": (mixed([(0, clack(0.8)), (0.045, clack(1.15) * 0.5)]), 0.6),
        "stone": (on_stone(), 0.6),
        "wood": (on_wood(), 0.6),
        "ice": (mixed([(0, on_stone() * 0.5), (0, clink(2350, 0.22))]), 0.45),
        "pick": (mixed([(0, air(2600, 0.09) * 1.2), (0.05, clack(1.5))]), 0.3),
        "heartbeat": (heartbeat(), 0.6),
        "escape": (mixed([(0, air(1100, 0.6) * 1.6), (0.05, tune([14, 19, 28], 0.09, 1.1))]), 0.4),
        "roll": (mixed((0.5 * t**0.7, clack(1.4 - t % 0.13 * 5) * (1 - t / 2)) for t in np.linspace(0, 1, 11)), 0.55),
        "note": (chime(12, 0.7), 0.3),
        "coin": (struck([(523.25, 1, 0.06), (1046.5, 0.6, 0.04), (2637, 0.3, 0.02)], 0.26, rattle=0.15), 0.26),
        "add": (mixed([(0, chime(12, 0.35)), (0.03, clink(1046.5, 0.35) * 0.5)]), 0.34),
        "multiply": (mixed([(0, tune([0, 7, 12], 0.025, 0.55)), (0.05, clink(1046.5, 0.55) * 0.7)]), 0.46),
        "big-turn": (coin_shower(), 0.55),
        "tap": (struck([(760, 1, 0.012), (1650, 0.3, 0.006)], 0.08), 0.3),
        "refuse": (mixed([(0, dull), (0.09, dull * 0.7)]), 0.55),
        "undo": (tune([19, 12], 0.05, 0.25), 0.25),
        "hint": (tune([24, 31], 0.07, 0.6), 0.25),
        "creak": (creak(), 0.5),
        "crash": (crash(), 0.85),
        "shatter": (shatter(), 0.7),
        "gem": (
            mixed((0.06 * place, clink(1047 * 2 ** (note / 12), 0.7)) for place, note in enumerate((0, 4, 7, 12))),
            0.35,
        ),
        "thaw": (drips(), 0.4),
        "gust": (air(520, 1.5), 0.4),
        "lose": (tune([4, 0, -3, -8], 0.17), 0.45),
        "win": (
            mixed([(0, tune([0, 4, 7, 12, 16, 19], 0.09) * 0.8), (0.6, tune([0, 12, 19, 24, 28], 0.012, 2.2))]),
            0.6,
        ),
    }


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, (sound, peak) in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())
