"""A game of the tower, turn by turn: deal, place, cascade, physics, finish."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from diedie.tower.chance import draw
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.structure import Obstacle, Refusal, Structure

Judge = Callable[[Structure], bool]


class Outcome(StrEnum):
    WON = "won"
    FELL = "fell"
    SEALED = "sealed"
    OUT_OF_TURNS = "out_of_turns"
    UNFINISHED = "unfinished"


class IllegalMove(Exception):
    """The rules forbid this move. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


class Move(NamedTuple):
    """What the player chooses: which die, and where."""

    colour: Colour
    cell: Cell


@dataclass(frozen=True)
class Turn:
    """What came of a move."""

    colour: Colour
    cells: tuple[Cell, ...]  # the placed die, then its cascade
    stood: bool

    @property
    def move(self) -> Move:
        return Move(self.colour, self.cells[0])


class Position(NamedTuple):
    """All that a player may know of a game: not the seed, so not the draws to come."""

    structure: Structure
    dealt: Colour
    turns_left: int | None

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The dice that may be played."""
        return (self.dealt,)

    def legal_moves(self) -> list[Move]:
        return [Move(colour, cell) for colour in self.colours for cell in self.structure.legal_cells(colour)]


@dataclass(frozen=True)
class Game:
    """One moment of a game. Playing a turn makes another."""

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
    start = Structure.at_start(level)
    return _dealt(Game(start, seed, 0, outcome_of(start)))


def play_turn(game: Game, cell: Cell, stands: Judge) -> tuple[Game, Turn]:
    """Place the dealt die at `cell`, run its cascade, and ask whether the tower stands."""
    return play_move(game, Move(game.position.dealt, cell), stands)


def play_move(game: Game, move: Move, stands: Judge) -> tuple[Game, Turn]:
    """Place that die, run its cascade, and ask whether the tower stands."""
    position, (colour, cell) = game.position, move
    structure = position.structure
    if colour not in position.colours:
        raise IllegalMove(Refusal(Obstacle.NOT_HELD, f"the die in hand is {position.dealt}, not {colour}"))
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
    outcome = outcome_of(structure, turn.stood, is_last_turn=position.turns_left == 1)
    return _dealt(Game(structure, game.seed, game.turns + 1, outcome)), turn


def outcome_of(structure: Structure, stood: bool = True, is_last_turn: bool = False) -> Outcome:
    """What ends a game. The first of these that holds is the one that counts."""
    endings = {
        Outcome.FELL: not stood,
        Outcome.WON: structure.at_finish,
        Outcome.OUT_OF_TURNS: is_last_turn,
        Outcome.SEALED: not any(map(structure.has_legal_cell, structure.level.colours)),
    }
    return next((outcome for outcome, holds in endings.items() if holds), Outcome.UNFINISHED)


def playable_deck(structure: Structure) -> tuple[Colour, ...]:
    """The deck's entries that have a legal cell."""
    level = structure.level
    fitting = {colour for colour in level.colours if structure.has_legal_cell(colour)}
    if fitting == level.colours:
        return level.deck
    return tuple(colour for colour in level.deck if colour in fitting)


def _dealt(game: Game) -> Game:
    if game.is_over:
        return game
    return replace(game, dealt=draw(playable_deck(game.structure), game.seed, game.turns, step=0))
