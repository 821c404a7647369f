"""Makes varied levels with pieces, hands and special dice, for fitting the review's estimate."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from benchmarks.rollouts import campaign_half, with_special_dice
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Ice, Level, Pull, Wind
from training.practice_levels import if_valid, practice_level

Alteration = Callable[[Level, Random], Level]


def piece_level(random: Random) -> Level:
    """Alter a campaign level that has pieces, or put pieces on a practice level or on a mast."""
    kind = random.random()
    if kind < 0.35:
        level = random.choice(campaign_half(is_held_out=False, has_pieces=True))
        chances: dict[Alteration, float] = {_with_other_timing: 0.6, _with_gems: 0.05, _with_glass: 0.05}
    elif kind < 0.7:
        level = practice_level(random)
        chances = {_with_gems: 0.12, _with_glass: 0.12, _with_winds: 0.08}
    else:
        level = _mast(random)
        chances = {random.choice([_with_winds, _with_winds, _on_ice]): 1, _with_piers: 0.2, _with_glass: 0.1}
    for alter, chance in (chances | {_with_hand: 0.6, with_special_dice: 0.4, _with_turn_limit: 0.1}).items():
        if random.random() < chance:
            level = if_valid(alter(level, random)) or level
    return level


def _mast(random: Random) -> Level:
    """Make a column of dice with a foot, on a small pedestal."""
    top, rows, weight = random.randint(0, 2), random.randint(1, 7), random.randint(1, 4)
    stone = Box((-1, 0, -1), (random.randint(0, 1), top, random.randint(0, 1)))
    foot = [(x, top + 1, z) for x, _, z in stone._replace(low=(-1, top, -1)).cells() if x or z]
    dice = [((0, top + row, 0), Die(Colour.WHITE, weight)) for row in range(1, rows + 1)]
    dice[-1] = dice[-1][0], Die(Colour.WHITE, random.choice([weight, 10, 20]))
    dice += [(cell, Die(Colour.WHITE, random.randint(1, 3))) for cell in foot]
    level = Level("Practice", top + rows + random.randint(4, 11), (stone,), tuple(dice))
    if random.random() < 0.3:
        x, y = random.choice([-1, 1]) * random.randint(3, 6), top + random.randint(2, rows + 5)
        return replace(level, finish=(Box((x - 1, y, -1), (x + 1, y + 2, 1)),), goal_height=y + 1)
    return level


def _with_winds(level: Level, random: Random) -> Level:
    turn, winds = 1, [Wind(1, _pull(level, random, 0.1))] if random.random() < 0.3 else []
    for _ in range(random.choice([1, 1, 2, 3])):
        turn += random.randint(3, 7)
        winds.append(Wind(turn, _pull(level, random, random.choice([0.15, 0.2, 0.25, 0.25]))))
    windy = replace(level, winds=tuple(winds))
    return _with_pier(windy, random, winds[-1].pull) if random.random() < 0.3 else windy


def _pull(level: Level, random: Random, strength: float) -> Pull:
    along = random.choice([-strength, strength])
    return (along, 0.0) if level.lattice is Lattice.HEX or random.random() < 0.5 else (0.0, along)


def _on_ice(level: Level, random: Random) -> Level:
    """Turn the pedestal to ice, or all but one edge of it, with stone or later ice to step to."""
    (pedestal,), melts = level.stone, random.randint(4, 11)
    if keeps_edge := random.random() < 0.35:
        level = replace(level, stone=(pedestal._replace(high=(-1, *pedestal.high[1:])),))
    else:
        level = replace(level, stone=())
    level = replace(level, ice=(Ice(pedestal, melts),))
    if keeps_edge and random.random() < 0.6:
        return level
    level = _with_piers(level, random)
    if random.random() < 0.25:
        return replace(level, stone=level.stone[:-1], ice=(*level.ice, Ice(level.stone[-1], melts + 5)))
    return level


def _with_piers(level: Level, random: Random) -> Level:
    x, z = _pull(level, random, 1)
    level = _with_pier(level, random, (x, z))
    return _with_pier(level, random, (-x, -z)) if random.random() < 0.55 else level


def _with_pier(level: Level, random: Random, way: Pull) -> Level:
    (x, y, z), near, depth = min((cell for cell, _ in level.dice), key=_row), random.randint(2, 5), random.randint(1, 3)
    (along_x, along_z), across = np.sign(way).astype(int).tolist(), random.randint(1, 2)
    wide_x, wide_z = across * abs(along_z), across * abs(along_x) * (level.lattice is Lattice.CUBE)
    one = x + along_x * near - wide_x, 0, z + along_z * near - wide_z
    other = x + along_x * (near + depth) + wide_x, y + random.randint(-1, 0), z + along_z * (near + depth) + wide_z
    return replace(level, stone=(*level.stone, Box.between(one, other)))


def _row(cell: Cell) -> int:
    return cell[1]


def _with_other_timing(level: Level, random: Random) -> Level:
    delay, share = random.randint(-2, 2), random.uniform(0.7, 1)
    winds = {max(1, turn + delay * (turn > 1)): (x * share, z * share) for turn, (x, z) in level.winds}
    ice = tuple(Ice(box, max(2, melts + delay)) for box, melts in level.ice)
    return replace(level, winds=tuple(Wind(*each) for each in sorted(winds.items())), ice=ice)


def _with_gems(level: Level, random: Random) -> Level:
    gems = {*level.gems, *(_cell_near_the_way(level, random) for _ in range(random.randint(1, 4)))}
    return replace(level, gems=tuple(sorted(gems.difference(dict(level.dice), level.solid_cells, level.glass_cells))))


def _with_glass(level: Level, random: Random) -> Level:
    panes = []
    for _ in range(random.randint(1, 3)):
        sizes = [random.randint(0, 4) for _ in range(3)]
        sizes[random.randrange(3)] = 0
        sizes[2] *= level.lattice is Lattice.CUBE
        x, y, z = _cell_near_the_way(level, random)
        x, z = x - sizes[0] // 2, z - sizes[2] // 2
        pane = Box((x, y, z), (x + sizes[0], y + sizes[1], z + sizes[2]))
        panes += [] if any(pane.holds(cell) for cell in (*level.gems, *dict(level.dice))) else [pane]
    return replace(level, glass=(*level.glass, *panes))


def _cell_near_the_way(level: Level, random: Random) -> Cell:
    start = random.choice(level.dice)[0]
    end = level.finish[0].low if level.finish else (start[0], level.goal_height - 1, start[2])
    share = random.uniform(0.2, 1)
    x, y, z = (round(one + share * (other - one)) for one, other in zip(start, end, strict=True))
    return x + random.randint(-3, 3), max(1, y), z + random.randint(-2, 2) * (level.lattice is Lattice.CUBE)


def _with_hand(level: Level, random: Random) -> Level:
    return replace(level, hand=random.choice([1, 2, 2, 3, 3]))


def _with_turn_limit(level: Level, random: Random) -> Level:
    return replace(level, turn_limit=random.randint(8, 20), par=None)
