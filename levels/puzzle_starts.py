"""Makes small random positions, each with a supply but no goal yet, that suit the theme that is wanted."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, Colour, Die, DieKind, SpecialDie, Trait, largest_first
from diedie.tower.formats.level import MOST_HEIGHT
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Ice, Level, Wind
from diedie.tower.puzzles.themes import Theme
from diedie.tower.start_check import check_start
from diedie.tower.structure import Structure

ANCHOR = 60  # a weight that takes balance out of a puzzle

_SUPPLY_SHARES = {Lattice.CUBE: (0, 0.1, 0.7, 4, 4, 2), Lattice.HEX: (0.3, 1, 3, 4, 3, 2)}  # red down to purple
# These are shares of starting dice, by the room that they have left. More room than any colour has makes a die white.
_ROOM, _ROOM_TO_SPEND, _ROOM_FOR_POINTS = {0: 1, 1: 2, 2: 1, 6: 6}, {0: 0.5, 1: 4, 2: 1, 6: 3}, {1: 3, 2: 5, 3: 2, 6: 1}
_WITH_PURPLE = Theme.PLUG, Theme.SACRIFICE, Theme.COUNTERWEIGHT, Theme.SET_UP  # in others it would mostly be a plug
_STEERING = tuple(trait for trait in Trait if trait.rule.steering)
_UNSTEERED = Trait.SHORT, Trait.TWIN, Trait.LEAD, Trait.FEATHER
_NEEDED_TRAITS = {Theme.LAST_DIE: _STEERING, Theme.STEERING: _STEERING, Theme.SPECIAL_DIE: _UNSTEERED}
_SPARE_TRAIT = 0.6  # the chance of a trait where the theme needs none, since plain dice have few answers


class Piece(StrEnum):
    """Each value names a field of `Level`."""

    GLASS = "glass"
    GEMS = "gems"
    WINDS = "winds"
    ICE = "ice"


class Wanted(NamedTuple):
    """This is a kind of puzzle to look for."""

    theme: Theme
    lattice: Lattice
    dice: int

    @property
    def is_for_points(self) -> bool:
        return self.theme in (Theme.CASH_IN, Theme.SET_UP)


def random_start(wanted: Wanted, random: Random) -> Structure | None:
    """Make a position, or return None if it has turned out illegal."""
    supply = _supply(wanted, random)
    weighs = any(kind.trait in (Trait.LEAD, Trait.FEATHER) for kind in supply)
    is_of_balance = weighs or wanted.theme in (Theme.COUNTERWEIGHT, Theme.FOOTHOLD, Theme.WIND, Theme.ICE)
    level = _with_dice(_plinth(wanted, supply, is_of_balance, random), wanted, random)
    # Stone beside the dice would brace a tower that ought to fall.
    for _ in range(wanted.theme is Theme.FOOTHOLD or random.randint(0, 1 if is_of_balance else 4)):
        level = with_stone(level, random)
    if add_piece := _PIECES.get(wanted.theme):
        level = add_piece(level, random)
    try:
        return check_start(level) if is_grounded(level) else None
    except BadInput:
        return None


def _supply(wanted: Wanted, random: Random) -> tuple[DieKind, ...]:
    *shares, purple = _SUPPLY_SHARES[wanted.lattice]
    shares.append(purple * (2 if wanted.theme in _WITH_PURPLE else 0.3))
    supply: list[DieKind] = [*random.choices(RAINBOW, shares, k=wanted.dice)]
    traits = _traits(wanted, random)
    for place in range(random.randint(1, min(2, wanted.dice)) if traits else 0):
        trait = random.choice(traits)
        colour = supply[place].colour
        supply[place] = SpecialDie(colour if colour in trait.rule.colours else trait.rule.colours[-1], trait)
    return largest_first(supply)


def _traits(wanted: Wanted, random: Random) -> tuple[Trait, ...]:
    if wanted.theme in _NEEDED_TRAITS or random.random() > _SPARE_TRAIT:
        return _NEEDED_TRAITS.get(wanted.theme, ())
    # Steering would be the main theme, unless there is a target or a piece.
    return tuple(Trait) if wanted.is_for_points else _UNSTEERED + _STEERING * (wanted.theme in _PIECES)


def _plinth(wanted: Wanted, supply: tuple[DieKind, ...], is_of_balance: bool, random: Random) -> Level:
    """Make a level of one white die on a plinth. That die stays the first."""
    top, deep = random.randint(0, 1 + is_of_balance), wanted.lattice is Lattice.CUBE
    wide = 0 if is_of_balance else random.randint(0, 2)
    plinth = Box((-wide, 0, 0), (random.randint(0, 1), top, deep * random.randint(0, 1)))
    white = (0, top + 1, 0), Die(Colour.WHITE, random.randint(1, 4) if is_of_balance else ANCHOR)
    level = Level("Untitled", MOST_HEIGHT, (plinth,), (white,), lattice=wanted.lattice, puzzle=supply)
    return replace(level, goal_height=0, target=1) if wanted.is_for_points else level


def _with_dice(level: Level, wanted: Wanted, random: Random) -> Level:
    """Add starting dice: a heap for points, and otherwise a looser shape. Many are full, or nearly."""
    neighbours, cells = level.lattice.neighbours, [level.dice[0][0]]
    heaping = 1.5 if wanted.is_for_points else random.uniform(-2, 0)
    for _ in range(random.randint(3, 8)):
        touching = Counter(near for cell in cells for near in neighbours(cell) if near[1] >= 1 and near not in cells)
        free = [cell for cell in touching if cell not in level.solid_cells]
        cells += random.choices(free, [touching[cell] ** heaping for cell in free])
    shares = _ROOM_FOR_POINTS if wanted.is_for_points else _ROOM_TO_SPEND if wanted.theme is Theme.SACRIFICE else _ROOM

    def die_at(cell: Cell) -> Die:
        (room,) = random.choices(list(shares), list(shares.values()))
        limit = room + sum(near in cells for near in neighbours(cell))
        return Die(next((colour for colour in RAINBOW if colour.limit == limit), Colour.WHITE))

    return replace(level, dice=(*level.dice, *((cell, die_at(cell)) for cell in cells[1:])))


def free_cell(level: Level, random: Random, most_steps: int = 3) -> Cell:
    """Walk a few steps from a starting die, and on until the cell is above the table and has no die."""
    dice = dict(level.dice)
    cell, steps = random.choice(level.dice)[0], random.randint(1, most_steps)
    while steps > 0 or cell in dice or cell[1] < 1:
        cell, steps = random.choice([each for each in level.lattice.neighbours(cell) if each[1] >= 0]), steps - 1
    return cell


def with_stone(level: Level, random: Random) -> Level:
    """Add a post from the table up to a cell near the dice, or a beam from that cell to a post."""
    x, y, z = cell = free_cell(level, random, 5)
    end = random.choice([(x, 0, z), (x + random.choice([-3, -2, -1, 1, 2, 3]), y, z)])
    boxes = [Box.between(cell, end), *[Box.between((end[0], 0, z), (end[0], y - 1, z))] * bool(end[1])]
    is_clear = not any(box.holds(die) for box in boxes for die, _ in level.dice)
    return replace(level, stone=(*level.stone, *boxes)) if is_clear else level


def _with_glass(level: Level, random: Random) -> Level:
    """Add one or two cells of glass, each on a post."""
    for _ in range(random.randint(1, 2)):
        x, y, z = cell = free_cell(level, random, 6)
        post = Box((x, 0, z), (x, y - 1, z))
        level = replace(level, glass=(*level.glass, Box(cell, cell)), stone=(*level.stone, post))
    return level


def _with_gems(level: Level, random: Random) -> Level:
    return replace(level, gems=tuple(sorted({free_cell(level, random, 4) for _ in range(random.choice([1, 1, 2]))})))


def _with_wind(level: Level, random: Random) -> Level:
    """Add a wind, and perhaps a change of it."""
    turns = sorted({random.randint(1, len(level.puzzle)) for _ in range(random.randint(1, 2))})
    pulls = random.sample([-0.25, -0.15, 0.15, 0.25], len(turns))
    return replace(level, winds=tuple(Wind(turn, (pull, 0.0)) for turn, pull in zip(turns, pulls, strict=True)))


def _with_ice(level: Level, random: Random) -> Level:
    """Add a post of ice near the dice, or under one of them."""
    is_under = random.random() < 1 / 3
    x, y, z = random.choice(level.dice[1:])[0] if is_under else free_cell(level, random)
    top = y - is_under
    return replace(level, ice=(Ice(Box((x, 0, z), (x, top, z)), random.randint(1, len(level.puzzle))),))


_PIECES: dict[Theme, Callable[[Level, Random], Level]] = {
    Theme.GLASS: _with_glass,
    Theme.GEMS: _with_gems,
    Theme.WIND: _with_wind,
    Theme.ICE: _with_ice,
}


def is_grounded(level: Level) -> bool:
    """Say whether all the stone is joined to the table, all the glass stands on it, and no piece lies in another."""
    stands = all((x, y - 1, z) in level.stone_cells for x, y, z in level.glass_cells)
    ice = sum(each.box.volume for each in level.ice)
    is_apart = (len(level.glass), ice) == (len(level.glass_cells), len(level.ice_cells))
    seen = set(waiting := [cell for cell in level.stone_cells if cell[1] == 0])
    for cell in waiting:
        fresh = level.stone_cells.intersection(level.lattice.neighbours(cell)) - seen
        seen |= fresh
        waiting += fresh
    return stands and is_apart and len(seen) == len(level.stone_cells)
