"""Turns one player's notes into a MIDI file."""

from collections.abc import Iterator, Sequence

import numpy as np
from mido import Message, MetaMessage, MidiFile

from models.scores.notation import Part
from models.scores.performance import Played

_TICKS = 500  # a beat, which at MIDI's usual tempo makes a tick a millisecond
_PAN, _EXPRESSION, _REVERB = 10, 11, 91
_DRUM_CHANNEL = 9


def midi_file(part: Part, notes: Sequence[Played], seconds: float) -> MidiFile:
    file, channel, before = MidiFile(type=0, ticks_per_beat=_TICKS), _DRUM_CHANNEL if part.is_drums else 0, 0
    track = file.add_track()
    for time, message in sorted(_timed_messages(part, notes), key=lambda timed: timed[0]):
        tick = max(0, round(time * 1000))
        track.append(message.copy(channel=channel, time=tick - before))
        before = tick
    track.append(MetaMessage("end_of_track", time=round(seconds * 1000) - before))
    return file


def _timed_messages(part: Part, notes: Sequence[Played]) -> Iterator[tuple[float, Message]]:
    yield 0, Message("program_change", program=part.program)
    yield 0, Message("control_change", control=_PAN, value=round(64 + 63 * part.pan))
    yield 0, Message("control_change", control=_REVERB, value=90)
    for note in notes:
        yield note.start, Message("note_on", note=note.pitch, velocity=note.velocity)
        yield note.end, Message("note_off", note=note.pitch, velocity=0)
    if part.is_sustained:
        times = np.arange(0, notes[-1].end, 0.03).tolist()
        for time, level in zip(times, _expression_levels(notes, times), strict=True):
            yield time, Message("control_change", control=_EXPRESSION, value=level)


def _expression_levels(notes: Sequence[Played], times: Sequence[float]) -> list[int]:
    """Return the volume at each time, so that a long note swells and then tapers."""
    levels = np.full(len(times), 108.0)
    for note in notes:
        share = (np.array(times) - note.start) / (note.end - note.start)
        depth, within = min(1.0, (note.end - note.start) / 1.6), (share >= 0) & (share < 1.3)
        levels[within] = 108 + depth * np.interp(share[within], (0, 0.35, 1), (-4, 10, -20))
    smooth = np.convolve(np.pad(levels, 2, mode="edge"), np.full(5, 0.2), mode="valid")
    return [round(level) for level in smooth.tolist()]
