"""Achievements are worked out from the finished games, so they can never disagree with them."""

from collections.abc import Callable
from typing import NamedTuple

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import CHAPTERS, WORLDS, campaign, listings_in, puzzles
from diedie.campaign.journey import Journey
from diedie.campaign.modes import ENDLESS
from diedie.match.modes import SOLO_RULES, Kind, Mode, rules_for
from diedie.match.players import Player
from diedie.profile.progress import Progress, streak
from diedie.profile.scores import Scores
from diedie.session.computer_opponent import STRENGTHS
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
    statistics, journey, levels = progress.statistics(), progress.journey(), campaign()
    stars = [journey.stars_of(listing) for listing in levels]
    star_count = sum(map(len, stars))
    days = progress.days_won()
    best_streak = max((streak(days, day) for day in days), default=0)
    endless = progress.best_height(ENDLESS.name)

    worlds = []
    for world in WORLDS:
        tally = journey.tally(listings_in(world))
        worlds.append(Achievement(f"{world.title} Done", f"Finish every {world.title} level", tally.won, tally.levels))
    return [
        Achievement("Topped Out", "Finish a level", statistics.outcomes[Outcome.WON], 1),
        Achievement("Timber!", "Watch a tower fall", statistics.outcomes[Outcome.FELL], 1),
        Achievement("Butterfingers", "Break some glass", statistics.outcomes[Outcome.SHATTERED], 1),
        Achievement("Hat Trick", "Hold all three stars of a level", sum(len(each) == 3 for each in stars), 1),
        Achievement("Propped Up", "Win with a tower that stone is bracing", statistics.braced_wins, 1),
        Achievement("Over the Rainbow", "Set off 50 cascades from red to purple", statistics.full_cascades, 50),
        Achievement("Glue Factory", "Glue 5,000 dice", statistics.dice, 5000),
        *worlds,
        Achievement("Constellation", "Collect 90 stars", star_count, 90),
        Achievement("The Whole Sky", "Collect 180 stars", star_count, 180),
        Achievement("Galaxy", "Collect every star", star_count, 3 * len(levels)),
        Achievement("Head for Heights", "Reach 25 in Endless", endless, 25),
        Achievement("Thin Air", "Reach 60 in Endless", endless, 60),
        Achievement("Daily Bread", "Win a Daily", len(days), 1),
        Achievement("Creature of Habit", "Win seven Dailies in a row", best_streak, 7),
        *_puzzle_achievements(journey),
    ]


def _puzzle_achievements(journey: Journey) -> list[Achievement]:
    stars = [journey.stars_of(listing) for listing in puzzles()]
    chapters = []
    for chapter in CHAPTERS:
        tally = journey.tally(listings_in(chapter))
        task = f"Solve every puzzle of {chapter.title}"
        chapters.append(Achievement(f"{chapter.title} Solved", task, tally.won, tally.levels))
    return [
        Achievement("Aha!", "Solve a puzzle", sum(map(bool, stars)), 1),
        Achievement("No Peeking", "Solve 40 puzzles with no hint", sum(Stars.PAR in each for each in stars), 40),
        Achievement("Saw It Coming", "Hold all three stars of 20 puzzles", sum(len(each) == 3 for each in stars), 20),
        *chapters,
    ]


def board_achievements(scores: Scores) -> list[Achievement]:
    by_mode = {rules: scores.statistics(rules) for rules in SOLO_RULES}
    every = by_mode.values()
    games = {kind: sum(each.games for rules, each in by_mode.items() if rules.kind is kind) for kind in Kind}
    filled, lines = sum(each.boards_filled for each in every), sum(each.lines for each in every)
    most_lines = max(each.most_lines for each in every)
    longest_run = max(by_mode[rules_for(kind, Mode.CONTINUOUS)].most_boards for kind in Kind)
    standard, three_roll, easy, hard = (
        by_mode[rules_for(Kind.MATCH, mode)]
        for mode in (Mode.STANDARD, Mode.THREE_ROLL, Mode.TIMED_EASY, Mode.TIMED_HARD)
    )
    bingo, timed, no_lose = (by_mode[rules_for(Kind.BINGO, mode)] for mode in (Mode.STANDARD, Mode.TIMED, Mode.NO_LOSE))
    wins = scores.wins_by_opponent()
    over_people = sum(count for (_, is_computer), count in wins.items() if not is_computer)
    return [
        Achievement("Strike a Match", "Finish a game of Dice Match", games[Kind.MATCH], 1),
        Achievement("Eyes Down", "Finish a game of Bingo", games[Kind.BINGO], 1),
        Achievement(
            "Grand Tour", "Finish a game in every solo mode", sum(each.games > 0 for each in every), len(every)
        ),
        Achievement("Regular", "Finish 50 board games", sum(games.values()), 50),
        Achievement("Clean Sweep", "Fill a board", filled, 1),
        Achievement("Spring Clean", "Fill 25 boards", filled, 25),
        Achievement("Toe the Line", "Complete 50 lines", lines, 50),
        Achievement("Line Manager", "Complete 500 lines", lines, 500),
        Achievement("Crossroads", "Complete two lines in one turn", most_lines, 2),
        Achievement("Junction", "Complete five lines in one turn", most_lines, 5),
        Achievement("Grand Central", "Complete eight lines in one turn", most_lines, 8),
        Achievement("Well Matched", "Score 3,000 in Standard Dice Match", standard.best, 3000),
        Achievement("Matchless", "Score 5,000 in Standard Dice Match", standard.best, 5000),
        Achievement("House!", "Score 5,500 in Standard Bingo", bingo.best, 5500),
        Achievement("On a Roll", "Fill two boards in a Continuous run", longest_run, 2),
        Achievement("Third Time Lucky", "Fill four boards in a 3 Roll run", three_roll.most_boards, 4),
        Achievement("Quick Thinker", "Score 2,500 in Timed Easy", easy.best, 2500),
        Achievement("Quicker Still", "Score 2,500 in Timed Hard", hard.best, 2500),
        Achievement("Beat the Caller", "Score 3,000 in Timed Bingo", timed.best, 3000),
        Achievement("No Sweat", "Finish No Lose within eight rolls", 0 < no_lose.fewest_rolls <= 8, 1),
        Achievement("One to Spare", "Spend a Bonus Die", scores.bonus_dice_spent(), 1),
        Achievement("Worthy Opponent", "Win a Challenge against a person", over_people, 1),
        Achievement("Giant Killer", "Beat the hard computer", wins[STRENGTHS[Player.EXPERT], True], 1),
        Achievement("Champion", "Win 25 Challenges", wins.total(), 25),
    ]


class AchievementWatcher:
    """Notices which achievements have been earned since it last looked."""

    def __init__(self, look: Callable[[], list[Achievement]]) -> None:
        self._look = look
        self._earned = self._names()

    def take_new(self) -> list[str]:
        before, self._earned = self._earned, self._names()
        return [name for name in self._earned if name not in before]

    def _names(self) -> list[str]:
        return [each.name for each in self._look() if each.is_earned]
