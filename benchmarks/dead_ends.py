"""These measure whether the warning of a dead end comes in time, and stays away from games that are going well."""

from diedie.campaign.catalogue import campaign
from diedie.tower.dead_ends import is_cut_off, is_short_of_room
from diedie.tower.formats.record import replay
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome

NOTICE = 4  # turns before the end


def warnings_in(player: Player, outcome: Outcome, games_a_level: int) -> list[list[bool]]:
    """For each campaign game that the player ends with `outcome`, list whether a warning was up before each move."""
    records = (
        play_out(listing.level, player, f"warning-{number}")
        for listing in campaign()
        if not listing.level.has_pieces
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
