"""One player's notes as a standard MIDI file."""

import struct
from collections.abc import Iterator, Sequence

import numpy as np

from models.scores.notation import Part
from models.scores.performance import Played

_TICKS = 500  # a beat, which at MIDI's usual tempo makes a tick a millisecond
_PAN, _EXPRESSION, _REVERB = 10, 11, 91


def midi_file(part: Part, notes: Sequence[Played], seconds: float) -> bytes:
    channel, track, before = 9 if part.is_drums else 0, bytearray(), 0
    for time, (status, *values) in sorted(_events(part, notes), key=lambda event: event[0]):
        tick = max(0, round(time * 1000))
        track += _variable_length(tick - before) + bytes([status | channel, *values])
        before = tick
    track += _variable_length(round(seconds * 1000) - before) + b"\xff\x2f\x00"
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, _TICKS, b"MTrk", len(track)) + track


def _events(part: Part, notes: Sequence[Played]) -> Iterator[tuple[float, tuple[int, ...]]]:
    yield 0, (0xC0, part.program)
    yield 0, (0xB0, _PAN, round(64 + 63 * part.pan))
    yield 0, (0xB0, _REVERB, 90)
    for note in notes:
        yield note.start, (0x90, note.pitch, note.velocity)
        yield note.end, (0x80, note.pitch, 0)
    if part.is_sustained:
        times = np.arange(0, notes[-1].end, 0.03)
        for time, level in zip(times.tolist(), _breath(notes, times.tolist()), strict=True):
            yield time, (0xB0, _EXPRESSION, level)


def _breath(notes: Sequence[Played], times: Sequence[float]) -> list[int]:
    """A long note swells and then tapers, as a player's would."""
    levels = np.full(len(times), 108.0)
    for note in notes:
        share = (np.array(times) - note.start) / (note.end - note.start)
        depth, within = min(1.0, (note.end - note.start) / 1.6), (share >= 0) & (share < 1.3)
        levels[within] = 108 + depth * np.interp(share[within], (0, 0.35, 1), (-4, 10, -20))
    smooth = np.convolve(np.pad(levels, 2, mode="edge"), np.full(5, 0.2), mode="valid")
    return [round(level) for level in smooth.tolist()]


def _variable_length(number: int) -> bytes:
    sevens = [number >> shift & 0x7F for shift in range(0, max(1, number.bit_length()), 7)]
    return bytes([*(0x80 | seven for seven in reversed(sevens[1:])), sevens[0]])
