"""Makes small random changes to a puzzle. The result may have an illegal start, or no sure win."""

from dataclasses import replace
from random import Random

from diedie.tower.dice import RAINBOW, Colour, Die, largest_first
from diedie.tower.lattice import Box
from diedie.tower.level import Level
from levels.puzzle_starts import free_cell, with_stone

_SMALL_DICE = RAINBOW[2:]


def changed(level: Level, random: Random) -> Level:
    changes = [_add_die, _remove_die, _recolour_die, with_stone, _remove_stone, _move_finish, _recolour_supply]
    for change in random.choices(changes, k=random.randint(1, 2)):
        level = change(level, random)
    return level


def lengthened(level: Level, random: Random) -> Level:
    """Add a die to the supply, and take something away that the die may have to make up for."""
    changes = [_remove_die, _remove_die, _recolour_die, _remove_stone, _move_finish]
    level = random.choice(changes)(level, random)
    return replace(level, puzzle=largest_first((*level.puzzle, *random.choices(_SMALL_DICE, (1, 3, 3, 2)))))


def _add_die(level: Level, random: Random) -> Level:
    return replace(level, dice=(*level.dice, (free_cell(level, random, 1), Die(Colour.WHITE))))


def _remove_die(level: Level, random: Random) -> Level:
    gone = random.choice(level.dice[1:] or [None])
    return replace(level, dice=tuple(each for each in level.dice if each != gone))


def _recolour_die(level: Level, random: Random) -> Level:
    cell, _ = random.choice(level.dice)
    die = Die(random.choice([Colour.WHITE, Colour.WHITE, *_SMALL_DICE]))
    return replace(level, dice=(level.dice[0], *((at, die if at == cell else old) for at, old in level.dice[1:])))


def _remove_stone(level: Level, random: Random) -> Level:
    gone = random.choice(level.stone[1:] or [None])
    return replace(level, stone=tuple(each for each in level.stone if each != gone))


def _move_finish(level: Level, random: Random) -> Level:
    cells = (random.choice(level.lattice.neighbours(box.low)) for box in level.finish)
    return replace(level, finish=tuple(Box(cell, cell) for cell in cells))


def _recolour_supply(level: Level, random: Random) -> Level:
    first, *others = random.sample(level.puzzle, len(level.puzzle))
    return level if first.trait else replace(level, puzzle=largest_first((random.choice(_SMALL_DICE), *others)))
