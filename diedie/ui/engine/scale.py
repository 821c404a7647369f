"""Musical keys, for the notes that the game plays over its music."""

from typing import NamedTuple

# Pentatonic, so that a run of notes sits well on whichever chord the music has reached.
MAJOR, MINOR = (0, 2, 4, 7, 9), (0, 3, 5, 7, 10)


class Key(NamedTuple):
    tonic: int  # semitones above C, or below it
    scale: tuple[int, ...]

    @property
    def signature(self) -> int:
        """The shortest way, in semitones, from C major or A minor to this key."""
        return (self.tonic + 3 * (self.scale == MINOR) + 6) % 12 - 6

    def semitones(self, step: int) -> int:
        """Above C, so many steps up the scale. Past two octaves it goes round the second again, rather than shriek."""
        octave, degree = divmod(step, len(self.scale))
        return self.tonic + self.scale[degree] + 12 * min(octave, 1 if degree else 2)
