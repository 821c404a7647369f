"""Each turn of the tower goes through the deal, the move, its cascade, the verdict and the check for an ending."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import Colour, DieKind, largest_first, without
from diedie.tower.lattice import Cell
from diedie.tower.level import Level, Luck
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.refusals import Obstacle, Refusal
from diedie.tower.structure import Move as Move
from diedie.tower.structure import Structure
from diedie.tower.supply import Drawn, Held

Judge = Callable[[Structure], bool]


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
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.reason


@dataclass(frozen=True)
class Turn:
    """A turn is what came of a move."""

    kind: DieKind
    cells: tuple[Cell, ...]  # the placed die, then its cascade
    stood: bool

    @property
    def colour(self) -> Colour:
        return self.kind.colour

    @property
    def move(self) -> Move:
        return Move(self.kind, self.cells[0])


@dataclass(frozen=True)
class Position:
    """A position is all that a player may know of a game. It has no seed, and so tells nothing of the draws to come."""

    structure: Structure
    dealt: DieKind
    turns_left: int | None
    held: Held = ()  # as in Game
    left: Held = ()
    spent: Held = ()

    @property
    def colours(self) -> tuple[DieKind, ...]:
        """These are the dice that may be played, special ones too, the largest first."""
        return playable(self.structure, self.held) or (self.dealt,)

    def holding(self, kind: DieKind) -> "Position":
        """Give the same position with another of its dice picked up."""
        return replace(self, dealt=kind)

    def held_after(self, kind: DieKind) -> Held:
        return without(self.held, kind)

    def to_come(self, kind: DieKind) -> Collection[DieKind]:
        """List the dice that may follow that one. The game is sealed if none of them has a legal cell."""
        return self.structure.level.supply.to_come(self.held_after(kind))

    def legal_moves(self) -> list[Move]:
        return self.structure.legal_moves(self.colours)


@dataclass(frozen=True)
class Game:
    """This is one moment of a game. Playing a turn makes another."""

    structure: Structure
    seed: str
    outcome: Outcome
    dealt: DieKind | None = None  # None once the game is over; where there is a choice, the largest that can be played
    held: Held = ()  # the dice to choose from, if any: the hand, or what is left of a puzzle's supply
    points: int = 0  # of the turns that stood and shattered nothing
    left: Held = ()  # in a bag, the largest first
    spent: Held = ()  # out of a bag, until it is empty

    @property
    def level(self) -> Level:
        return self.structure.level

    @property
    def turns(self) -> int:
        """The number of turns that have been played."""
        return self.structure.turns

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def drawn(self) -> Drawn:
        return Drawn(self.held, self.left, self.spent)

    @property
    def position(self) -> Position:
        if self.dealt is None:
            raise ValueError("the game is over")
        limit = self.level.most_turns
        return Position(self.structure, self.dealt, None if limit is None else limit - self.turns, *self.drawn)


def new_game(level: Level, seed: str) -> Game:
    start, supply = Structure.at_start(level), level.supply
    game = Game(start, seed, outcome_of(start, supply.kinds))
    return with_dice(game, supply.first_held(start.has_legal_cell, seed))


def play_turn(game: Game, cell: Cell, stands: Judge) -> tuple[Game, Turn]:
    """Place the dealt die at `cell`, run its cascade, and ask whether the tower stands."""
    return play_move(game, Move(game.position.dealt, cell), stands)


def play_move(game: Game, move: Move, stands: Judge) -> tuple[Game, Turn]:
    """Place that die, run the cascade that the level's luck gives, and ask whether the tower stands."""
    check_move(game.position, move)
    if game.level.luck is Luck.WORST:
        cells = worst_cascade(game.structure, move, game.position.held_after(move.kind), stands)
        return play_cascade(game, move.kind, cells, stands)

    def drawn(choices: Sequence[Cell], laid: Sequence[Cell]) -> Cell:
        return draw(choices, game.seed, Purpose.SPAWN, game.turns, len(laid) - 1)

    return _finish_turn(game, move.kind, *_run_cascade(game.structure, move, drawn), stands)


def play_cascade(game: Game, kind: DieKind, cells: Sequence[Cell], stands: Judge) -> tuple[Game, Turn]:
    """Play a move whose cascade is given after the placed die. The cascade must be one that could come."""

    def given(choices: Sequence[Cell], laid: Sequence[Cell]) -> Cell:
        if len(laid) == len(cells):
            raise IllegalMove(Refusal(Obstacle.CASCADE_CANNOT_STOP, cell=laid[-1]))
        if cells[len(laid)] not in choices:
            raise IllegalMove(Refusal(Obstacle.CASCADE_CANNOT_REACH, cell=cells[len(laid)]))
        return cells[len(laid)]

    move = Move(kind, cells[0])
    check_move(game.position, move)
    structure, laid = _run_cascade(game.structure, move, given)
    if len(laid) < len(cells):
        raise IllegalMove(Refusal(Obstacle.CASCADE_CANNOT_REACH, cell=cells[len(laid)]))
    return _finish_turn(game, kind, structure, laid, stands)


def check_move(position: Position, move: Move) -> None:
    if move.kind not in (position.held or position.colours):
        obstacle = Obstacle.NOT_HELD if position.held else Obstacle.NOT_DEALT
        raise IllegalMove(Refusal(obstacle, kind=move.kind, other=position.dealt))
    if refusal := position.structure.refusal(move.cell, move.kind):
        raise IllegalMove(refusal)


def outcome_of(
    structure: Structure, to_come: Collection[DieKind], stood: bool = True, is_last_turn: bool = False
) -> Outcome:
    """Say what ends the game, given the dice that could be played next. The first ending that holds counts."""
    endings = {
        Outcome.SHATTERED: structure.is_shattered,
        Outcome.FELL: not stood,
        Outcome.WON: structure.meets_goal,
        Outcome.OUT_OF_TURNS: is_last_turn or not to_come,
        Outcome.SEALED: not any(map(structure.has_legal_cell, to_come)),
    }
    return next((outcome for outcome, holds in endings.items() if holds), Outcome.UNFINISHED)


def playable(structure: Structure, kinds: Collection[DieKind]) -> tuple[DieKind, ...]:
    """List the different dice among these that have a legal cell, the largest first."""
    return largest_first(filter(structure.has_legal_cell, set(kinds)))


def _run_cascade(
    structure: Structure, move: Move, choose: Callable[[Sequence[Cell], Sequence[Cell]], Cell]
) -> tuple[Structure, tuple[Cell, ...]]:
    """Glue the move's die and all that it spawns. `choose` is given each spawn's choices and the cells so far."""
    placed, *spawns = move.kind.dice
    structure, laid = structure.glued(move.cell, placed), [move.cell]
    for die in spawns:
        if not (choices := structure.spawn_cells(laid[-1], die.colour, move.kind.steering)):
            break
        laid.append(choose(choices, laid))
        structure = structure.glued(laid[-1], die)
    return structure, tuple(laid)


def _finish_turn(
    game: Game, kind: DieKind, structure: Structure, cells: tuple[Cell, ...], stands: Judge
) -> tuple[Game, Turn]:
    position, turns = game.position, game.turns + 1
    structure = structure.ending_turn(game.structure, kind, cells)
    stood = structure.has_footing and stands(structure)
    outcome = outcome_of(structure, position.to_come(kind), stood, position.turns_left == 1)
    points = structure.points if stood and not structure.is_shattered else game.points
    after = Game(structure, game.seed, outcome, None, position.held_after(kind), points, game.left, game.spent)
    if not after.is_over:
        after = replace(after, structure=structure.after_arrivals())
        after = with_dice(
            after, after.level.supply.next_held(game.drawn, kind, structure.has_legal_cell, game.seed, turns)
        )
    return after, Turn(kind, cells, stood)


def with_dice(game: Game, drawn: Drawn) -> Game:
    """Give the player these dice, with the largest that can be played picked up."""
    dealt = None if game.is_over else playable(game.structure, drawn.held)[0]
    held = drawn.held if game.level.supply.offers_choice else ()
    return replace(game, dealt=dealt, held=held, left=drawn.left, spent=drawn.spent)
