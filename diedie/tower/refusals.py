"""The rules refuse a move with a reason that is data, and diedie/sentences.py words it for players."""

from enum import Enum
from typing import NamedTuple

from diedie.tower.dice import DieKind
from diedie.tower.lattice import Cell
from diedie.words import counted


class Obstacle(Enum):
    """Each value is the reason as an error about a file or a request gives it."""

    TAKEN = "there is a die there already"
    STONE = "there is stone there"
    ICE = "there is ice there"
    TABLE = "nothing may be propped on the table"
    ADRIFT = "a die must touch another die"
    CROWDED = "{kind} may touch only {limit}, not {culprits}"
    FULL_NEIGHBOUR = "the {other} die already has its {neighbours}"
    NOT_DEALT = "the die in hand is {other}, not {kind}"
    NOT_HELD = "there is no {kind} die among those held"
    CASCADE_CANNOT_STOP = "the cascade cannot stop at {cell}"
    CASCADE_CANNOT_REACH = "the cascade cannot go on to {cell}"

    @property
    def is_of_the_cell(self) -> bool:
        """This is true if the fault lies with the cell that was chosen, and not with the die or its cascade."""
        return self not in (
            Obstacle.NOT_DEALT,
            Obstacle.NOT_HELD,
            Obstacle.CASCADE_CANNOT_STOP,
            Obstacle.CASCADE_CANNOT_REACH,
        )


class Refusal(NamedTuple):
    """A refusal says why a move is illegal, and which dice forbid it."""

    obstacle: Obstacle
    culprits: tuple[Cell, ...] = ()
    kind: DieKind | None = None  # of the die that was to be played
    other: DieKind | None = None  # the full die, or the die in hand
    cell: Cell | None = None  # where a cascade went wrong

    @property
    def reason(self) -> str:
        """This is the reason as part of an error's message, for a program or a damaged record."""
        return self.obstacle.value.format(
            kind=self.kind,
            other=self.other,
            culprits=len(self.culprits),
            cell=list(self.cell or ()),
            limit=self.kind and counted(self.kind.limit, "die", "dice"),
            neighbours=self.other and counted(self.other.limit, "neighbour"),
        )
