"""A game of the tower, turn by turn: deal, place, cascade, physics, finish."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from diedie.tower.chance import draw
from diedie.tower.dice import RAINBOW, Colour, Die, without
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.structure import Move as Move
from diedie.tower.structure import Obstacle, Refusal, Structure

Judge = Callable[[Structure], bool]

_DEALING_STEPS = 0, 6, 7, 8, 9  # of the draws that fill a hand; those between are a cascade's


class Outcome(StrEnum):
    WON = "won"
    FELL = "fell"
    SEALED = "sealed"
    OUT_OF_TURNS = "out_of_turns"
    UNFINISHED = "unfinished"
    SHATTERED = "shattered"


class IllegalMove(Exception):
    """The rules forbid this move. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


@dataclass(frozen=True)
class Turn:
    """What came of a move."""

    colour: Colour
    cells: tuple[Cell, ...]  # the placed die, then its cascade
    stood: bool

    @property
    def move(self) -> Move:
        return Move(self.colour, self.cells[0])


class _PositionTuple(NamedTuple):
    structure: Structure
    dealt: Colour
    turns_left: int | None


class Position(_PositionTuple):
    """All that a player may know of a game: not the seed, so not the draws to come."""

    held: tuple[Colour, ...] = ()  # as in Game; outside the tuple, which released programs unpack into three

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The dice that may be played, the largest first."""
        return playable(self.structure, self.held) or (self.dealt,)

    def holding(self, colour: Colour) -> "Position":
        """The same, with that one of its dice picked up."""
        position = self._replace(dealt=colour)
        position.held = self.held
        return position

    def held_after(self, colour: Colour) -> tuple[Colour, ...]:
        return without(self.held, colour)

    def to_come(self, colour: Colour) -> Collection[Colour]:
        """The dice that may follow that one. The game is sealed if none of them has a legal cell."""
        return self.held_after(colour) if self.structure.level.puzzle else self.structure.level.colours

    def legal_moves(self) -> list[Move]:
        return [Move(colour, cell) for colour in self.colours for cell in self.structure.legal_cells(colour)]


@dataclass(frozen=True)
class Game:
    """One moment of a game. Playing a turn makes another."""

    structure: Structure
    seed: str
    turns: int  # played so far
    outcome: Outcome
    dealt: Colour | None = None  # None once the game is over; where there is a choice, the largest that can be played
    held: tuple[Colour, ...] = ()  # the dice to choose from, if any: the hand, or what is left of a puzzle's supply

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
        limit = len(self.level.puzzle) or self.level.turn_limit
        position = Position(self.structure, self.dealt, None if limit is None else limit - self.turns)
        position.held = self.held
        return position


def new_game(level: Level, seed: str) -> Game:
    start = Structure.at_start(level)
    return _dealt(Game(start, seed, 0, outcome_of(start, held=level.puzzle), held=level.puzzle))


def play_turn(game: Game, cell: Cell, stands: Judge) -> tuple[Game, Turn]:
    """Place the dealt die at `cell`, run its cascade, and ask whether the tower stands."""
    return play_move(game, Move(game.position.dealt, cell), stands)


def play_move(game: Game, move: Move, stands: Judge) -> tuple[Game, Turn]:
    """Place that die, run its cascade, and ask whether the tower stands. A puzzle's cascade is the worst one."""
    position, (colour, cell) = game.position, move
    check_move(position, move)
    if game.level.puzzle:
        cells = worst_cascade(game.structure, colour, cell, position.held_after(colour), stands)
        return play_cascade(game, colour, cells, stands)

    drawn, structure = [cell], game.structure.glued(cell, Die(colour))
    for step, spawned in enumerate(colour.chain[1:], start=1):
        if not (choices := _spawns(structure, drawn[-1], spawned)):
            break
        drawn.append(draw(choices, game.seed, game.turns, step))
        structure = structure.glued(drawn[-1], Die(spawned))
    return _finish_turn(game, colour, drawn, structure, stands)


def play_cascade(game: Game, colour: Colour, cells: Sequence[Cell], stands: Judge) -> tuple[Game, Turn]:
    """Like `play_move`, with the cascade given after the placed die. It must be one that could come."""
    check_move(game.position, Move(colour, cells[0]))
    structure = game.structure.glued(cells[0], Die(colour))
    for step, last in enumerate(cells, start=1):
        choices = _spawns(structure, last, colour.chain[step]) if step < len(colour.chain) else []
        if step < len(cells) and cells[step] in choices:
            structure = structure.glued(cells[step], Die(colour.chain[step]))
        elif step < len(cells) or choices:
            fault = f"go on to {list(cells[step])}" if step < len(cells) else f"stop at {list(last)}"
            raise IllegalMove(Refusal(Obstacle.NO_SUCH_CASCADE, f"the cascade cannot {fault}"))
    return _finish_turn(game, colour, cells, structure, stands)


def check_move(position: Position, move: Move) -> None:
    if move.colour not in (position.held or position.colours):
        reason = f"the die in hand is {position.dealt}, not {move.colour}"
        if position.held:
            reason = f"there is no {move.colour} die {'left' if position.structure.level.puzzle else 'in the hand'}"
        raise IllegalMove(Refusal(Obstacle.NOT_HELD, reason))
    if refusal := position.structure.refusal(move.cell, move.colour):
        raise IllegalMove(refusal)


def _spawns(structure: Structure, last: Cell, spawned: Colour) -> list[Cell]:
    return [cell for cell in structure.level.lattice.neighbours(last) if structure.is_legal(cell, spawned)]


def _finish_turn(
    game: Game, colour: Colour, cells: Sequence[Cell], structure: Structure, stands: Judge
) -> tuple[Game, Turn]:
    position, structure = game.position, structure.after_turn(game.turns + 1)
    stood = bool(structure.footing.corners) and stands(structure)
    turn, held = Turn(colour, tuple(cells), stood), position.held_after(colour)
    outcome = outcome_of(structure, turn.stood, position.turns_left == 1, held)
    place = game.held.index(colour) if game.held else 0
    return _dealt(Game(structure, game.seed, game.turns + 1, outcome, held=held), place), turn


def outcome_of(
    structure: Structure, stood: bool = True, is_last_turn: bool = False, held: Sequence[Colour] = ()
) -> Outcome:
    """What ends a game. The first of these that holds is the one that counts."""
    # A hand is filled from the deck, so it is sealed only when the deck is.
    to_come = held if structure.level.puzzle and held else structure.level.colours
    endings = {
        Outcome.SHATTERED: structure.is_shattered,
        Outcome.FELL: not stood,
        Outcome.WON: structure.at_finish,
        Outcome.OUT_OF_TURNS: is_last_turn,
        Outcome.SEALED: not any(map(structure.has_legal_cell, to_come)),
    }
    return next((outcome for outcome, holds in endings.items() if holds), Outcome.UNFINISHED)


def playable(structure: Structure, held: Sequence[Colour]) -> tuple[Colour, ...]:
    """The colours among these that have a legal cell, the largest first."""
    return tuple(colour for colour in RAINBOW if colour in held and structure.has_legal_cell(colour))


def playable_deck(structure: Structure) -> tuple[Colour, ...]:
    """The deck's entries that have a legal cell."""
    level = structure.level
    fitting = {colour for colour in level.colours if structure.has_legal_cell(colour)}
    if fitting == level.colours:
        return level.deck
    return tuple(colour for colour in level.deck if colour in fitting)


def _dealt(game: Game, empty_place: int = 0) -> Game:
    if game.is_over:
        return game
    level, held = game.level, game.held
    if not level.puzzle:
        deck, steps = playable_deck(game.structure), _DEALING_STEPS[: level.hand - len(held)]
        fresh = tuple(draw(deck, game.seed, game.turns, step) for step in steps)
        if level.hand == 1:
            return replace(game, dealt=fresh[0])
        held = held[:empty_place] + fresh + held[empty_place:]
    return replace(game, dealt=playable(game.structure, held)[0], held=held)
