"""Weights and Measures is a slow dance in G minor and 2/4, for marimba, bassoon, cor anglais and plucked strings."""

from diedie.ui.art.soundtrack import WEIGHTS_AND_MEASURES
from models.scores.notation import Figure, Part, Score, Section, Tune

_MARIMBA, _CHORDS = Part(12, 0, pan=0.15), Part(12, -6, pan=0.3)
_BASSOON, _COR_ANGLAIS = Part(70, -2, pan=-0.3, is_sustained=True), Part(69, -1, pan=0.2, is_sustained=True)
_PLUCKED, _STRINGS = Part(45, -4.5, pan=-0.15), Part(49, -11, is_sustained=True)

_HARMONY = """
    Gm | D/F# | Gm | D  | Eb    | Cm      | Gm/D    | D  |
    Gm | G7/B | Cm | F7 | Bb Eb | Am7b5/C | Gm/D D7 | Gm
"""
_THEME = Tune("""
    D5:.5 G5 D5 Bb4  | A4:.75 Bb4:.25 A4:1      | Bb4:.5 D5 Bb4 G4        | F#4:.75 G4:.25 A4:1 |
    G4:.5 Bb4 Eb5 D5 | C5:.5 Eb5 G5 Eb5         | D5:.75 C5:.25 Bb4:.5 G4 | A4:1.5 -:.5         |
    D5:.5 G5 D5 Bb4  | F5:.75 Eb5:.25 D5:1      | Eb5:.5 G5 Eb5 C5        | A4:.75 Bb4:.25 C5:1 |
    D5:.5 F5 Eb5 Bb4 | C5:.75 Bb4:.25 A4:.5 Eb5 | D5:.5 Bb4 A4 F#4        | G4:1.5 -:.5
""")
_COUNTER = Tune("""
    Bb3:2 | D4:1 C4 | D4:1 Bb3 | A3:1.5 -:.5  | Bb3:1 G3 | Eb4:1 C4 | Bb3:2    | F#3:.5 A3 D4 - |
    Bb3:2 | B3:1 D4 | Eb4:1 C4 | Eb4:1.5 -:.5 | Bb3:2    | A3:1 C4  | Bb3:1 C4 | Bb3:1.5 -:.5
""")
_MIDDLE_HARMONY = """
    Bb | F/A  | Gm | Dm/F  | Eb | Bb/D | Cm7   | F  |
    Bb | D7/A | Gm | Bb7/F | Eb | Cm   | Dsus4 | D7
"""
_MIDDLE = Tune("""
    D4:2 | C4:1 F4  | Bb3:1.5 C4:.5 | D4:1.5 -:.5 | G3:1 Eb4 | F4:1 Bb3       | Eb4:1 D4:.5 C4 | A3:1.5 -:.5  |
    D4:2 | C4:1 F#4 | G4:1.5 F4:.5  | D4:1.5 -:.5 | G4:1 Bb3 | C4:.5 D4 Eb4:1 | D4:2           | C4:1 A3:.5 -
""")
_TIPTOE, _TICKING = Figure("B 23 F 23"), Figure("1 3 2 3 4 3 2 3")

SCORE = Score(
    WEIGHTS_AND_MEASURES,
    beats=2,
    tempo=62,
    stresses=(1,),
    rubato=0.7,
    sections=(
        Section("Gm | Gm/F | Eb | D", {_PLUCKED: _TIPTOE, _STRINGS: Figure("B13")}, force=1.05),
        Section(_HARMONY, {_MARIMBA: _THEME, _PLUCKED: _TIPTOE, _STRINGS: Figure("B2")}),
        Section(_MIDDLE_HARMONY, {_BASSOON: _MIDDLE, _CHORDS: _TICKING, _STRINGS: Figure("B13")}, force=1.04),
        Section(_HARMONY, {_COR_ANGLAIS: _THEME, _BASSOON: _COUNTER, _PLUCKED: _TIPTOE}, force=0.96),
    ),
)
