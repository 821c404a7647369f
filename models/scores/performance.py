"""Turns a score into timed notes, as people would play it: phrases swell and ease, and no two notes are alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from models.scores.notation import Figure, Note, Part, Score, Tune, read_harmony, read_tune
from models.scores.voicing import Voicing, voiced

_PHRASE = 4  # bars
_DRUMS = {"s": 40, "t": 38}  # in General MIDI's kit of brushes
_UNEVEN_SECONDS, _ROLL_SECONDS = 0.006, 0.014
_GRID = 12  # points a beat, at which the pace is set


class Played(NamedTuple):
    """Holds one note as it is played, with its start and end in seconds."""

    start: float
    end: float
    pitch: int
    velocity: int


class Performance(NamedTuple):
    parts: dict[Part, list[Played]]
    seconds: float


def perform(score: Score) -> Performance:
    rng, parts, began = np.random.default_rng(0), defaultdict[Part, list[Played]](list), 0.0
    for section in score.sections:
        chords = read_harmony(section.harmony, score.beats)
        bars = section.harmony.count("|") + 1
        lines = section.lines.items()
        tunes = {part: list(read_tune(line, score.beats)) for part, line in lines if isinstance(line, Tune)}
        heard = [note for notes in tunes.values() for note in notes]
        voicings, (beats, seconds) = voiced(chords, heard), _timetable(score, bars)
        for part, line in lines:
            notes = tunes[part] if isinstance(line, Tune) else _accompaniment(line, part, voicings, score.beats, bars)
            middle, together = float(np.mean([note.pitch for note in notes])), 0
            for number, note in enumerate(notes):
                together = together + 1 if number and notes[number - 1].start == note.start else 0
                start, end = began + np.interp([note.start, note.start + note.length], beats, seconds)
                start += 0.02 + rng.normal(0, _UNEVEN_SECONDS) + _ROLL_SECONDS * together
                # A tune is sung: louder as it climbs, and each note held into the next.
                is_tune = isinstance(line, Tune)
                force = section.force * _emphasis(score, note.start) + 0.012 * (note.pitch - middle) * is_tune
                velocity = round((70 if is_tune else 54) * force + rng.normal(0, 2.2))
                parts[part].append(Played(start, end + 0.045, note.pitch, velocity))
        began += seconds[-1]
    return Performance({part: _one_at_a_time(notes) for part, notes in parts.items()}, began)


def _timetable(score: Score, bars: int) -> tuple[list[float], list[float]]:
    """Return a grid of beats, and the second at which each falls.

    A phrase speeds up in its middle and slows at its end, and the last bar slows most of all.
    """
    beats = np.arange(bars * score.beats * _GRID + 1) / _GRID
    bar = beats[:-1] / score.beats
    easing = 0.03 * np.cos(2 * np.pi * bar / _PHRASE) + 0.13 * np.clip(bar - bars + 1, 0, 1)
    swung = np.where(beats[:-1] % 1 < 0.5, score.swing, 1 - score.swing) * 2
    lengths = 60 / score.tempo / _GRID * (1 + score.rubato * easing) * swung
    return beats.tolist(), [0.0, *np.cumsum(lengths).tolist()]


def _emphasis(score: Score, beat: float) -> float:
    within = beat % score.beats
    arch = np.sin(np.pi * (beat / score.beats % _PHRASE / _PHRASE) ** 1.2)
    stress = 0.06 if within == 0 else 0.02 if within in score.stresses else -0.05
    return float(0.92 + 0.15 * arch + stress)


def _accompaniment(figure: Figure, part: Part, voicings: Sequence[Voicing], beats: int, bars: int) -> list[Note]:
    """Play a figure on the chords, letting each note ring until its chord is over.

    A sustained part plays each chord once, and ties the notes that two chords share.
    """
    if not part.is_sustained:
        return list(_struck(figure.steps.split(), voicings, beats, bars))
    notes: list[Note] = []
    for voicing in voicings:
        start, length, *_ = voicing.chord
        for pitch in (_pitch_of(letter, voicing, start) for letter in figure.steps):
            tied = next((each for each in notes if each.pitch == pitch and each.start + each.length == start), None)
            if tied:
                notes[notes.index(tied)] = tied._replace(length=tied.length + length)
            else:
                notes.append(Note(start, length, pitch))
    return notes


def _struck(steps: Sequence[str], voicings: Sequence[Voicing], beats: int, bars: int) -> Iterator[Note]:
    for number, step in enumerate(list(steps) * bars):
        start = number * beats / len(steps)
        voicing = next(each for each in reversed(voicings) if each.chord.start <= start)
        chord, letters = voicing.chord, step.strip(".")
        if "B" in "".join(steps) and chord.start == start and not set(letters) & set("BF"):
            letters = f"B{letters}"
        for letter in letters:
            # The bass gives way to its fifth, which would be mud beside it.
            later = [place for place, each in enumerate(steps) if "F" in each and place > number % len(steps)]
            most = (later[0] - number % len(steps)) * beats / len(steps) if letter == "B" and later else np.inf
            yield Note(start, min(chord.start + chord.length - start, most), _pitch_of(letter, voicing, start))


def _pitch_of(letter: str, voicing: Voicing, start: float) -> int:
    chord, (bass, *upper) = voicing
    if letter in _DRUMS:
        return _DRUMS[letter]
    if letter.isdigit():
        return [*upper, upper[0] + 12][int(letter) - 1]
    if letter == "B" or start == chord.start or chord.bass != chord.tones[0]:
        return bass
    fifth = bass + (chord.tones[2] - bass) % 12
    return fifth if fifth < upper[0] - 2 else fifth - 12


def _one_at_a_time(notes: list[Played]) -> list[Played]:
    """End each note before the next of the same pitch starts, which in MIDI its end would otherwise silence."""
    following: dict[int, float] = {}
    kept = []
    for note in sorted(notes, reverse=True):
        kept.append(note._replace(end=min(note.end, following.get(note.pitch, np.inf) - 0.01)))
        following[note.pitch] = note.start
    return [note for note in reversed(kept) if note.end > note.start]
