"""Lamplight is a slow waltz in F major, for piano, clarinet and strings."""

from diedie.ui.art.soundtrack import LAMPLIGHT
from models.scores.notation import Figure, Part, Score, Section, Tune

_RIGHT_HAND, _LEFT_HAND = Part(0, 0, pan=0.1), Part(0, -4.5, pan=-0.1)
_CLARINET, _STRINGS = Part(71, -2, pan=0.35, is_sustained=True), Part(49, -13, pan=-0.35, is_sustained=True)

_HARMONY = """
    F | C/E  | Dm | Am/C | Bb | F/A  | Gm7      | F/C C . |
    F | A7/E | Dm | F7   | Bb | Bbm6 | F/C . C7 | F
"""
_THEME = Tune("""
    C5:1.5 F5:.5 A5:1   | G5:2 E5:1          | A4:1.5 D5:.5 F5:1  | E5:2 C5:1        |
    F4:1.5 Bb4:.5 D5:1  | C5:1 F5:1.5 A4:.5  | Bb4:1.5 C5:.5 D5:1 | A4:1 G4:1.5 -:.5 |
    C5:1.5 F5:.5 A5:1   | G5:2 C#5:1         | F5:1.5 A5:.5 D6:1  | C6:2 A5:1        |
    Bb5:1 A5:.5 G5 F5:1 | Db5:1.5 F5:.5 G5:1 | A5:1 F5 E5         | F5:3
""")
_COUNTER = Tune("""
    A4:3 | G4:1 C5 G4 | F4:3      | A4:1 G4 E4 | D4:3       | F4:2 -:1   | F4:3       | F4:1 E4:1.5 -:.5 |
    A4:3 | A4:1 G4 E4 | F4:2 D5:1 | Eb5:2 C5:1 | D5:2 Bb4:1 | Bb4:2 G4:1 | A4:2 Bb4:1 | A4:2 -:1
""")
_MIDDLE_HARMONY = """
    Dm | Am | Bb | F   | Gm | Dm/F | Gm6   | A  |
    Dm | G7 | C  | Am7 | Bb | G7/B | Csus4 | C7
"""
_MIDDLE = Tune("""
    A4:2 G4:.5 F4  | E4:1 A4 C5        | D5:2 C5:.5 Bb4     | A4:2 -:1           |
    Bb4:2 A4:.5 G4 | A4:1 D5 F5        | E5:1.5 D5:.5 Bb4:1 | C#5:2 -:1          |
    F5:2 E5:.5 D5  | B4:1 D5 F5        | E5:2 D5:.5 C5      | E5:1 C5 A4         |
    D5:2 F5:1      | G5:1.5 F5:.5 D5:1 | F5:3               | E5:1.5 D5:.5 Bb4:1
""")
_WALTZ, _RIPPLE = Figure("B 123 23"), Figure("B 1 2 3 2 .")

SCORE = Score(
    LAMPLIGHT,
    beats=3,
    tempo=92,
    stresses=(),
    sections=(
        Section("F | Bb/F | F | C7", {_LEFT_HAND: _WALTZ}, force=0.95),
        Section(_HARMONY, {_RIGHT_HAND: _THEME, _LEFT_HAND: _WALTZ}),
        Section(_MIDDLE_HARMONY, {_CLARINET: _MIDDLE, _LEFT_HAND: _RIPPLE, _STRINGS: Figure("B13")}, force=1.04),
        Section(
            _HARMONY, {_RIGHT_HAND: _THEME, _CLARINET: _COUNTER, _LEFT_HAND: _WALTZ, _STRINGS: Figure("B2")}, force=0.96
        ),
        Section(
            "Bb | F/A | Gm7 | C7",
            {_RIGHT_HAND: Tune("F5:1.5 Bb5:.5 D6:1 | C6:2 A5:1 | Bb5:1.5 F5:.5 D5:1 | E5:3"), _LEFT_HAND: _RIPPLE},
            force=0.88,
        ),
    ),
)
