"""Makes random puzzles for the finder to start from, and small random changes to a puzzle."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import product
from random import Random
from typing import Any, TypeVar

from diedie.tower.dice import RAINBOW, Colour, Die, SpecialDie, Trait, without
from diedie.tower.editing.rearranging import reshaped
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Ice, Level, Wind
from diedie.tower.structure import Structure

T = TypeVar("T")

TARGET_STEP = 10  # points: every target is a round number

_HEAVIEST = 6  # where balance is part of the puzzle
_SUPPLY_SHARES = {Lattice.CUBE: (0.1, 0.3, 1.5, 4, 4, 2), Lattice.HEX: (1, 2, 3, 4, 3, 1.5)}  # red down to purple


class Piece(StrEnum):
    """Each value names a field of `Level`."""

    GLASS = "glass"
    GEMS = "gems"
    WINDS = "winds"
    ICE = "ice"


def seed_puzzle(lattice: Lattice, weight: int, random: Random) -> Level:
    """Make a puzzle of one white die on a plinth, with the finish above it. That die stays first, and stays white."""
    top, deep = random.randint(0, 2), lattice is Lattice.CUBE
    plinth = Box((-random.randint(0, 2), 0, 0), (random.randint(0, 1), top, deep * random.randint(0, 1)))
    start, finish = (0, top + 1, 0), (0, top + 2, 0)
    white = Die(Colour.WHITE, weight)
    supply = (_supply_die(lattice, random),)
    return Level("Untitled", 1, (plinth,), ((start, white),), (Box(finish, finish),), lattice, puzzle=supply)


def for_points(level: Level, dice: int, random: Random) -> Level:
    """Swap a puzzle's finish for a target, and heap coloured dice on it, since only those pay."""
    supply = tuple(_supply_die(level.lattice, random) for _ in range(dice))
    start = Structure.at_start(level := replace(level, goal_height=0, finish=(), target=TARGET_STEP, puzzle=supply))
    for colour in random.choices(RAINBOW[:4], k=random.randint(3, 6)):
        if cells := start.legal_cells(colour):
            (cell,) = random.choices(cells, [start.open[each] ** 2 for each in cells])
            start, level = start.glued(cell, Die(colour)), replace(level, dice=(*level.dice, (cell, Die(colour))))
    return level


def changed(level: Level, most_dice: int, pieces: Collection[Piece], traits: Sequence[Trait], random: Random) -> Level:
    """Make one or two random changes to the puzzle. The result may have an illegal start."""
    changes: dict[Callable[[Level, Random], Level], float] = {
        lambda level, _: _lowered(level): 0.4,
        _add_die: 3,
        _remove_die: 1.5,
        _recolour_die: 3,
        _reweigh: 0.6,
        _move_goal: 3,
        _recolour_supply: 2,
        _add_stone: 2,
        _remove_stone: 0.6,
        _stretch_stone: 3,
    }
    changes |= {_PIECE_CHANGES[piece]: 5 for piece in pieces}
    if traits:
        changes[lambda level, _: _change_trait(level, traits, random)] = 3
    if len(level.puzzle) < most_dice:
        changes |= {_take_back: 4, _add_to_supply: 4}
    for change in random.choices(list(changes), list(changes.values()), k=random.choice([1, 1, 2])):
        level = change(level, random) if (level.finish or level.target) and level.stone else level
    return replace(level, puzzle=level.puzzle[:most_dice])


def trimmings(level: Level) -> Iterator[Level]:
    """Yield every puzzle that is one step simpler than this one."""
    yield from {_lowered(level)} - {level}
    for place in range(len(level.stone)):
        yield replace(level, stone=level.stone[:place] + level.stone[place + 1 :])
    for piece in Piece:
        all_of_them = getattr(level, piece)
        for gone in all_of_them if all_of_them[1:] else ():
            fewer: dict[str, Any] = {piece.value: tuple(each for each in all_of_them if each != gone)}
            yield replace(level, **fewer)
    for place, (cell, die) in enumerate(level.dice[1:], start=1):
        before, after = level.dice[:place], level.dice[place + 1 :]
        yield replace(level, dice=before + after)
        if die != Die(Colour.WHITE):
            yield replace(level, dice=(*before, (cell, Die(Colour.WHITE)), *after))
    for kind in filter(lambda kind: kind.trait, level.puzzle):
        yield replace(level, puzzle=(*without(level.puzzle, kind), kind.colour))
    for place, box in enumerate(level.stone):
        for axis in range(3):
            if box.low[axis] < box.high[axis]:
                yield from (_with_box(level, place, _stretched(box, axis, end, 1 - 2 * end)) for end in (0, 1))


def turned(level: Level) -> Iterator[Level]:
    """Yield a cube puzzle in each quarter turn and mirror image, or a hex puzzle as it is."""

    def moved(cell: Cell, across: int, along: int, is_swapped: bool) -> Cell:
        x, y, z = cell
        return (z * along, y, x * across) if is_swapped else (x * across, y, z * along)

    def turned_by(way: tuple[int, int, bool]) -> Level:
        across, along, is_swapped = way
        pulls = ((turn, x * across + 0.0, z * along + 0.0) for turn, (x, z) in level.winds)
        winds = tuple(Wind(turn, (z, x) if is_swapped else (x, z)) for turn, x, z in pulls)
        other = reshaped(level, lambda box: [Box.between(moved(box.low, *way), moved(box.high, *way))])
        return replace(other, winds=winds)

    yield from map(turned_by, product((1, -1), (1, -1), (False, True))) if level.lattice is Lattice.CUBE else [level]


def _lowered(level: Level) -> Level:
    """Sink the puzzle into the table by one row, or by two on the hex lattice so that its stagger is kept."""
    rows = 2 if level.lattice is Lattice.HEX else 1

    def sunk(cell: Cell) -> Cell:
        return cell[0], max(0, cell[1] - rows), cell[2]

    lower = reshaped(level, lambda box: [Box(*map(sunk, box))] * (box.high[1] >= rows))
    return lower if len(lower.dice) == len(level.dice) else level


def _supply_die(lattice: Lattice, random: Random) -> Colour:
    return random.choices(RAINBOW, _SUPPLY_SHARES[lattice])[0]


def _near(level: Level, cell: Cell, steps: int, random: Random) -> Cell:
    for _ in range(steps):
        cell = random.choice(level.lattice.neighbours(cell))
    return cell


def _goal_or_die(level: Level, random: Random) -> Cell:
    return random.choice([*(box.low for box in level.finish), random.choice(level.dice)[0]])


def _add_die(level: Level, random: Random) -> Level:
    cell = _near(level, random.choice(level.dice)[0], 1, random)
    return replace(level, dice=(*level.dice, (cell, Die(random.choice(list(Colour))))))


def _remove_die(level: Level, random: Random) -> Level:
    gone = random.choice(level.dice[1:] or [None])
    return replace(level, dice=tuple(each for each in level.dice if each != gone))


def _with_die(level: Level, place: int, die: Die) -> Level:
    return replace(level, dice=(*level.dice[:place], (level.dice[place][0], die), *level.dice[place + 1 :]))


def _recolour_die(level: Level, random: Random) -> Level:
    place = random.randrange(len(level.dice))
    return _with_die(level, place, Die(random.choice(list(Colour)))) if place else level


def _reweigh(level: Level, random: Random) -> Level:
    is_light = level.dice[0][1].weight <= _HEAVIEST
    return _with_die(level, 0, Die(Colour.WHITE, random.randint(1, _HEAVIEST))) if is_light else level


def _move_goal(level: Level, random: Random) -> Level:
    """Move the finish a step or two, or change the target."""
    if level.target:
        steps = random.choice([-1, 1, 1]) * random.randint(1, 1 + level.target // (3 * TARGET_STEP))
        return replace(level, target=max(TARGET_STEP, level.target + steps * TARGET_STEP))
    cell = _near(level, level.finish[0].low, random.randint(1, 2), random)
    return replace(level, finish=(Box(cell, cell),))


def _recolour_supply(level: Level, random: Random) -> Level:
    kept = random.sample(level.puzzle, len(level.puzzle) - 1)
    return replace(level, puzzle=(*kept, _supply_die(level.lattice, random)))


def _change_trait(level: Level, traits: Sequence[Trait], random: Random) -> Level:
    """Give one of these traits to a die of the supply, with a new colour if its own cannot have that trait."""
    (first, *others), trait = random.sample(level.puzzle, len(level.puzzle)), random.choice(traits)
    colour = first.colour if first.colour in trait.rule.colours else random.choice(trait.rule.colours[-2:])
    return replace(level, puzzle=(SpecialDie(colour, trait), *others))


def _add_to_supply(level: Level, random: Random) -> Level:
    """Add a small die to the supply, and move the finish or change the stone so that the die may be needed."""
    longer = replace(level, puzzle=(*level.puzzle, random.choice(RAINBOW[3:])))
    return random.choice([_move_goal, _move_goal, _stretch_stone, _remove_stone])(longer, random)


def _take_back(level: Level, random: Random) -> Level:
    """Move a starting die into the supply. A large die is replaced by a random one."""
    fewer = _remove_die(level, random)
    gone = [die.colour for _, die in set(level.dice) - set(fewer.dice) if die.colour.limit <= 3]
    return replace(fewer, puzzle=(*level.puzzle, *(gone or [_supply_die(level.lattice, random)])))


def _add_stone(level: Level, random: Random) -> Level:
    """Add a post from the table up to a cell near the dice or the finish, or a beam from that cell sideways."""
    beside = _goal_or_die(level, random)
    x, y, z = cell = _near(level, beside, random.randint(1, 3), random)
    ends = [(x, 0, z), (x, 0, z), (x + random.randint(-3, 3), y, z)]
    ends += [(x, y, z + random.randint(1, 2))] * (level.lattice is Lattice.CUBE)
    boxes = [Box.between(cell, end := random.choice(ends))]
    if end[1] and random.random() < 0.7:
        boxes.append(Box.between((end[0], 0, end[2]), (end[0], y - 1, end[2])))
    return replace(level, stone=(*level.stone, *boxes))


def _remove_stone(level: Level, random: Random) -> Level:
    gone = random.choice(level.stone)
    return replace(level, stone=tuple(each for each in level.stone if each != gone) or level.stone)


def _stretch_stone(level: Level, random: Random) -> Level:
    place, axis = random.randrange(len(level.stone)), random.randrange(3 if level.lattice is Lattice.CUBE else 2)
    box, by = level.stone[place], random.choice([-1, 1])
    for end in random.choice([(0,), (1,), (0, 1)]):
        box = _stretched(box, axis, end, by)
    return _with_box(level, place, box)


def _stretched(box: Box, axis: int, end: int, by: int) -> Box:
    x, y, z = (at + by * (each == axis) for each, at in enumerate(box[end]))
    return Box.between((x, y, z), box[1 - end])


def _with_box(level: Level, place: int, box: Box) -> Level:
    return replace(level, stone=(*level.stone[:place], box, *level.stone[place + 1 :]))


def _near_the_play(level: Level, random: Random) -> Cell:
    return _near(level, _goal_or_die(level, random), random.randint(1, 3), random)


def _some_of(pieces: tuple[T, ...], most: int, random: Random) -> tuple[T, ...]:
    """Drop one of the pieces half of the time, and always if there is no room for another."""
    kept = len(pieces) - (len(pieces) >= most or random.random() < 0.5)
    return tuple(random.sample(pieces, max(0, kept)))


def _change_glass(level: Level, random: Random) -> Level:
    """Add a cell of glass that stands on stone or on the table, and perhaps drop another."""
    x, y, z = cell = _near_the_play(level, random)
    stand = () if y < 1 or (x, y - 1, z) in level.stone_cells else (Box((x, 0, z), (x, y - 1, z)),)
    return replace(level, glass=(*_some_of(level.glass, 3, random), Box(cell, cell)), stone=level.stone + stand)


def _change_gems(level: Level, random: Random) -> Level:
    gems = {*_some_of(level.gems, 2, random), _near_the_play(level, random)} - level.finish_cells
    return replace(level, gems=tuple(sorted(gems - {cell for cell, _ in level.dice})))


def _change_winds(level: Level, random: Random) -> Level:
    pull = random.choice([-0.25, -0.2, -0.15, 0.15, 0.2, 0.25]), 0.0
    pulls = dict(_some_of(level.winds, 2, random)) | {random.randint(1, len(level.puzzle)): pull}
    return replace(level, winds=tuple(Wind(*each) for each in sorted(pulls.items())))


def _change_ice(level: Level, random: Random) -> Level:
    """Turn some stone to ice, or add a new block of ice."""
    ice, melts = _some_of(level.ice, 2, random), random.randint(1, len(level.puzzle))
    if level.stone[1:] and random.random() < 0.5:
        box = random.choice(level.stone)
        return replace(level, stone=tuple(each for each in level.stone if each != box), ice=(*ice, Ice(box, melts)))
    x, _, z = cell = _near_the_play(level, random)
    return replace(level, ice=(*ice, Ice(Box.between(cell, random.choice([cell, (x, 0, z)])), melts)))


_PIECE_CHANGES = dict(zip(Piece, (_change_glass, _change_gems, _change_winds, _change_ice), strict=True))
