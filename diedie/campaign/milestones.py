"""Some heights in Endless and Skyward have names."""

from typing import NamedTuple


class Milestone(NamedTuple):
    height: int
    name: str


MILESTONES = (
    Milestone(8, "the lamp"),
    Milestone(15, "the rooftops"),
    Milestone(22, "the steeple"),
    Milestone(30, "the clouds"),
    Milestone(40, "the jet stream"),
    Milestone(50, "the stars"),
    Milestone(65, "the moon"),
    Milestone(80, "the comets"),
    Milestone(100, "the planets"),
    Milestone(130, "the galaxy"),
)


def milestone_reached(height: int) -> Milestone | None:
    """Return the highest milestone at or below that height."""
    return next((each for each in reversed(MILESTONES) if each.height <= height), None)


def milestone_ahead(height: int) -> Milestone | None:
    return next((each for each in MILESTONES if each.height > height), None)
