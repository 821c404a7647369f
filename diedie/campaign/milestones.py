"""Some heights in Endless and Skyward have names."""

from typing import NamedTuple

from diedie.words import tr_as


class Milestone(NamedTuple):
    height: int
    name: str


MILESTONES = (
    Milestone(8, tr_as("milestone", "the lamp")),
    Milestone(15, tr_as("milestone", "the rooftops")),
    Milestone(22, tr_as("milestone", "the steeple")),
    Milestone(30, tr_as("milestone", "the clouds")),
    Milestone(40, tr_as("milestone", "the jet stream")),
    Milestone(50, tr_as("milestone", "the stars")),
    Milestone(65, tr_as("milestone", "the moon")),
    Milestone(80, tr_as("milestone", "the comets")),
    Milestone(100, tr_as("milestone", "the planets")),
    Milestone(130, tr_as("milestone", "the galaxy")),
)


def milestone_reached(height: int) -> Milestone | None:
    """Return the highest milestone at or below that height."""
    return next((each for each in reversed(MILESTONES) if each.height <= height), None)


def milestone_ahead(height: int) -> Milestone | None:
    return next((each for each in MILESTONES if each.height > height), None)
