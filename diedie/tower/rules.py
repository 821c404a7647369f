"""A game of the tower, turn by turn: deal, place, cascade, physics, finish."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from diedie.tower.chance import draw
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.structure import Refusal, Structure

Judge = Callable[[Structure], bool]


class Outcome(StrEnum):
    WON = "won"
    FELL = "fell"
    SEALED = "sealed"
    OUT_OF_TURNS = "out_of_turns"
    UNFINISHED = "unfinished"


class IllegalMove(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


@dataclass(frozen=True)
class Turn:
    colour: Colour
    cells: tuple[Cell, ...]  # the placed die, then its cascade
    stood: bool


class Position(NamedTuple):
    """All that a player may know of a game: not the seed, so not the draws to come."""

    structure: Structure
    dealt: Colour
    turns_left: int | None


@dataclass(frozen=True)
class Game:
    structure: Structure
    seed: str
    turns: int  # played so far
    outcome: Outcome
    dealt: Colour | None = None  # None once the game is over

    @property
    def level(self) -> Level:
        return self.structure.level

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def position(self) -> Position:
        if self.dealt is None:
            raise ValueError("the game is over")
        limit = self.level.turn_limit
        return Position(self.structure, self.dealt, None if limit is None else limit - self.turns)


def new_game(level: Level, seed: str) -> Game:
    return _deal(Structure.at_start(level), seed, turns=0)


def play_turn(game: Game, cell: Cell, stands: Judge) -> tuple[Game, Turn]:
    """Place the dealt die at `cell`, run its cascade, and ask whether the tower stands."""
    structure, colour, turns_left = game.position
    if refusal := structure.refusal(cell, colour):
        raise IllegalMove(refusal)

    cells = [cell]
    structure = structure.glued(cell, Die(colour))
    for step, spawned in enumerate(colour.chain[1:], start=1):
        around = game.level.lattice.neighbours(cells[-1])
        choices = [beside for beside in around if structure.is_legal(beside, spawned)]
        if not choices:
            break
        cells.append(draw(choices, game.seed, game.turns, step))
        structure = structure.glued(cells[-1], Die(spawned))

    turn = Turn(colour, tuple(cells), stands(structure))
    if not turn.stood:
        outcome = Outcome.FELL
    elif structure.at_finish:
        outcome = Outcome.WON
    elif turns_left == 1:
        outcome = Outcome.OUT_OF_TURNS
    else:
        return _deal(structure, game.seed, game.turns + 1), turn
    return Game(structure, game.seed, game.turns + 1, outcome), turn


def playable_deck(structure: Structure) -> tuple[Colour, ...]:
    """The deck's entries that have a legal cell."""
    level = structure.level
    fitting = {colour for colour in level.colours if structure.has_legal_cell(colour)}
    if fitting == level.colours:
        return level.deck
    return tuple(colour for colour in level.deck if colour in fitting)


def _deal(structure: Structure, seed: str, turns: int) -> Game:
    deck = playable_deck(structure)
    if not deck:
        return Game(structure, seed, turns, Outcome.SEALED)
    return Game(structure, seed, turns, Outcome.UNFINISHED, draw(deck, seed, turns, step=0))
