"""A game can run short of room, or be cut off from its finish. Neither of these ends it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from diedie.tower.enclosures import closing_dice, enclosures
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game
from diedie.tower.structure import Structure

SHORT_OF_ROOM = 9  # open cells or fewer


class CutOff(NamedTuple):
    turn: int  # after which it first held; 0 if it did from the start
    culprits: tuple[Cell, ...]  # the dice that filled on that turn, and so closed the last way
    is_of_a_gem: bool = False  # and not of the finish


def is_short_of_room(structure: Structure) -> bool:
    return len(structure.open) <= SHORT_OF_ROOM


def is_cut_off(structure: Structure) -> bool:
    """Tell whether no path of free cells leads from the structure to the finish, or to some gem that is left."""
    return any(enclosures(structure))


def goals_cut_off(structure: Structure) -> list[Cell | None]:
    """List the goals to which no path of free cells leads. A goal is a gem's cell, or None for the finish."""
    return [goal for goal, _ in enclosures(structure)]


def first_cut_off(games: Sequence[Game]) -> CutOff | None:
    """Find the turn that cut a game off, if one did. `games` are its states, from its start."""
    if not is_cut_off(games[-1].structure):
        return None
    turn = bisect_left(games, True, key=lambda game: is_cut_off(game.structure))
    after = games[turn].structure
    is_of_a_gem = None not in goals_cut_off(after)
    if turn == 0:
        return CutOff(0, (), is_of_a_gem)
    _, rim = next(enclosures(after))
    return CutOff(turn, closing_dice(games[turn - 1].structure, after, rim), is_of_a_gem)
