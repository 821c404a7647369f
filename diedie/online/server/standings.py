"""A leaderboard has a row for each player, contest and period, which changes as a game closes."""

from datetime import UTC, date, datetime

from diedie.campaign.course import daily_id
from diedie.online.contests import TOWER_DAILY
from diedie.online.protocol import LeaderboardAnswer, Period, Standing
from diedie.online.server.limits import DAY
from diedie.online.server.store import PlayerRow, Store

TOP = 10

_LASTING = Period.ALL_TIME, Period.THIS_WEEK
_BOARD = "FROM standings WHERE contest = ? AND period = ?"
_ENTER = "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (contest, period, player) DO UPDATE SET"


class Standings:
    """This reads and writes the leaderboards."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def keep_best(self, contest: str, player: str, score: int, now: float) -> None:
        change = "score = excluded.score, reached_at = excluded.reached_at WHERE excluded.score > score"
        for period in _LASTING:
            self._store.rows(f"{_ENTER} {change}", contest, _name(period, now), player, score, 0, now)

    def add_win(self, contest: str, player: str, now: float, turns: int = 0) -> None:
        change = "score = score + 1, turns = turns + excluded.turns, reached_at = excluded.reached_at"
        for period in _LASTING:
            self._store.rows(f"{_ENTER} {change}", contest, _name(period, now), player, 1, turns, now)

    def add_daily(self, course: str, player: str, turns: int, now: float) -> None:
        """Enter a won Daily on the leaderboard of the day on which it was begun, whose level it has."""
        self._store.rows(f"{_ENTER} turns = turns", TOWER_DAILY, course, player, 1, turns, now)

    def count_win(self, winner: str, loser: PlayerRow, now: float) -> int:
        """Record a win, and count today's wins over that opponent.

        Computers cost nothing to make, so they are all one opponent.
        """
        query = """INSERT INTO wins VALUES (?, ?, ?, 1)
                   ON CONFLICT (day, winner, loser) DO UPDATE SET count = count + 1 RETURNING count"""
        return int(self._store.value(query, int(now // DAY), winner, "" if loser.is_computer else loser.id))

    def forget_old_wins(self, now: float) -> None:
        self._store.rows("DELETE FROM wins WHERE day < ?", int(now // DAY))
        days = daily_id(date.min), _name(Period.TODAY, now)
        self._store.rows("DELETE FROM standings WHERE contest = ? AND period >= ? AND period < ?", TOWER_DAILY, *days)

    def leaderboard(self, contest: str, period: Period, player: str, now: float) -> LeaderboardAnswer:
        board = contest, _name(period, now)
        rows = self._store.rows(f"SELECT player {_BOARD} ORDER BY score DESC, turns, reached_at LIMIT ?", *board, TOP)
        top = tuple(filter(None, (self.standing(contest, period, leader, now) for (leader,) in rows)))
        own, players = (
            self.standing(contest, period, player, now),
            self._store.value(f"SELECT count(*) {_BOARD}", *board),
        )
        return LeaderboardAnswer(contest, period, top, own, players)

    def standing(self, contest: str, period: Period, player_id: str, now: float) -> Standing | None:
        store, board = self._store, (contest, _name(period, now))
        for score, turns in store.rows(f"SELECT score, turns {_BOARD} AND player = ?", *board, player_id):
            higher = store.value(f"SELECT count(*) {_BOARD} AND score > ?", *board, score)
            quicker = store.value(f"SELECT count(*) {_BOARD} AND score = ? AND turns < ?", *board, score, turns)
            player = store.player(player_id)
            return Standing(1 + higher + quicker, player.name, player.tag, player.is_computer, score, turns)
        return None


def _name(period: Period, now: float) -> str:
    """Name the period that `now` lies in. A week begins on Monday, in UTC."""
    day = datetime.fromtimestamp(now, UTC).date()
    year, week, _ = day.isocalendar()
    return {Period.ALL_TIME: "all", Period.THIS_WEEK: f"{year}-W{week:02}", Period.TODAY: daily_id(day)}[period]
