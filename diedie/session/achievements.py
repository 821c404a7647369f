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
from diedie.words import tr, tr_as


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
    endless, trainer = progress.best_height(ENDLESS.name), progress.trainer_totals()

    worlds = []
    for world in WORLDS:
        tally = journey.tally(listings_in(world))
        worlds.append(
            Achievement(
                tr_as("achievement", "{title} Done", title=world.title),
                tr("Finish every {title} level", title=world.title),
                tally.won,
                tally.levels,
            )
        )
    return [
        Achievement(tr_as("achievement", "Topped Out"), tr("Finish a level"), statistics.outcomes[Outcome.WON], 1),
        Achievement(tr_as("achievement", "Timber!"), tr("Watch a tower fall"), statistics.outcomes[Outcome.FELL], 1),
        Achievement(
            tr_as("achievement", "Butterfingers"), tr("Break some glass"), statistics.outcomes[Outcome.SHATTERED], 1
        ),
        Achievement(
            tr_as("achievement", "Hat Trick"),
            tr("Hold all three stars of a level"),
            sum(len(each) == 3 for each in stars),
            1,
        ),
        Achievement(
            tr_as("achievement", "Propped Up"), tr("Win with a tower that stone is bracing"), statistics.braced_wins, 1
        ),
        Achievement(
            tr_as("achievement", "Over the Rainbow"),
            tr("Set off 50 cascades from red to purple"),
            statistics.full_cascades,
            50,
        ),
        Achievement(tr_as("achievement", "Glue Factory"), tr("Glue 5,000 dice"), statistics.dice, 5000),
        *worlds,
        Achievement(tr_as("achievement", "Constellation"), tr("Collect 90 stars"), star_count, 90),
        Achievement(tr_as("achievement", "The Whole Sky"), tr("Collect 180 stars"), star_count, 180),
        Achievement(tr_as("achievement", "Galaxy"), tr("Collect every star"), star_count, 3 * len(levels)),
        Achievement(tr_as("achievement", "Head for Heights"), tr("Reach 25 in Endless"), endless, 25),
        Achievement(tr_as("achievement", "Thin Air"), tr("Reach 60 in Endless"), endless, 60),
        Achievement(tr_as("achievement", "Daily Bread"), tr("Win a Daily"), len(days), 1),
        Achievement(tr_as("achievement", "Creature of Habit"), tr("Win seven Dailies in a row"), best_streak, 7),
        *_puzzle_achievements(journey),
        Achievement(tr("In Training"), tr("Solve 50 of the trainer's puzzles unaided"), trainer.solved, 50),
        Achievement(tr("Hot Streak"), tr("Solve ten puzzles in one Streak"), trainer.best_streak, 10),
    ]


def _puzzle_achievements(journey: Journey) -> list[Achievement]:
    stars = [journey.stars_of(listing) for listing in puzzles()]
    chapters = []
    for chapter in CHAPTERS:
        tally = journey.tally(listings_in(chapter))
        task = tr("Solve every puzzle of {title}", title=chapter.title)
        chapters.append(
            Achievement(tr_as("achievement", "{title} Solved", title=chapter.title), task, tally.won, tally.levels)
        )
    return [
        Achievement(tr_as("achievement", "Aha!"), tr("Solve a puzzle"), sum(map(bool, stars)), 1),
        Achievement(
            tr_as("achievement", "No Peeking"),
            tr("Solve 40 puzzles with no hint"),
            sum(Stars.PAR in each for each in stars),
            40,
        ),
        Achievement(
            tr_as("achievement", "Saw It Coming"),
            tr("Hold all three stars of 20 puzzles"),
            sum(len(each) == 3 for each in stars),
            20,
        ),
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
        Achievement(tr_as("achievement", "Strike a Match"), tr("Finish a game of Dice Match"), games[Kind.MATCH], 1),
        Achievement(tr_as("achievement", "Eyes Down"), tr("Finish a game of Bingo"), games[Kind.BINGO], 1),
        Achievement(
            tr_as("achievement", "Grand Tour"),
            tr("Finish a game in every solo mode"),
            sum(each.games > 0 for each in every),
            len(every),
        ),
        Achievement(tr_as("achievement", "Regular"), tr("Finish 50 board games"), sum(games.values()), 50),
        Achievement(tr_as("achievement", "Clean Sweep"), tr("Fill a board"), filled, 1),
        Achievement(tr_as("achievement", "Spring Clean"), tr("Fill 25 boards"), filled, 25),
        Achievement(tr_as("achievement", "Toe the Line"), tr("Complete 50 lines"), lines, 50),
        Achievement(tr_as("achievement", "Line Manager"), tr("Complete 500 lines"), lines, 500),
        Achievement(tr_as("achievement", "Crossroads"), tr("Complete two lines in one turn"), most_lines, 2),
        Achievement(tr_as("achievement", "Junction"), tr("Complete five lines in one turn"), most_lines, 5),
        Achievement(tr_as("achievement", "Grand Central"), tr("Complete eight lines in one turn"), most_lines, 8),
        Achievement(
            tr_as("achievement", "Well Matched"), tr("Score 3,000 in Standard Dice Match"), standard.best, 3000
        ),
        Achievement(tr_as("achievement", "Matchless"), tr("Score 5,000 in Standard Dice Match"), standard.best, 5000),
        Achievement(tr_as("achievement", "House!"), tr("Score 5,500 in Standard Bingo"), bingo.best, 5500),
        Achievement(tr_as("achievement", "On a Roll"), tr("Fill two boards in a Continuous run"), longest_run, 2),
        Achievement(
            tr_as("achievement", "Third Time Lucky"), tr("Fill four boards in a 3 Roll run"), three_roll.most_boards, 4
        ),
        Achievement(tr_as("achievement", "Quick Thinker"), tr("Score 2,500 in Timed Easy"), easy.best, 2500),
        Achievement(tr_as("achievement", "Quicker Still"), tr("Score 2,500 in Timed Hard"), hard.best, 2500),
        Achievement(tr_as("achievement", "Beat the Caller"), tr("Score 3,000 in Timed Bingo"), timed.best, 3000),
        Achievement(
            tr_as("achievement", "No Sweat"), tr("Finish No Lose within eight rolls"), 0 < no_lose.fewest_rolls <= 8, 1
        ),
        Achievement(tr_as("achievement", "One to Spare"), tr("Spend a Bonus Die"), scores.bonus_dice_spent(), 1),
        Achievement(tr_as("achievement", "Worthy Opponent"), tr("Win a Challenge against a person"), over_people, 1),
        Achievement(
            tr_as("achievement", "Giant Killer"), tr("Beat the hard computer"), wins[STRENGTHS[Player.EXPERT], True], 1
        ),
        Achievement(tr_as("achievement", "Champion"), tr("Win 25 Challenges"), wins.total(), 25),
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
