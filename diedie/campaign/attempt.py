"""One try at a level: its states in order, and beside them what undo must not restore."""

import secrets
from dataclasses import dataclass, field
from enum import IntFlag

import msgspec

from diedie.campaign.course import Course
from diedie.errors import BadInput
from diedie.tower.lattice import Cell
from diedie.tower.physics import stands
from diedie.tower.record import Record, record_from_json, record_to_json, replay
from diedie.tower.rules import Game, Outcome, Turn, new_game, play_turn


def new_seed() -> str:
    """Short enough to read off the screen and type."""
    return str(100_000 + secrets.randbelow(900_000))


class Stars(IntFlag):
    FINISHED = 1
    PAR = 2
    UNAIDED = 4


class Conduct(msgspec.Struct):
    """How the attempt has been played. Its fields are stored in profiles."""

    chose_seed: bool
    key: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    undos: int = 0
    hints: int = 0
    unaided_height: int = 0

    @property
    def is_unaided(self) -> bool:
        return not (self.undos or self.hints)


class _Packed(msgspec.Struct):
    record: msgspec.Raw
    undone: list[Cell]
    conduct: Conduct


@dataclass
class Attempt:
    course: Course
    conduct: Conduct
    games: list[Game]
    turns: list[Turn] = field(default_factory=list)
    undone: list[Cell] = field(default_factory=list)  # the latest last

    @classmethod
    def begin(cls, course: Course, seed: str | None = None) -> "Attempt":
        conduct = Conduct(chose_seed=seed is not None)
        if seed is None:
            seed = course.id if course.day else new_seed()
        return cls(course, conduct, [new_game(course.level, seed)])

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
    def stars(self) -> Stars:
        if self.game.outcome is not Outcome.WON:
            return Stars(0)
        stars, par = Stars.FINISHED, self.course.level.par
        if not self.conduct.chose_seed:
            if par is None or self.game.turns <= par:
                stars |= Stars.PAR
            if self.conduct.is_unaided:
                stars |= Stars.UNAIDED
        return stars

    def place(self, cell: Cell) -> Turn:
        game, turn = play_turn(self.game, cell, stands)
        self.games.append(game)
        self.turns.append(turn)
        if self.undone[-1:] == [cell]:
            self.undone.pop()
        else:
            self.undone.clear()
        if turn.stood and self.conduct.is_unaided:
            self.conduct.unaided_height = game.structure.height
        return turn

    def undo(self) -> None:
        self.undone.append(self.turns.pop().cells[0])
        self.games.pop()
        self.conduct.undos += 1

    def packed(self) -> bytes:
        return msgspec.json.encode(_Packed(msgspec.Raw(record_to_json(self.record)), self.undone, self.conduct))

    @classmethod
    def unpacked(cls, course_id: str, data: bytes) -> "Attempt":
        try:
            packed = msgspec.json.decode(data, type=_Packed)
        except (msgspec.DecodeError, UnicodeError, TypeError) as error:
            raise BadInput(str(error)) from None
        record = record_from_json(bytes(packed.record))
        games = list(replay(record))
        return cls(Course(course_id, record.level), packed.conduct, games, list(record.turns), packed.undone)
