"""First Frost is a lullaby in E minor and 5/4, for music box, cello, piano and strings."""

from diedie.ui.art.soundtrack import FIRST_FROST
from models.scores.notation import Figure, Part, Score, Section, Tune

_MUSIC_BOX, _CELLO = Part(10, 0, pan=0.15), Part(42, -1.5, pan=0.3, is_sustained=True)
_PIANO, _STRINGS = Part(0, -3, pan=-0.2), Part(49, -12, pan=-0.1, is_sustained=True)

_QUESTION_HARMONY = "Em | Cmaj7 | G | D | Am7 | Em/G | Cmaj7 . . Am7 . | Bsus4 . . B ."
_QUESTION = Tune("""
    B5:2 G5:1 F#5 G5 | E5:4 G5:.5 A5    | B5:2 D6:1 B5 G5 | A5:5  |
    C6:2 A5:1 G5 A5  | B5:2 E5:1 F#5 G5 | G5:2 E5:1 A5 G5 | F#5:5
""")
_ANSWER_HARMONY = "Em | Cmaj7 | G | D/F# | Cmaj7 | Am7 | Em/B . . Bm7 . | Em"
_ANSWER = Tune("""
    B5:2 G5:1 F#5 G5 | E5:4 G5:.5 A5   | B5:2 D6:1 B5 G5 | A5:3 B5:1 D6 |
    E6:2 D6:1 C6 B5  | A5:2 C6:1 B5 A5 | G5:2 E5:1 F#5:2 | E5:5
""")
_COUNTER = Tune("G3:5 | G3:3 E4:2 | D4:3 B3:2 | D4:4 -:1 | G4:3 E4:2 | C4:3 E4:2 | B3:3 A3:2 | G3:4 -:1")
_MIDDLE_HARMONY = "C | D/C | Bm7 | Em7 | Am7 | D7 | Gmaj7 | F#m7b5 . . B7 ."
_MIDDLE = Tune("""
    E3:1 G3 C4 E4:2 | D4:3 A3:2     | D3:1 F#3 B3 D4:2 | B3:4 -:1     |
    A3:1 C4 E4 G4:2 | F#4:3 E4:1 D4 | B3:3 D4:2        | C4:3 B3:1 A3
""")
_GLINTS = Tune("-:5 | -:1 F#5 A5 D6:2 | -:5 | -:1 E5 G5 B5:2 | -:5 | -:1 A5 C6 A5:2 | -:1 G5 B5 D6:2 | A5:3 D#5:2")
_STEPS, _FLURRY = Figure("B 1 3 2 3"), Figure("B 1 2 3 4 . 2 3 4 .")

SCORE = Score(
    FIRST_FROST,
    beats=5,
    tempo=98,
    stresses=(3,),
    sections=(
        Section("Em | Cmaj7 . . Bm7 .", {_PIANO: _FLURRY}, force=0.95),
        Section(_QUESTION_HARMONY, {_MUSIC_BOX: _QUESTION, _PIANO: _STEPS}),
        Section(_ANSWER_HARMONY, {_MUSIC_BOX: _ANSWER, _PIANO: _STEPS, _STRINGS: Figure("B13")}),
        Section(_MIDDLE_HARMONY, {_CELLO: _MIDDLE, _MUSIC_BOX: _GLINTS, _PIANO: Figure("B . 23 . 23")}, force=0.98),
        Section(
            _ANSWER_HARMONY,
            {_MUSIC_BOX: _ANSWER, _CELLO: _COUNTER, _PIANO: _FLURRY, _STRINGS: Figure("B3")},
            force=0.94,
        ),
    ),
)
