"""A hand is the six rolled dice, with the picks that use them."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from diedie.match.board import Board, Faces
from diedie.words import counted


class IllegalMove(Exception):
    """The rules forbid the move, and the message says why."""


class Click(Enum):
    PICKED = auto()
    FREED = auto()
    MOVED = auto()
    NOTHING = auto()


class Hand(Struct, frozen=True):
    roll: Faces = ()  # by slot; empty between turns
    picks: tuple[int, ...] = ()  # cells, the latest last
    slots: tuple[int, ...] = ()  # the rolled die that each pick uses

    @property
    def spare_faces(self) -> set[int]:
        """These are the faces of the rolled dice that no pick uses."""
        return {face for slot, face in enumerate(self.roll) if slot not in self.slots}

    def clicked(self, board: Board, cell: int) -> tuple["Hand", Click]:
        if cell in self.picks:
            return self._without(self.picks.index(cell)), Click.FREED
        if cell not in board.free or board.faces[cell] not in self.roll:
            return self, Click.NOTHING
        matching = [slot for slot, face in enumerate(self.roll) if face == board.faces[cell]]
        if spare := [slot for slot in matching if slot not in self.slots]:
            return self._with(cell, spare[0]), Click.PICKED
        latest = max(self.slots.index(slot) for slot in matching)
        return self._without(latest)._with(cell, self.slots[latest]), Click.MOVED

    def rerolled(self, faces: Faces) -> "Hand":
        """Return the hand with these new faces, except in the slots whose dice are used by a pick."""
        roll = tuple(self.roll[slot] if slot in self.slots else face for slot, face in enumerate(faces))
        return Hand(roll, self.picks, self.slots)

    def _with(self, cell: int, slot: int) -> "Hand":
        return Hand(self.roll, (*self.picks, cell), (*self.slots, slot))

    def _without(self, pick: int) -> "Hand":
        return Hand(self.roll, self.picks[:pick] + self.picks[pick + 1 :], self.slots[:pick] + self.slots[pick + 1 :])


def picking(board: Board, roll: Faces, cells: Sequence[int], slots: Sequence[int] = ()) -> Hand:
    """Return a hand with exactly these picks.

    Without `slots`, each uses the leftmost die that fits, as a click does.
    """
    if slots and len(slots) != len(cells):
        raise IllegalMove(f"it has {counted(len(cells), 'pick')} but {counted(len(slots), 'slot')}")
    spare: list[int | None] = list(roll)
    used: list[int] = []
    for number, cell in enumerate(cells):
        if cell not in board.free:
            raise IllegalMove(f"cell {cell} is already locked")
        if cell in cells[:number]:
            raise IllegalMove(f"cell {cell} is picked twice")
        face = board.faces[cell]
        if face not in spare:
            lack = f"every rolled {face} is already used" if face in roll else f"no {face} was rolled"
            raise IllegalMove(f"cell {cell} shows a {face}, and {lack}")
        slot = slots[number] if slots else spare.index(face)
        if spare[slot] != face:
            raise IllegalMove(f"cell {cell} shows a {face}, and slot {slot} holds no spare {face}")
        spare[slot] = None
        used.append(slot)
    return Hand(roll, tuple(cells), tuple(used))
