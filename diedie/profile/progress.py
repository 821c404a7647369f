"""The profile keeps tower games. Stars, bests and statistics are all computed from the finished ones."""

import time
from collections import Counter, deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from diedie.campaign.attempt import Attempt, Stars, packed_level
from diedie.campaign.catalogue import WORLDS, World, shipped_listing
from diedie.campaign.course import Course, as_played, fingerprint_of, is_own
from diedie.campaign.daily_par import DailyPar
from diedie.campaign.journey import Journey
from diedie.campaign.modes import DAILY
from diedie.campaign.versions import LevelVersion
from diedie.errors import BadInput
from diedie.profile.database import Database, Statement
from diedie.profile.own_levels import IS_OWN, OwnLevels, link, versions_now
from diedie.tower.balance import Balance
from diedie.tower.dice import RAINBOW
from diedie.tower.formats.record import Record, record_from_json, record_to_json, replay
from diedie.tower.rules import Outcome
from diedie.words import tr

# A Daily's win is stored as if it had no par, which may not be known by then, and is held to its par as it is read.
_JUDGED_GAMES = """(SELECT course, key, title, ended_at, outcome, turns,
                           CASE WHEN turns > par THEN stars & ~2 ELSE stars END AS stars
                    FROM tower_games LEFT JOIN daily_pars USING (course))"""
_BEST_LAST = "(stars & 2) / 2 + (stars & 4) / 4, turns DESC, ended_at DESC"


class UnfinishedGame(NamedTuple):
    course: str
    title: str
    turns: int


class FinishedGame(NamedTuple):
    course_id: str
    key: str
    title: str
    ended_at: float
    outcome: str
    turns: int
    stars: int


class TowerStatistics(NamedTuple):
    outcomes: Counter[str]
    turns: int
    dice: int
    tallest_win: int
    braced_wins: int
    full_cascades: int


class TrainerTotals(NamedTuple):
    """The menu and the achievements need these, and get them without loading the trainer."""

    rating: int | None  # None until a puzzle has counted
    solved: int  # different puzzles, with no wrong move and no hint
    best_streak: int


class Progress:
    """Reads and writes the tower's saved and finished games."""

    def __init__(self, database: Database) -> None:
        self._database, self._own_levels = database, OwnLevels(database)

    def save(self, attempt: Attempt, set_aside: bytes | None = None) -> None:
        """Keep the attempt as the level's game in progress, or as a result. Undo can lead back to `set_aside`."""
        course, game, key = attempt.course, attempt.game, attempt.stats.key
        statements = _height(attempt) + _links(attempt, key)
        if set_aside:
            statements.append(("INSERT OR REPLACE INTO tower_set_aside VALUES (?, ?)", (course.id, set_aside)))
        else:
            statements.append(("DELETE FROM tower_set_aside WHERE course = ?", (course.id,)))
        if game.is_over:
            result_key, result = _result(attempt)
            # Another running copy's game on this level is not ours to drop.
            drop = "DELETE FROM tower_saves WHERE course = ? AND instr(attempt, ?)", (course.id, key.encode())
            self._database.write(("game", result_key), result, drop, *statements, *_links(attempt, result_key))
        else:
            row = (course.id, time.time(), course.level.title, game.turns, attempt.packed())
            save = "INSERT OR REPLACE INTO tower_saves VALUES (?, ?, ?, ?, ?)", row
            self._database.write(("save", course.id, key), save, *statements)

    def keep_ranked(self, attempt: Attempt) -> None:
        """Keep a game that a server held. That leaves the level's own game in progress alone."""
        results = [_result(attempt)[1]] if attempt.game.is_over else []
        self._database.write(("ranked", attempt.stats.key), *results, *_height(attempt))

    def unfinished(self) -> list[UnfinishedGame]:
        """List the games in progress, the latest first."""
        rows = self._database.read("SELECT course, title, turns FROM tower_saves ORDER BY saved_at DESC")
        others = self._of_other_levels("tower_saves", {row[0] for row in rows})
        return [UnfinishedGame(*row) for row in rows if row[0] not in others]

    def saved_at(self, course_id: str) -> float:
        """Give the time at which that course's game in progress was last saved, or 0 if it has none."""
        rows = self._database.read("SELECT saved_at FROM tower_saves WHERE course = ?", course_id)
        return float(rows[0][0]) if rows else 0.0

    def turns_played(self) -> dict[str, int]:
        """Count the turns of each game that choosing its level would go on with."""
        turns = {each.course: each.turns for each in self.unfinished()}
        for packed, now in self._on_own_levels("tower_saves", turns):
            with suppress(BadInput):
                if fingerprint_of(packed_level(packed)) != now.fingerprint:
                    del turns[now.course_id]
        return turns

    def saved_attempt(self, course_id: str) -> Attempt | None:
        return self._attempt("tower_saves", course_id)

    def set_aside(self, course_id: str) -> Attempt | None:
        """Return the last game on this level that was lost or reset."""
        return self._attempt("tower_set_aside", course_id)

    def _attempt(self, table: str, course_id: str) -> Attempt | None:
        if self._of_other_levels(table, [course_id]):
            return None
        rows, key = f"FROM {table} WHERE course = ?", (course_id,)
        parse = partial(Attempt.unpacked, course_id)
        return self._database.load(
            tr("A saved game was damaged."), parse, (f"SELECT attempt {rows}", key), (f"DELETE {rows}", key)
        )

    def _of_other_levels(self, table: str, course_ids: Collection[str]) -> set[str]:
        """Return those of the ids whose stored game is on a level that no longer has that id."""
        games = self._on_own_levels(table, course_ids)
        return {now.course_id for packed, now in games if self._own_levels.is_of_another_level(packed, now)}

    def _on_own_levels(self, table: str, course_ids: Collection[str]) -> Iterator[tuple[bytes, LevelVersion]]:
        """Yield each packed attempt with the player's own level that now has its id."""
        for course_id, now in versions_now(course_ids).items():
            for (packed,) in self._database.read(f"SELECT attempt FROM {table} WHERE course = ?", course_id):
                yield packed, now

    def stars(self) -> dict[str, Stars]:
        """Return each star that any win has earned, by level."""
        query = f"""SELECT DISTINCT course, stars, CASE WHEN {IS_OWN} THEN key END FROM {_JUDGED_GAMES}
                    WHERE stars > 0"""
        earned: dict[str, Stars] = {}
        own_ids = self._own_levels.ids_by_game()
        for course_id, stars, own_key in self._database.read(query):
            for each in own_ids.get(own_key, []) if own_key else [course_id]:
                earned[each] = earned.get(each, Stars(0)) | Stars(stars & 7)
        return earned

    def journey(self) -> Journey:
        return Journey(self.stars())

    def world_reached(self) -> World:
        """Return the world of the latest game in progress in the campaign, or else that of the next level."""
        saved = (shipped_listing(each.course) for each in self.unfinished())
        return next((each for each in saved if each and each.world in WORLDS), self.journey().next_level).world

    def daily_par(self, course_id: str) -> DailyPar | None:
        """Return the Daily's par, if it has been measured."""
        rows = self._database.read("SELECT par, expert_turns FROM daily_pars WHERE course = ?", course_id)
        return DailyPar(*rows[0]) if rows else None

    def keep_daily_par(self, course_id: str, par: DailyPar) -> None:
        keep = "INSERT OR REPLACE INTO daily_pars VALUES (?, ?, ?)", (course_id, *par)
        self._database.write(("par", course_id), keep)

    def has_finished(self, course_id: str) -> bool:
        """Say whether any game on that level has ended, won or lost."""
        if now := versions_now([course_id]).get(course_id):
            query = "SELECT 1 FROM tower_games WHERE key = ?"
            return any(self._database.read(query, key) for key in self._own_levels.games_of(now))
        return bool(self._database.read("SELECT 1 FROM tower_games WHERE course = ? LIMIT 1", course_id))

    def best_games(self) -> dict[str, FinishedGame]:
        """Return each level's win with the most stars, and of those the shortest."""
        query = f"""SELECT course, key, title, ended_at, outcome, turns, stars FROM tower_games WHERE stars > 0
                    ORDER BY {_BEST_LAST}"""
        own_ids = self._own_levels.ids_by_game()
        return {
            each: FinishedGame(course_id, key, *row)
            for course_id, key, *row in self._database.read(query)
            for each in (own_ids.get(key, []) if is_own(course_id) else [course_id])
        }

    def best_game_on(self, course: Course) -> FinishedGame | None:
        """Return the best win on a shipped level as it now is. Turns on another version of it are no measure."""
        query = f"""SELECT course, key, title, ended_at, outcome, turns, stars, record FROM tower_games
                    WHERE stars > 0 AND course = ? ORDER BY {_BEST_LAST}"""
        for *row, record in reversed(self._database.read(query, course.id)):
            with suppress(BadInput):
                if as_played(record_from_json(record).level) == as_played(course.level):
                    return FinishedGame(*row)
        return None

    def finished(self, most: int) -> list[FinishedGame]:
        """List the games that have ended, the latest first."""
        query = f"""SELECT course, key, title, ended_at, outcome, turns, stars FROM {_JUDGED_GAMES}
                    ORDER BY ended_at DESC LIMIT ?"""
        return [FinishedGame(*row) for row in self._database.read(query, most)]

    def record(self, key: str) -> Record | None:
        return self._database.load(
            tr("That replay was damaged."), _checked, ("SELECT record FROM tower_games WHERE key = ?", (key,))
        )

    def best_height(self, course_id: str) -> int:
        rows = self._database.read("SELECT height FROM tower_heights WHERE course = ?", course_id)
        return int(rows[0][0]) if rows else 0

    def days_won(self) -> set[date]:
        """Return the Dailies won on their own day, or in the hour after it: a game may run past midnight.

        As stored, the star for par goes to every win of a Daily but one on a chosen seed.
        """
        query = """SELECT substr(course, 7) AS day FROM tower_games WHERE stars & 2 AND course = ? || '/' || day
                   AND day IN (date(ended_at, 'unixepoch'), date(ended_at - 3600, 'unixepoch'))"""
        return {date.fromisoformat(day) for (day,) in self._database.read(query, DAILY.name)}

    def trainer_totals(self) -> TrainerTotals:
        query = """WITH clean AS (SELECT * FROM trainer_tries WHERE result = 'solved' AND NOT had_hint) SELECT
                   (SELECT rating FROM trainer_tries WHERE rating IS NOT NULL ORDER BY place DESC LIMIT 1),
                   (SELECT count(DISTINCT puzzle) FROM clean),
                   (SELECT count(*) FROM clean WHERE mode = 'streak' GROUP BY subject ORDER BY 1 DESC LIMIT 1)"""
        ((rating, solved, best_streak),) = self._database.read(query)
        return TrainerTotals(None if rating is None else round(rating), solved, best_streak or 0)

    def statistics(self) -> TowerStatistics:
        outcomes = Counter(dict(self._database.read("SELECT outcome, count(*) FROM tower_games GROUP BY outcome")))
        query = """SELECT total(turns), total(dice), coalesce(max(height * (stars > 0)), 0),
                          total(braced * (stars > 0)), total(full_cascades) FROM tower_games"""
        return TowerStatistics(outcomes, *map(int, self._database.read(query)[0]))


def streak(days_won: set[date], today: date) -> int:
    """Count the days won in a row. Today's Daily does not break the run until the day is over."""
    last = today if today in days_won else today - timedelta(1)
    days = 0
    while last - timedelta(days) in days_won:
        days += 1
    return days


def _checked(data: bytes) -> Record:
    deque(replay(record := record_from_json(data)), maxlen=0)
    return record


def _result(attempt: Attempt) -> tuple[str, Statement]:
    game, record = attempt.game, record_to_json(attempt.record)
    # Undoing an ending and playing it again is still one result.
    key = blake2b(record, digest_size=16, key=attempt.stats.key.encode()).hexdigest()
    row = (
        key,
        attempt.course.id,
        game.level.title,
        time.time(),
        game.outcome.value,
        game.turns,
        sum(len(turn.cells) for turn in attempt.turns),
        game.structure.height,
        int(attempt.stars),
        game.outcome is not Outcome.FELL and game.structure.balance is Balance.TOPPLE,
        sum(turn.kind.chain[: len(turn.cells)] == RAINBOW for turn in attempt.turns),
        record,
    )
    return key, (f"INSERT OR IGNORE INTO tower_games VALUES ({', '.join('?' * len(row))})", row)


def _links(attempt: Attempt, game: str) -> list[Statement]:
    course = attempt.course
    return [link(game, LevelVersion.of(course.id, course.level))] if is_own(course.id) else []


def _height(attempt: Attempt) -> list[Statement]:
    if attempt.stats.chose_seed or not attempt.course.mode.scores_height:
        return []
    query = """INSERT INTO tower_heights VALUES (?, ?)
               ON CONFLICT (course) DO UPDATE SET height = max(height, excluded.height)"""
    return [(query, (attempt.course.id, attempt.stats.unaided_height))]
