"""Musical keys let the game play notes that fit the music."""

from typing import NamedTuple

# Pentatonic, so that a run of notes sits well on whichever chord the music has reached.
MAJOR, MINOR = (0, 2, 4, 7, 9), (0, 3, 5, 7, 10)


class Key(NamedTuple):
    tonic: int  # semitones above C, or below it
    scale: tuple[int, ...]

    @property
    def signature(self) -> int:
        """This is the smallest shift, in semitones, that takes C major or A minor to this key."""
        return (self.tonic + 3 * (self.scale == MINOR) + 6) % 12 - 6

    def semitones(self, step: int) -> int:
        """Return how far above C the note is that lies `step` steps up the scale.

        Steps beyond two octaves repeat the second octave, so that a long cascade does not get shrill.
        """
        octave, degree = divmod(step, len(self.scale))
        return self.tonic + self.scale[degree] + 12 * min(octave, 1 if degree else 2)
