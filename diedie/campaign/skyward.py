"""Skyward is Endless with something new at each milestone."""

from dataclasses import replace
from typing import NamedTuple

from diedie.campaign.milestones import MILESTONES
from diedie.tower.dice import DieKind
from diedie.tower.formats.kinds import kind_named
from diedie.tower.lattice import Box, Cell
from diedie.tower.level import Arrival, Level
from diedie.words import tr, tr_as


class Novelty(NamedTuple):
    """A novelty is what arrives at one milestone, with the sentence that announces it."""

    news: str
    arrival: Arrival


def _dice(*names: str) -> tuple[DieKind, ...]:
    return tuple(kind_named(name, "a die") for name in names)


def _specks(*cells: Cell) -> tuple[Box, ...]:
    return tuple(Box(cell, cell) for cell in cells)


_LAMP, _ROOFTOPS, _STEEPLE, _CLOUDS, _JET_STREAM, _STARS, _MOON, _COMETS, _PLANETS, _GALAXY = (
    Arrival(each.height) for each in MILESTONES
)
# The wind blows away from the ledge, so a tower leans towards +x as it climbs, and the later glass lies in that way.
# fmt: off
NOVELTIES = (
    Novelty(tr("Rising dice join the deck, and their cascades climb."),
            _LAMP._replace(joins=_dice("rising orange", "rising green"))),
    Novelty(tr("A skylight lies above, so build round the glass."),
            _ROOFTOPS._replace(glass=(Box((-3, 21, -3), (3, 21, 3)),))),
    Novelty(tr("A ledge lies above, and a die on it widens your footing."),
            _STEEPLE._replace(stone=(Box((4, 28, -1), (6, 28, 1)),))),
    Novelty(tr("A breeze is on its way, so start to lean into it."),
            _CLOUDS._replace(pull=(-0.04, 0.0))),
    Novelty(tr("The wind will soon blow twice as hard."),
            _JET_STREAM._replace(pull=(-0.08, 0.0))),
    Novelty(tr("The stars above are glass, so pick a way between them."),
            _STARS._replace(glass=_specks(
                (1, 56, -2), (5, 56, 2), (9, 56, -1), (3, 57, 5), (6, 57, -5), (-1, 58, 2), (4, 58, -1), (8, 58, 4),
                (1, 60, -5), (2, 60, 2), (7, 60, 0), (11, 60, -3), (5, 62, -3), (5, 62, 4), (0, 62, -1), (10, 62, 2),
            ))),
    Novelty(tr("Feather dice join the deck, and they weigh nothing."),
            _MOON._replace(joins=_dice("feather red", "feather yellow"))),
    Novelty(tr("Comets of glass cross the sky above you."),
            _COMETS._replace(glass=(
                *(Box((-2, 86, z), (15, 86, z)) for z in (-6, 0, 6)),
                *(Box((x, 92, -8), (x, 92, 8)) for x in (1, 7, 13)),
            ))),
    Novelty(tr("Lead and sinking dice join the deck, and drag you down."),
            _PLANETS._replace(joins=_dice("lead yellow", "lead blue", "sinking red", "sinking orange"))),
    Novelty(tr("The wind will soon swing round, and blow harder still."),
            _GALAXY._replace(pull=(-0.09, 0.025))),
)
# fmt: on


def skyward_level(endless: Level) -> Level:
    return replace(
        endless,
        title=tr_as("level", "Skyward"),
        tip=tr_as("level", "There is no finish, and each milestone brings something new."),
        hand=2,
        arrivals=tuple(each.arrival for each in NOVELTIES),
    )


def news_at(height: int) -> str:
    """Return the sentence for the milestone of that height."""
    return next(each.news for each in NOVELTIES if each.arrival.height == height)
