"""This module says which piece of music plays in each place."""

from diedie.ui.engine.music import Track
from diedie.ui.engine.scale import MAJOR, MINOR, Key

LAMPLIGHT = Track("lamplight", Key(5, MAJOR))
UNDER_THE_VINE = Track("under-the-vine", Key(-3, MAJOR))
SLACK_WATER = Track("slack-water", Key(2, MAJOR))
FIRST_FROST = Track("first-frost", Key(4, MINOR))
SMALL_CHANGE = Track("small-change", Key(3, MAJOR))
WEIGHTS_AND_MEASURES = Track("weights-and-measures", Key(-5, MINOR))

_PLAYED_IN = {
    LAMPLIGHT: ("games-room",),
    UNDER_THE_VINE: ("conservatory", "hill"),
    SLACK_WATER: ("harbour", "yard"),
    FIRST_FROST: ("jewellers", "pond"),
    SMALL_CHANGE: ("rooftops", "casino"),
    WEIGHTS_AND_MEASURES: ("apothecary", "study"),
}
TRACKS = tuple(_PLAYED_IN)


def track_of(place: str) -> Track:
    return next((track for track, places in _PLAYED_IN.items() if place in places), LAMPLIGHT)
