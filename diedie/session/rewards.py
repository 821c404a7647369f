"""Besides its stars, a win can finish a world, bring the ending, or earn a set of dice."""

from typing import NamedTuple

from diedie.campaign.catalogue import World, campaign, shipped_listing
from diedie.campaign.journey import Journey
from diedie.profile.settings import DiceSet

# The campaign or the puzzles alone hold 300 at least, so neither needs the other, nor every star.
STARS_FOR = {DiceSet.CLASSIC: 0, DiceSet.WOOD: 15, DiceSet.MARBLE: 75, DiceSet.ENAMEL: 180}


class Rewards(NamedTuple):
    """This is what one win has brought."""

    world: World | None = None  # that it finished
    is_ending: bool = False
    dice_set: DiceSet | None = None


def sets_earned(stars: int) -> list[DiceSet]:
    return [each for each, needed in STARS_FOR.items() if stars >= needed]


def next_set(stars: int) -> DiceSet | None:
    return next((each for each, needed in STARS_FOR.items() if stars < needed), None)


def rewards_for(level_id: str, before: Journey, after: Journey) -> Rewards:
    """The campaign ends with its last level, and again with the last of any that were passed over."""
    if not (listing := shipped_listing(level_id)):
        return Rewards()
    is_first_win = level_id in after.earned and level_id not in before.earned
    closes = listing == campaign()[-1] or (listing in campaign() and after.tally(campaign()).is_finished)
    return Rewards(
        world=listing.world if is_first_win and after.has_finished(listing.world) else None,
        is_ending=is_first_win and closes,
        dice_set=next((each for each in sets_earned(after.stars) if each not in sets_earned(before.stars)), None),
    )
