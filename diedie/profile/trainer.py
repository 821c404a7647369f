"""The profile keeps each puzzle that the trainer deals, from the moment that it is dealt."""

from diedie.campaign.trainer.glicko import GlickoRating
from diedie.campaign.trainer.history import PuzzleTry, Series, TrainerHistory, TrainerMode, TryResult
from diedie.profile.database import Database

_ALL = """SELECT key, mode, subject, puzzle, puzzle_rating, dealt_at, had_hint, result, rating, deviation, volatility
    FROM trainer_tries ORDER BY place"""
_ADD = """INSERT OR IGNORE INTO trainer_tries (key, mode, subject, puzzle, puzzle_rating, dealt_at)
    VALUES (?, ?, ?, ?, ?, ?)"""
# A second copy of the game may hold the same try, and must not change a result.
_HINT = "UPDATE trainer_tries SET had_hint = 1 WHERE key = ? AND result IS NULL"
_END = "UPDATE trainer_tries SET result = ?, rating = ?, deviation = ?, volatility = ? WHERE key = ? AND result IS NULL"


class TrainerLog:
    """Reads and writes the player's tries."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def history(self) -> TrainerHistory:
        rows = self._database.read(_ALL)
        return TrainerHistory(
            [
                PuzzleTry(
                    key,
                    Series(TrainerMode(mode), subject),
                    puzzle,
                    puzzle_rating,
                    dealt_at,
                    bool(had_hint),
                    TryResult(result) if result else None,
                    None if rating[0] is None else GlickoRating(*rating),
                )
                for key, mode, subject, puzzle, puzzle_rating, dealt_at, had_hint, result, *rating in rows
            ]
        )

    def add(self, dealt: PuzzleTry) -> None:
        row = dealt.key, *dealt.series, dealt.puzzle, dealt.puzzle_rating, dealt.dealt_at
        self._database.write(("deal", dealt.key), (_ADD, row))

    def note_hint(self, key: str) -> None:
        self._database.write(("hint", key), (_HINT, (key,)))

    def end(self, ended: PuzzleTry) -> None:
        """Keep the try's result and the rating that it leaves, in one transaction."""
        row = ended.result, *(ended.rating or (None, None, None)), ended.key
        self._database.write(("try", ended.key), (_END, row))
