"""Games are made here, and players seated in them. Each method runs inside its caller's transaction."""

import secrets

from diedie.online.contests import BOARD_CONTESTS, CHALLENGES
from diedie.online.protocol import Fault, Refused, room_code
from diedie.online.server import boards, towers
from diedie.online.server.addresses import LOOPBACK
from diedie.online.server.limits import HOUR, Limits
from diedie.online.server.referee import Clock, Referee
from diedie.online.server.store import GameRow, PlayerRow, Seat, Store
from diedie.online.server.towers import TowerStart
from diedie.words import tr

# No vowels, so that a code spells nothing, and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
_CODE_LENGTH = 5
_SWEPT_AT_ONCE = 50

# CROSS keeps SQLite to this order, which starts from the player's few.
_PLAYERS_OPEN_GAMES = (
    "FROM open_seats CROSS JOIN games ON id = game CROSS JOIN seats USING (game, player) WHERE player = ?"
)


def new_seed() -> str:
    """Make a seed that is far too long to be found by trying seeds against the dice on view."""
    return secrets.token_hex(16)


class Rooms:
    """This opens, finds and expires games, within the limits."""

    def __init__(self, store: Store, referee: Referee, limits: Limits, clock: Clock) -> None:
        self._store, self._referee, self._limits, self._clock = store, referee, limits, clock

    def find(self, game_id: str | None) -> GameRow | None:
        if game := self._store.game(game_id):
            self._referee.catch_up(game)
        return game

    def seated(self, player: PlayerRow, game_id: str) -> tuple[GameRow, Seat]:
        game = self.find(game_id)
        if game is None:
            raise Refused(Fault.NOT_FOUND, tr("the server has no such game"))
        seat = game.seat_of(player.id)
        if seat is None:
            raise Refused(Fault.WRONG_TOKEN, tr("your token holds no seat in that game"))
        return game, seat

    def host(self, player: PlayerRow) -> GameRow:
        while self._in_room(code := "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))):
            pass
        return self._open(player, CHALLENGES, code)

    def join(self, player: PlayerRow, typed: str, may_make: bool) -> GameRow:
        code = room_code(typed)
        game = self._in_room(code)
        if game is None:
            if not may_make:
                raise Refused(
                    Fault.NOT_FOUND, tr("there is no room {code} on this server; it may have expired", code=code)
                )
            return self._open(player, CHALLENGES, code)
        if not game.seat_of(player.id):
            if len(game.seats) > 1 or game.is_closed:
                raise Refused(
                    Fault.ROOM_FULL,
                    tr("room {code} is full", code=code)
                    if len(game.seats) > 1
                    else tr("room {code} is closed", code=code),
                )
            self._check_room_for(player, game)
            self._seat(game, player)
        return game

    def quick(self, player: PlayerRow) -> GameRow:
        """Seat the player in the game that has waited longest for an opponent, played or not, or else in a new one."""
        own = f"SELECT id {_PLAYERS_OPEN_GAMES} AND is_on_offer AND NOT is_finished"
        others = """SELECT id FROM games CROSS JOIN seats ON games.id = seats.game
                    WHERE is_on_offer AND expires_at > ? AND player != ? ORDER BY expires_at LIMIT 1"""
        if (game := self.find(self._store.value(own, player.id))) and not game.is_closed:
            return game
        if game := self.find(self._store.value(others, self._clock(), player.id)):
            self._check_room_for(player, game)
            self._seat(game, player)
            return game
        game = self._open(player, CHALLENGES)
        game.is_on_offer = True
        self._store.keep_game(game)
        return game

    def rematch(self, player: PlayerRow, played: GameRow, seat: Seat) -> GameRow:
        other = played.across_from(seat)
        if other is None or not played.is_closed:
            raise Refused(Fault.OUT_OF_ORDER, tr("a rematch must follow a Challenge that both sides have finished"))
        if game := self.find(played.rematch):
            if (own := game.seat_of(player.id)) and not (game.is_closed or own.is_finished):
                own.is_invited = False
                self._store.keep_seat(own)
            return game
        game = self._open(player, CHALLENGES)
        self._seat(game, other.player, is_invited=True)
        played.rematch = game.id
        self._store.keep_game(played)
        return game

    def open_games(self, player: PlayerRow) -> list[tuple[GameRow, Seat]]:
        ids = self._store.rows("SELECT game FROM open_seats WHERE player = ?", player.id)
        return [self.seated(player, game_id) for (game_id,) in ids]

    def matches_of(self, player: PlayerRow) -> list[GameRow]:
        """List the open games in which the player has an opponent and turns left. This changes nothing."""
        ids = self._store.rows(f"SELECT id {_PLAYERS_OPEN_GAMES} AND NOT is_finished", player.id)
        return [game for (game_id,) in ids if (game := self._store.game(game_id)) and len(game.seats) > 1]

    def ranked_in_play(self, player: PlayerRow, contest: str) -> GameRow | None:
        query = f"SELECT id {_PLAYERS_OPEN_GAMES} AND contest = ?"
        game = self.find(self._store.value(query, player.id, contest))
        return game if game and not game.is_closed else None

    def attempt_at(self, player: PlayerRow, course: str) -> GameRow | None:
        """Find the player's attempt at a Daily, however it went."""
        return self.find(
            self._store.value("SELECT game FROM attempts WHERE player = ? AND course = ?", player.id, course)
        )

    def ranked_board(self, player: PlayerRow, contest: str) -> GameRow:
        return self.ranked_in_play(player, contest) or self._open(player, contest)

    def ranked_tower(self, player: PlayerRow, contest: str, seed: str, opening: TowerStart) -> GameRow:
        self._check_room_for(player)
        game = GameRow(secrets.token_hex(8), contest, seed, 0, course=opening.course, level=opening.level)
        seat = self._seat(game, player)
        self._store.rows("INSERT INTO attempts VALUES (?, ?, ?)", game.id, player.id, game.course)
        towers.take_state(seat, opening.state)
        self._store.keep_seat(seat)
        return game

    def sweep(self) -> list[GameRow]:
        """End some of the games whose time has run out, and give them. Forget results that are old enough."""
        store, limits, now = self._store, self._limits, self._clock()
        expired = "SELECT id FROM games WHERE is_closed = ? AND expires_at <= ? LIMIT ?"
        store.rows(f"DELETE FROM games WHERE id IN ({expired})", True, now - limits.result_seconds, _SWEPT_AT_ONCE)
        self._referee.standings.forget_old_wins(now)
        due = store.rows(expired, False, now, _SWEPT_AT_ONCE)
        due += store.rows("SELECT game FROM seats WHERE due_at < ? LIMIT ?", now - limits.grace_seconds, _SWEPT_AT_ONCE)
        return [game for (game_id,) in due if (game := self.find(game_id))]

    def restart_clocks(self) -> None:
        """Begin every timed turn again, after the server has been down."""
        longest = max(rules.seconds or 0 for rules in BOARD_CONTESTS.values())
        self._store.rows("UPDATE seats SET due_at = ? WHERE due_at IS NOT NULL", self._clock() + longest)

    def _in_room(self, code: str) -> GameRow | None:
        game = self.find(self._store.value("SELECT id FROM games WHERE code = ?", code))
        if game and self._clock() >= game.expires_at:
            game.code = None
            self._store.keep_game(game)
            return None
        return game

    def _open(self, player: PlayerRow, contest: str, code: str | None = None) -> GameRow:
        self._check_room_for(player)
        game = GameRow(secrets.token_hex(8), contest, new_seed(), 0, code)
        self._seat(game, player)
        return game

    def _seat(self, game: GameRow, player: PlayerRow, is_invited: bool = False) -> Seat:
        state = boards.opening(game) if game.contest in BOARD_CONTESTS else b""
        game.seats.append(seat := Seat(game.id, len(game.seats), player, state, is_invited=is_invited))
        game.expires_at, game.is_on_offer = self._clock() + self._limits.game_seconds, False
        self._store.keep_player(player)
        self._store.keep_game(game)
        self._store.keep_seat(seat)
        self._store.rows("INSERT INTO open_seats VALUES (?, ?, ?)", player.id, game.id, player.address)
        return seat

    def _check_room_for(self, player: PlayerRow, joined: GameRow | None = None) -> None:
        store, limits = self._store, self._limits
        hours = f"{limits.game_seconds / HOUR:.0f}"
        if store.value("SELECT count(*) FROM open_seats WHERE player = ?", player.id) >= limits.open_games_a_player:
            reason = tr("you have {most} games open, the most allowed. Each ends within {hours} hours")
            raise Refused(Fault.TOO_MANY, reason.format(most=limits.open_games_a_player, hours=hours))
        others = "SELECT count(DISTINCT game) FROM open_seats WHERE address = ? AND game IS NOT ?"
        if store.value(others, player.address, joined and joined.id) >= limits.open_games_an_address:
            reason = tr("your address has {most} games open, the most allowed. Each ends within {hours} hours")
            advice = ". A server behind a proxy needs --trust-proxy" if player.address == LOOPBACK else ""
            raise Refused(Fault.TOO_MANY, reason.format(most=limits.open_games_an_address, hours=hours) + advice)
        if not joined and store.open_games() >= limits.open_games:
            raise Refused(Fault.TOO_MANY, tr("the server has no room for another game; try again later"))
