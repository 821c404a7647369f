"""The profile keeps board games. Top tens, statistics and Bonus Dice are all computed from the finished ones."""

import time
from collections import Counter
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from diedie.entries import unpacked
from diedie.match.challenge import ChallengeResult, FinishedChallenge
from diedie.match.game import Game
from diedie.match.modes import Kind, Rules, bonus_dice_earned
from diedie.match.packing import pack, unpack
from diedie.match.players import Player
from diedie.match.record import Record, record_of
from diedie.match.record_format import record_from_json, record_to_json
from diedie.match.replay import result_of
from diedie.profile.database import Database, Statement
from diedie.words import listed, tr

_IN_MODE = "FROM board_games WHERE kind = ? AND mode = ?"
_TITLES = {(kind, mode): listed([kind.label, mode.label]) for kind in Kind for mode in kind.modes}


class BoardAttempt(NamedTuple):
    """An attempt is a game, with the facts about it that its record does not hold."""

    game: Game
    key: str
    is_hinted: bool = False
    elapsed: float = 0.0  # of a timed turn
    computer: Player | None = None  # the opponent in a Challenge

    @property
    def result_key(self) -> str:
        """Return a key that stays the same when a result is saved again, but differs for two endings of one game."""
        return blake2b(record_to_json(record_of(self.game)), digest_size=16, key=self.key.encode()).hexdigest()


class _Packed(msgspec.Struct):
    game: msgspec.Raw
    key: str
    is_hinted: bool
    elapsed: float
    computer: Player | None = None


class TopScore(NamedTuple):
    key: str
    name: str
    ended_at: float
    score: int
    rolls: int
    result: ChallengeResult | None  # of a Challenge


class FinishedBoardGame(NamedTuple):
    key: str
    title: str
    ended_at: float
    score: int


class BoardStatistics(NamedTuple):
    games: int
    mean: int
    best: int
    boards_filled: int
    most_boards: int  # in one game
    lines: int
    most_lines: int  # in one turn
    fewest_rolls: int  # of the games that filled a board without hints; 0 if none did


class Scores:
    """Reads and writes the board games' saved and finished games."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, attempt: BoardAttempt, name: str, finished: FinishedChallenge | None = None) -> None:
        """Save the attempt in one transaction, which changes nothing if it is repeated."""
        game, mode = attempt.game, _mode(attempt.game.rules)
        statements: list[Statement] = []
        if spent := game.totals.bonus_dice:
            # Kept apart from the game, so that a die stays spent when its run is abandoned.
            spend = """INSERT INTO bonus_dice_spent VALUES (?, ?)
                       ON CONFLICT (key) DO UPDATE SET count = max(count, excluded.count)"""
            statements.append((spend, (attempt.key, spent)))
        if game.is_over:
            totals = game.totals
            counts = game.score, totals.boards_filled, totals.lines, totals.most_lines, totals.rolls
            row = (
                attempt.result_key,
                *mode,
                name,
                time.time(),
                *counts,
                attempt.is_hinted,
                record_to_json(record_of(game)),
            )
            statements += [
                (f"INSERT OR IGNORE INTO board_games VALUES ({', '.join('?' * len(row))})", row),
                ("DELETE FROM board_saves WHERE instr(play, ?)", (attempt.key.encode(),)),
            ]
            if finished:
                theirs = record_to_json(record_of(finished.theirs))
                against = (
                    attempt.result_key,
                    finished.opponent.name,
                    finished.opponent.computer,
                    finished.result.value,
                    theirs,
                )
                statements.append(("INSERT OR IGNORE INTO challenges VALUES (?, ?, ?, ?, ?)", against))
        else:
            packed = msgspec.json.encode(_Packed(msgspec.Raw(pack(game)), *attempt[1:]))
            save = "INSERT OR REPLACE INTO board_saves VALUES (?, ?, ?, ?, ?)"
            statements.append((save, (*mode, time.time(), game.score, packed)))
        self._database.write(("board", attempt.key), *statements)

    def rename(self, key: str, name: str) -> None:
        self._database.write(("name", key), ("UPDATE board_games SET name = ? WHERE key = ?", (name, key)))

    def unfinished(self, kind: Kind) -> dict[str, int]:
        """Return the score so far of each mode's game in progress, the latest first."""
        query = "SELECT mode, score FROM board_saves WHERE kind = ? ORDER BY saved_at DESC"
        return dict(self._database.read(query, kind.value))

    def saved_attempt(self, rules: Rules) -> BoardAttempt | None:
        rows, mode = "FROM board_saves WHERE kind = ? AND mode = ?", _mode(rules)
        return self._database.load(
            tr("A saved game was damaged."), _attempt_from, (f"SELECT play {rows}", mode), (f"DELETE {rows}", mode)
        )

    def top_ten(self, rules: Rules) -> list[TopScore]:
        query = f"""SELECT key, name, ended_at, score, rolls,
                           (SELECT result FROM challenges WHERE key = board_games.key)
                    {_IN_MODE} AND NOT hinted ORDER BY score DESC, ended_at LIMIT 10"""
        return [TopScore(*row) for row in self._database.read(query, *_mode(rules))]

    def finished(self, most: int) -> list[FinishedBoardGame]:
        """List the finished games of every mode, the latest first."""
        query = "SELECT key, kind, mode, ended_at, score FROM board_games ORDER BY ended_at DESC LIMIT ?"
        return [
            FinishedBoardGame(key, _TITLES.get((kind, mode), kind), *figures)
            for key, kind, mode, *figures in self._database.read(query, most)
        ]

    def recent(self, rules: Rules, most: int) -> list[int]:
        """List the mode's recent scores, the latest last."""
        rows = self._database.read(f"SELECT score {_IN_MODE} ORDER BY ended_at DESC LIMIT ?", *_mode(rules), most)
        return [score for (score,) in reversed(rows)]

    def statistics(self, rules: Rules) -> BoardStatistics:
        query = f"""SELECT count(*), round(avg(score)), max(score), sum(boards_filled), max(boards_filled), sum(lines),
                    max(most_lines), min(CASE WHEN boards_filled AND NOT hinted THEN rolls END) {_IN_MODE}"""
        return BoardStatistics(*(int(value or 0) for value in self._database.read(query, *_mode(rules))[0]))

    def record(self, key: str) -> Record | None:
        return self._database.load(
            tr("That replay was damaged."), _checked, ("SELECT record FROM board_games WHERE key = ?", (key,))
        )

    def results(self) -> Counter[ChallengeResult]:
        rows = self._database.read("SELECT result, count(*) FROM challenges GROUP BY result")
        return Counter(dict(rows))

    def wins_by_opponent(self) -> Counter[tuple[str, bool]]:
        """Count the Challenges won, by the opponent's name and whether that was the computer."""
        query = "SELECT opponent, is_computer FROM challenges WHERE result = ?"
        return Counter(
            (name, bool(is_computer)) for name, is_computer in self._database.read(query, ChallengeResult.WIN.value)
        )

    def bingo_games(self) -> int:
        return int(self._database.read("SELECT count(*) FROM board_games WHERE kind = ?", Kind.BINGO.value)[0][0])

    def bonus_dice_spent(self) -> int:
        return int(self._database.read("SELECT total(count) FROM bonus_dice_spent")[0][0])

    def bonus_dice(self) -> int:
        """Count the Bonus Dice that the player now holds."""
        return max(0, bonus_dice_earned(self.bingo_games()) - self.bonus_dice_spent())


def _mode(rules: Rules) -> tuple[str, str]:
    return rules.kind.value, rules.mode.value


def _attempt_from(data: bytes) -> BoardAttempt:
    packed = unpacked(data, _Packed)
    return BoardAttempt(unpack(bytes(packed.game)), packed.key, packed.is_hinted, packed.elapsed, packed.computer)


def _checked(data: bytes) -> Record:
    result_of(record := record_from_json(data))
    return record
