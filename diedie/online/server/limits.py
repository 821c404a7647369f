"""A server allows only so much. docs/online.md states these limits."""

from dataclasses import dataclass

HOUR = 3600
DAY = 24 * HOUR


@dataclass(frozen=True)
class Limits:
    """The defaults of these counts, sizes and times are those of `diedie serve`."""

    trusts_proxy: bool = False  # to say in X-Forwarded-For whose address a connection counts against
    is_local_only: bool = False  # whether connections from outside the local network are dropped
    connections: int = 2_000
    connections_an_address: int = 32  # but for loopback, where a proxy brings everybody
    messages_a_second: float = 20
    burst: int = 60  # messages at once; as many refused in a row end the connection
    messages_a_second_an_address: float = 200
    burst_an_address: int = 2_000
    hello_seconds: float = 10
    ping_seconds: float = 20  # between pings, and to answer one
    unread_bytes: int = 256 * 1024

    open_games: int = 100_000
    open_games_a_player: int = 50
    open_games_an_address: int = 500
    moves: int = 2_000  # after which a game counts as it stands
    wins_a_day: int = 3  # that count against any one opponent
    grace_seconds: float = 1  # for a timed move to travel
    game_seconds: float = 2 * DAY  # from when its last seat was taken
    result_seconds: float = 30 * DAY  # from then on, for a player to come and fetch it
