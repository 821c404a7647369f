"""An attempt is one try at a level. It has the game's states in order, and the counts that undo must not restore."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntFlag

import msgspec

from diedie.campaign.course import Course
from diedie.entries import unpacked
from diedie.tower.formats.kinds import kind_named
from diedie.tower.formats.record import Record, record_from_json, record_to_json, replay
from diedie.tower.lattice import Cell
from diedie.tower.level import Level, Luck
from diedie.tower.physics import stands
from diedie.tower.rules import Game, IllegalMove, Move, Outcome, Turn, new_game, play_cascade, play_move, play_turn


def new_seed() -> str:
    """Make a seed that is short enough to read off the screen and type."""
    return str(100_000 + secrets.randbelow(900_000))


class Stars(IntFlag):
    """A win earns up to three stars. On a puzzle, PAR is for no hint, and UNAIDED for a first try with no undo."""

    FINISHED = 1
    PAR = 2
    UNAIDED = 4


class AttemptStats(msgspec.Struct):
    """These say how the attempt has been played. The fields are stored in profiles."""

    chose_seed: bool
    key: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    undos: int = 0
    hints: int = 0
    unaided_height: int = 0
    is_retry: bool = False  # of a puzzle that has been tried before

    @property
    def is_unaided(self) -> bool:
        return not (self.undos or self.hints)


class _Packed(msgspec.Struct):
    record: msgspec.Raw
    undone: list[Cell]
    stats: AttemptStats = msgspec.field(name="conduct")
    # Where there is no choice of die the seed gives these, and they are left out.
    undone_kinds: list[str] = msgspec.field(name="undone_colours", default_factory=list)


@dataclass
class Attempt:
    """Holds one game on a course, with every state that undo can lead back to and every move that redo can."""

    course: Course
    stats: AttemptStats
    games: list[Game]
    turns: list[Turn] = field(default_factory=list)
    undone: list[Move] = field(default_factory=list)  # the latest last

    @classmethod
    def begin(cls, course: Course, seed: str | None = None) -> "Attempt":
        stats = AttemptStats(chose_seed=seed is not None)
        if seed is None:
            seed = course.id if course.mode.is_seeded_by_id else new_seed()
        return cls(course, stats, [new_game(course.level, seed)])

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def record(self) -> Record:
        return Record(self.course.level, self.game.seed, tuple(self.turns), self.game.outcome)

    @property
    def is_untouched(self) -> bool:
        return not (self.turns or self.undone)

    @property
    def height_stood(self) -> int:
        """Return the height that the tower has stood at. A turn that brings it down adds nothing."""
        return self.games[-2 if self.game.outcome is Outcome.FELL else -1].structure.height

    @property
    def stars(self) -> Stars:
        if self.game.outcome is not Outcome.WON:
            return Stars(0)
        stars, par = Stars.FINISHED, self.course.level.par
        if self.course.level.luck is Luck.WORST:
            if not self.stats.hints:
                stars |= Stars.PAR
            if not (self.stats.undos or self.stats.is_retry):
                stars |= Stars.UNAIDED
        elif not self.stats.chose_seed:
            if par is None or self.game.turns <= par:
                stars |= Stars.PAR
            if self.stats.is_unaided:
                stars |= Stars.UNAIDED
        return stars

    def follow(self, earlier: "Attempt") -> None:
        """A puzzle is the same each time, so starting again forgets neither a try nor a hint, until it is solved."""
        if self.course.level.luck is Luck.WORST and self.course.plays_like(earlier.course):
            self.stats.is_retry |= earlier.stats.is_retry or not earlier.is_untouched
            self.stats.hints += earlier.stats.hints if earlier.game.outcome is not Outcome.WON else 0

    def play(self, move: Move, cells: Sequence[Cell] = ()) -> Turn:
        """Play the move. `cells` are the die and its cascade, where a puzzle's has been worked out already."""
        before = self.game
        game, turn = play_cascade(before, move.kind, cells, stands) if cells else play_move(before, move, stands)
        self.games.append(game)
        self.turns.append(turn)
        if self.undone[-1:] == [move]:
            self.undone.pop()
        else:
            self.undone.clear()
        if turn.stood and self.stats.is_unaided:
            self.stats.unaided_height = game.structure.height
        return turn

    def undo(self) -> None:
        self.undone.append(self.turns.pop().move)
        self.games.pop()
        self.stats.undos += 1

    def packed(self) -> bytes:
        undone = [move.cell for move in self.undone]
        kinds = [str(move.kind) for move in self.undone if self.games[0].held]
        return msgspec.json.encode(_Packed(msgspec.Raw(record_to_json(self.record)), undone, self.stats, kinds))

    @classmethod
    def unpacked(cls, course_id: str, data: bytes) -> "Attempt":
        packed = unpacked(data, _Packed)
        record = record_from_json(bytes(packed.record))
        games = list(replay(record))
        if games[0].held:
            undone = list(map(Move, (kind_named(name, "an undone die") for name in packed.undone_kinds), packed.undone))
        else:
            undone = _moves_at(packed.undone[::-1], games[-1])[::-1]
        return cls(Course.stored(course_id, record.level), packed.stats, games, list(record.turns), undone)


def packed_key(data: bytes) -> str:
    """Read a packed attempt's key, without reading its level."""
    return unpacked(data, _Packed).stats.key


def packed_level(data: bytes) -> Level:
    """Read a packed attempt's level, without replaying its turns."""
    return record_from_json(bytes(unpacked(data, _Packed).record)).level


def _moves_at(cells: list[Cell], game: Game) -> list[Move]:
    """Rebuild undone moves from their cells. Where there is no choice of die, the seed gives their kinds."""
    moves = []
    with suppress(IllegalMove):
        for cell in cells:
            if not game.is_over:
                game, turn = play_turn(game, cell, lambda _: True)
                moves.append(turn.move)
    return moves
