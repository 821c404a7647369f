"""Turns chords into a bass and three upper voices, by the classical rules of voice leading."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from models.scores.notation import Chord, Note

_BASS, _UPPER = range(38, 53), range(53, 72)
_BASS_HOME, _UPPER_HOME = 45, 61


class Voicing(NamedTuple):
    chord: Chord
    pitches: tuple[int, ...]  # the bass first


def voiced(chords: Sequence[Chord], tunes: Sequence[Note]) -> list[Voicing]:
    """Choose the voicings that move most smoothly through the chords and keep clear of the tunes."""
    paths: list[tuple[float, list[Voicing]]] = [(0.0, [])]
    for chord in chords:
        ways = []
        for voicing in _voicings(chord):
            cost, path = min((so_far + (_motion(way[-1], voicing) if way else 0), way) for so_far, way in paths)
            ways.append((cost + _awkwardness(voicing, tunes), [*path, voicing]))
        paths = ways
    return min(paths)[1]


def has_parallels(before: Voicing, after: Voicing) -> bool:
    """Say whether two voices move together in fifths or octaves."""
    return any(
        low != next_low and next_low - low == next_high - high and (high - low) % 12 in (0, 7)
        for (low, next_low), (high, next_high) in combinations(zip(before.pitches, after.pitches, strict=True), 2)
    )


def _voicings(chord: Chord) -> Iterator[Voicing]:
    basses = [pitch for pitch in _BASS if pitch % 12 == chord.bass]
    uppers = combinations([pitch for pitch in _UPPER if pitch % 12 in chord.tones], 3)
    for bass, upper in product(basses, uppers):
        tones = [pitch % 12 for pitch in (bass, *upper)]
        # Every tone is there, the third only once, and no neighbours are a semitone or over a sixth apart.
        is_whole = set(tones) >= set(chord.tones) and tones.count(chord.tones[1]) == 1
        if is_whole and all(2 <= high - low <= 9 for low, high in (upper[:2], upper[1:])):
            yield Voicing(chord, (bass, *upper))


def _motion(before: Voicing, after: Voicing) -> float:
    bass, *upper = (abs(a - b) for a, b in zip(before.pitches, after.pitches, strict=True))
    return bass * (0.6 if bass <= 7 else 1.5) + sum(upper) + 100 * has_parallels(before, after)


def _awkwardness(voicing: Voicing, tunes: Sequence[Note]) -> float:
    chord, (bass, *upper) = voicing
    cost = 0.1 * abs(bass - _BASS_HOME) + 0.5 * abs(sum(upper) / 3 - _UPPER_HOME) + 4 * (upper[0] - bass < 5)
    for note in tunes:
        together = min(note.start + note.length, chord.start + chord.length) - max(note.start, chord.start)
        if together > 0:
            cost += 30 * together / chord.length * sum(abs(note.pitch - pitch) == 1 for pitch in upper)
    return cost
