"""This table says how the ways of playing the tower differ."""

from typing import NamedTuple

from diedie.words import tr


class TowerMode(NamedTuple):
    name: str  # profiles and servers store it at the start of a course's id
    caption: str  # above the title of a level that has no place in the campaign
    is_seeded_by_id: bool = False  # so everybody gets the same dice, and a reset keeps them
    keeps_streak: bool = False  # wins on days in a row are counted, and a win can be shared
    measures_par: bool = False  # the expert plays the same dice to find the par, which the level does not state
    leads_on: bool = True  # a win offers the next level
    is_ranked_once: bool = False  # a server gives each player one attempt at each course
    scores_height: bool = False
    has_novelties: bool = False  # each milestone brings something new, which is announced


LEVEL = TowerMode("level", tr("Your level"))
DAILY = TowerMode(
    "daily",
    tr("One a day"),
    is_seeded_by_id=True,
    keeps_streak=True,
    measures_par=True,
    leads_on=False,
    is_ranked_once=True,
)
ENDLESS = TowerMode("endless", tr("As high as you can"), scores_height=True)
SKYWARD = TowerMode("skyward", tr("As high as you can"), scores_height=True, has_novelties=True)
POOL = TowerMode("pool", tr("From the trainer"), leads_on=False)
