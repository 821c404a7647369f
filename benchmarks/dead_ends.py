"""These measure whether the warnings of a dead end come in time, and stay away from games that are going well."""

from itertools import pairwise, product

from diedie.campaign.catalogue import campaign
from diedie.tower.dead_ends import is_cut_off, is_short_of_room
from diedie.tower.forecast.move_forecast import settled_odds
from diedie.tower.formats.record import replay
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome

NOTICE = 4  # turns before the end

_LOSSES = Outcome.FELL, Outcome.SHATTERED, Outcome.SEALED


def warnings_in(player: Player, outcome: Outcome, games_a_level: int) -> list[list[bool]]:
    """For each campaign game that the player ends with `outcome`, list whether a warning was up before each move."""
    records = (
        play_out(listing.level, player, f"warning-{number}")
        for listing in campaign()
        if listing.level.goal.has_finish and not listing.level.has_pieces
        for number in range(games_a_level)
    )
    return [
        [is_short_of_room(game.structure) or is_cut_off(game.structure) for game in list(replay(record))[:-1]]
        for record in records
        if record.outcome is outcome
    ]


def timely_warnings() -> tuple[int, int]:
    """Count the rote player's sealed games that were warned in time, and then all its sealed games."""
    games = warnings_in(Player.ROTE, Outcome.SEALED, games_a_level=10)
    return sum(any(turns[: max(1, len(turns) - NOTICE + 1)]) for turns in games), len(games)


def needless_warnings() -> tuple[int, int]:
    """Count the turns of the expert's wins that had a warning, and then all their turns."""
    turns = [turn for game in warnings_in(Player.EXPERT, Outcome.WON, games_a_level=4) for turn in game]
    return sum(turns), len(turns)


def riskless_losses(games: int = 2000) -> tuple[int, int]:
    """Count the moves that lost or cut off a game and were shown as riskless, and then all that lost or cut one off.

    The quick players take turns at the campaign's levels. Running out of turns is no risk of a move.
    """
    climbs = [listing for listing in campaign() if listing.level.goal.has_finish]
    pairs = list(product((Player.ROTE, Player.CLIMBER, Player.RANDOM), climbs))
    shown = []
    for number in range(games):
        player, listing = pairs[number % len(pairs)]
        record = play_out(listing.level, player, f"riskless-{number}", gives_up=True)
        for turn, (before, after) in zip(record.turns, pairwise(replay(record)), strict=True):
            if after.outcome in _LOSSES or is_cut_off(after.structure):
                # A verdict only moves a chance from a fall to another ending, so the settled loss is the least shown.
                shown.append(settled_odds(before.position, turn.move).loss)
                break
    return shown.count(0), len(shown)
