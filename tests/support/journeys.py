"""Profiles that are some way through the campaign."""

from diedie.campaign.attempt import Attempt, AttemptStats
from diedie.campaign.catalogue import read_record
from diedie.campaign.course import Course
from diedie.tower.formats.record import replay
from diedie.tower.players import Player, play_out
from tests.support import TESTS


def stored_win(listing):
    if listing.level.puzzle:
        return play_out(listing.level, Player.EXPERT, "1")
    return read_record(TESTS / "wins" / f"{listing.id}.json")


def attempt_of(course, record, undone=0, **stats):
    """As if that game had been played, but for its last so many turns."""
    turns = len(record.turns) - undone
    games = list(replay(record))[: turns + 1]
    return Attempt(course, AttemptStats(chose_seed=False, **stats), games, list(record.turns[:turns]))


def win(progress, listings, **stats):
    for listing in listings:
        progress.save(attempt_of(Course.listed(listing), stored_win(listing), **stats))


def about_to_win(progress, course, record):
    """Saves the game one move short, and gives that move."""
    progress.save(attempt_of(course, record, undone=1))
    return record.turns[-1].move
