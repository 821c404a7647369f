"""Small Change is a slow swing in E flat major, for vibraphone, guitar, electric piano, bass and brushes."""

from diedie.ui.art.soundtrack import SMALL_CHANGE
from models.scores.notation import Figure, Part, Score, Section, Tune

_VIBES, _GUITAR = Part(11, 0, pan=0.2), Part(26, -1, pan=-0.3)
_KEYS, _BASS, _BRUSHES = Part(4, -6, pan=-0.1), Part(32, -5), Part(40, -19, pan=0.3, is_drums=True)

_QUESTION_HARMONY = "Ebmaj7 | Cm7 | Fm7 | Bb7 | Gm7 | C7 | Fm7 | Bb7"
_QUESTION = Tune("""
    -:.5 G4 Bb4 D5:1.5 C5:.5 Bb4 | G4:3 -:1              | -:.5 Ab4 C5 Eb5:1.5 D5:.5 C5 | F5:1.5 D5 -:1 |
    -:.5 Bb4 D5 F5:1.5 G5:.5 F5  | E5:1.5 C5:.5 G4:1 Bb4 | Ab4:1.5 C5:.5 Eb5:1 C5       | D5:3 -:1
""")
_ANSWER_HARMONY = "Ebmaj7 | Eb7 | Abmaj7 | Abm6 | Gm7 Cm7 | Fm7 Bb7 | Eb6 | Eb6"
_ANSWER = Tune("""
    -:.5 G4 Bb4 D5:1.5 C5:.5 Bb4 | Db5:3 -:1      | -:.5 C5 Eb5 G5:1.5 F5:.5 Eb5 | F5:1.5 Cb5 -:1     |
    Bb4:1 D5:.5 F5 Eb5:1.5 G4:.5 | Ab4:1 C5 F5 D5 | Eb5:4                        | -:1 C5:.5 Bb4 G4:2
""")
_FILLS = Tune("""
    -:4      | -:1.5 Bb3:.5 Db4 Eb4 G4:1 | C4:3 -:1                  | -:2 Ab4:.5 F4 Eb4:1 |
    D4:2 Eb4 | Eb4:2 Ab4                 | G4:1.5 Bb4:.5 C5 Bb4 G4:1 | Eb4:3 -:1
""")
_BRIDGE_HARMONY = "Bbm7 | Eb7 | Abmaj7 | Ab6 | Cm7 | F7 | Fm7 | Bb7"
_BRIDGE = Tune("""
    F4:2 Ab4:1 C5 | Bb4:1.5 G4:.5 Db4:2 | C4:1 Eb4 G4:1.5 F4:.5   | F4:3 -:1 |
    G4:2 Bb4:1 D5 | C5:1.5 A4:.5 Eb4:2  | Ab4:1 G4:.5 F4 C5:1 Ab4 | F4:3 -:1
""")
_TRIO = {_KEYS: Figure("123 . . . . 123 . ."), _BASS: Figure("B F"), _BRUSHES: Figure("s . t . s . t t")}

SCORE = Score(
    SMALL_CHANGE,
    beats=4,
    tempo=84,
    stresses=(1, 3),
    swing=0.63,
    rubato=0,
    sections=(
        Section("Ebmaj7 Cm7 | Fm7 Bb7", _TRIO),
        Section(_QUESTION_HARMONY, {_VIBES: _QUESTION, **_TRIO}, force=0.97),
        Section(_ANSWER_HARMONY, {_VIBES: _ANSWER, **_TRIO}),
        Section(_BRIDGE_HARMONY, {_GUITAR: _BRIDGE, **_TRIO, _KEYS: Figure(". . 123 . . . 23 .")}, force=1.04),
        Section(_ANSWER_HARMONY, {_VIBES: _ANSWER, _GUITAR: _FILLS, **_TRIO}, force=0.97),
        Section("Abmaj7 | Abm6", {_VIBES: Tune("-:.5 C5 Eb5 G5:1.5 F5:.5 Eb5 | F5:4"), **_TRIO}, force=0.9),
    ),
)
