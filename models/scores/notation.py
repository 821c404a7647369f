"""Defines how a score is written. Bars are parted by `|`, and lengths are counted in beats.

A tune is notes such as `F#4:1.5`, where C4 is middle C, `-` is a rest, and a note with no length has that of the last.
Harmony is chords such as `Bbmaj7` or `C/E`, which share their bar equally; `.` holds the last one.
A figure is one bar of accompaniment, in equal steps, played on whatever chords pass: `B` is the bass, `F` its fifth
(or the bass of a new chord), `1`, `2` and `3` the upper voices from the lowest, `4` the lowest again an octave up, and
`.` lets everything ring on. Letters written together sound together. For a drum kit, `s` is a swish and `t` a tap.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from diedie.ui.engine.music import Track

_NAME = "[A-G][#b]?"
_LETTERS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}


class Part(NamedTuple):
    """Describes one player's instrument, and its place in the mix."""

    program: int  # of General MIDI, from 0
    decibels: float  # while it plays, against the other parts
    pan: float = 0.0  # from -1 for left to 1
    is_sustained: bool = False  # blown or bowed, so that a note can swell
    is_drums: bool = False


class Tune(NamedTuple):
    notes: str


class Figure(NamedTuple):
    steps: str


class Section(NamedTuple):
    harmony: str
    lines: Mapping[Part, Tune | Figure]
    force: float = 1.0


@dataclass(frozen=True)
class Score:
    track: Track
    beats: int  # in a bar
    tempo: float  # beats a minute
    stresses: tuple[int, ...]  # the beats that are leant on, from 0
    sections: tuple[Section, ...]
    swing: float = 0.5  # how far through a beat its second half begins
    rubato: float = 1.0  # how freely the phrases take their time


class Note(NamedTuple):
    start: float
    length: float
    pitch: int  # as in MIDI


class Chord(NamedTuple):
    """Holds a chord and when it sounds. Its tones are semitones above C, with the root first."""

    start: float
    length: float
    tones: tuple[int, ...]
    bass: int


def read_tune(tune: Tune, beats: int) -> Iterator[Note]:
    length = 1.0
    for number, bar in enumerate(tune.notes.split("|")):
        start = float(number * beats)
        for word in bar.split():
            name, _, written = word.partition(":")
            length = float(written or length)
            if name != "-":
                yield Note(start, length, _semitones(name[:-1]) + 12 * (int(name[-1]) + 1))
            start += length
        if start != (number + 1) * beats:
            raise ValueError(f"this bar does not have {beats} beats: {bar.strip()}")


def read_harmony(harmony: str, beats: int) -> list[Chord]:
    chords: list[Chord] = []
    for number, bar in enumerate(harmony.split("|")):
        length = beats / len(bar.split())
        for place, word in enumerate(bar.split()):
            if word == ".":
                chords[-1] = chords[-1]._replace(length=chords[-1].length + length)
            elif (found := re.fullmatch(f"({_NAME})([^/]*)(?:/({_NAME}))?", word)) and found[2] in _QUALITIES:
                tones = tuple((_semitones(found[1]) + step) % 12 for step in _QUALITIES[found[2]])
                bass = _semitones(found[3] or found[1]) % 12
                chords.append(Chord(number * beats + place * length, length, tones, bass))
            else:
                raise ValueError(f"this is no chord: {word}")
    return chords


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]
