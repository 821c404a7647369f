"""Tower achievements. They are worked out from the finished games, so they can never disagree with them."""

from typing import NamedTuple

from diedie.campaign.attempt import Stars
from diedie.campaign.course import ENDLESS
from diedie.campaign.shelf import WORLDS, campaign
from diedie.profile.progress import Progress, streak
from diedie.tower.rules import Outcome


class Achievement(NamedTuple):
    name: str
    task: str
    done: int
    needed: int

    @property
    def is_earned(self) -> bool:
        return self.done >= self.needed


def tower_achievements(progress: Progress) -> list[Achievement]:
    statistics, earned, levels = progress.statistics(), progress.stars(), campaign()
    stars = [earned.get(listing.id, Stars(0)) for listing in levels]
    star_count = sum(map(len, stars))
    days = progress.days_won()
    best_streak = max((streak(days, day) for day in days), default=0)
    endless = progress.best_height(ENDLESS)

    worlds = []
    for world in WORLDS:
        won = [listing.id in earned for listing in levels if listing.world == world]
        worlds.append(Achievement(f"{world.title} Done", f"Finish every {world.title} level", sum(won), len(won)))
    return [
        Achievement("Topped Out", "Finish a level", statistics.outcomes[Outcome.WON], 1),
        Achievement("Timber!", "Watch a tower fall", statistics.outcomes[Outcome.FELL], 1),
        Achievement("Hat Trick", "Hold all three stars of a level", sum(len(each) == 3 for each in stars), 1),
        Achievement("Propped Up", "Win with a tower that stone is bracing", statistics.braced_wins, 1),
        Achievement("Over the Rainbow", "Set off 50 cascades from red to purple", statistics.full_cascades, 50),
        Achievement("Glue Factory", "Glue 5,000 dice", statistics.dice, 5000),
        *worlds,
        Achievement("Constellation", "Collect 90 stars", star_count, 90),
        Achievement("The Whole Sky", "Collect every star", star_count, 3 * len(levels)),
        Achievement("Head for Heights", "Reach 25 in Endless", endless, 25),
        Achievement("Thin Air", "Reach 60 in Endless", endless, 60),
        Achievement("Daily Bread", "Win a Daily", len(days), 1),
        Achievement("Creature of Habit", "Win seven Dailies in a row", best_streak, 7),
    ]
