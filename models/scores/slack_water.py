"""Slack Water is a boat song in D major and 9/8, for two guitars, oboe, horn and bass."""

from diedie.ui.art.soundtrack import SLACK_WATER
from models.scores.notation import Figure, Part, Score, Section, Tune

_LEAD, _PICKING, _BASS = Part(24, 0, pan=0.2), Part(24, -5, pan=-0.35), Part(32, -8)
_OBOE, _HORN = Part(68, -1.5, pan=0.15, is_sustained=True), Part(60, -2.5, pan=0.35, is_sustained=True)

_HARMONY = "D | G . D/F# | Em7 . G | Asus4 A . | D | G . F#m | G6 A7 . | D"
_THEME = Tune("""
    F#4:2 A4:1 D5:3 C#5:1 D5 E5 | D5:2 B4:1 G4:2 B4:1 A4:3   | G4:2 B4:1 E5:3 D5:1 C#5 B4 | A4:8 -:1 |
    F#4:2 A4:1 D5:3 E5:1 F#5 A5 | G5:2 F#5:1 D5:2 B4:1 C#5:3 | B4:2 G5:1 E5:3 A4:1 B4 C#5 | D5:8 -:1
""")
_RIPPLES = Tune("""
    -:9       | -:6 F#4:1 A4 D5 | B4:3 -:6 | -:3 E5:1 C#5 A4 E4:2 G4:1 |
    F#4:3 -:6 | -:6 A4:1 F#4 A4 | G4:3 -:6 | -:3 A4:1 F#4 A4 F#5:3
""")
_COUNTER = Tune("""
    D4:6 F#4:3 | G4:3 D4:6  | E4:6 G4:3 | D4:3 C#4:5 -:1 |
    D4:3 F#4:6 | B3:3 G4 A4 | G4:6 E4:3 | F#4:8 -:1
""")
_MIDDLE_HARMONY = "Bm | F#m | G | D | Em | C | G/B | Asus4 . A7"
_MIDDLE = Tune("""
    F#4:6 D4:3 | C#4:3 F#4 A4 | B4:6 A4:2 G4:1 | F#4:8 -:1 |
    G4:6 B3:3  | C4:3 E4 G4   | B4:3 G4 D4     | E4:8 -:1
""")
_LAPPING, _SWELL, _OARS = Figure("1 . 2 3 . 2 13 . 2"), Figure("1 2 3 4 3 2 1 2 3"), Figure("B . F")

SCORE = Score(
    SLACK_WATER,
    beats=9,
    tempo=176,
    stresses=(3, 6),
    sections=(
        Section("D | G/D . Asus4", {_PICKING: _SWELL, _BASS: _OARS}),
        Section(_HARMONY, {_LEAD: _THEME, _PICKING: _LAPPING, _BASS: _OARS}),
        Section(_HARMONY, {_OBOE: _THEME, _LEAD: _RIPPLES, _PICKING: _LAPPING, _BASS: _OARS}, force=0.96),
        Section(_MIDDLE_HARMONY, {_HORN: _MIDDLE, _PICKING: _SWELL, _BASS: _OARS}, force=1.04),
        Section(_HARMONY, {_OBOE: _THEME, _HORN: _COUNTER, _PICKING: _LAPPING, _BASS: _OARS}, force=0.97),
    ),
)
