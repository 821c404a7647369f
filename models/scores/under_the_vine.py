"""Under the Vine is a pastorale in A major and 6/8, for flute, harp and celesta."""

from diedie.ui.art.soundtrack import UNDER_THE_VINE
from models.scores.notation import Figure, Part, Score, Section, Tune

_FLUTE, _CELESTA = Part(73, 0, pan=0.2, is_sustained=True), Part(8, -2.5, pan=0.4)
_HARP, _STRINGS = Part(46, -2.5, pan=-0.25), Part(49, -14, is_sustained=True)

_HARMONY = """
    A | D/A  | A    | E/G# | F#m | D/F# | Bm7    | Esus4 E |
    A | D6/A | C#m7 | F#m  | D   | A/C# | Bm7 E7 | A
"""
_THEME = Tune("""
    E5:3 C#5:1 D5 E5   | F#5:2 A5:1 F#5:3 | E5:2 C#5:1 A4 B4 C#5  | B4:5 -:1 |
    C#5:3 A4:1 B4 C#5  | D5:2 F#5:1 A5:3  | F#5:2 E5:1 D5:2 C#5:1 | B4:5 -:1 |
    E5:3 C#5:1 D5 E5   | F#5:2 A5:1 B5:3  | G#5:2 E5:1 C#5 E5 G#5 | A5:5 -:1 |
    F#5:3 A5:1 G#5 F#5 | E5:2 A5:1 C#5:3  | D5:2 C#5:1 B4:3       | A4:5 -:1
""")
_ECHOES = Tune("""
    -:6    | -:3 D6:1 A5 D5  | C#5:3 -   | -:1 E5 G#5 B5:2 G#5:1  |
    A5:3 - | -:3 F#5:1 E5 D5 | -:6       | -:1 E5 A5 G#5:2 B5:1   |
    A5:3 - | -:3 D6:1 A5 F#5 | -:6       | -:1 C#5 F#5 C#6:2 A5:1 |
    D6:3 - | -:3 A5:1 E5 A5  | F#5:3 G#5 | A5:1 E5 A5 C#6:3
""")
_MIDDLE_HARMONY = "F#m | C#m | D | A | Bm7 | F#m | B7 | Esus4 E"
_MIDDLE = Tune("""
    -:1 C#6 A5 F#5:2 A5:1 | G#5:3 E5 | -:1 A5 F#5 D5:2 F#5:1 | E5:3 C#5 |
    -:1 D5 F#5 B5:2 A5:1  | C#6:3 A5 | B5:2 A5:1 F#5:2 D#5:1 | E5:6
""")
_UNDER_THE_MIDDLE = Tune("A4:6 | G#4:3 C#5 | A4:6 | A4:3 E4:2 -:1 | F#4:3 D5 | C#5:5 -:1 | D#5:3 B4 | A4:3 G#4:2 -:1")
_RISING, _ROCKING = Figure("B 1 2 3 4 2"), Figure("B . 2 13 . 2")

SCORE = Score(
    UNDER_THE_VINE,
    beats=6,
    tempo=160,
    stresses=(3,),
    sections=(
        Section("A | D/A", {_HARP: _RISING}),
        Section(_HARMONY, {_FLUTE: _THEME, _HARP: _RISING}, force=0.97),
        Section(_MIDDLE_HARMONY, {_CELESTA: _MIDDLE, _HARP: _ROCKING, _STRINGS: Figure("B13")}),
        Section(_MIDDLE_HARMONY, {_CELESTA: _MIDDLE, _FLUTE: _UNDER_THE_MIDDLE, _HARP: _ROCKING}, force=0.96),
        Section(_HARMONY, {_FLUTE: _THEME, _CELESTA: _ECHOES, _HARP: _RISING, _STRINGS: Figure("B13")}),
    ),
)
