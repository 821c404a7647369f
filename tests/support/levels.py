"""Levels and games for the tests to work on."""

import random
from dataclasses import replace
from itertools import count, islice

from hypothesis import assume
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_level
from diedie.tower.balance import Balance
from diedie.tower.dice import KINDS, RAINBOW, Trait
from diedie.tower.editing.boxes import without
from diedie.tower.formats.level import level_from_table
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Wind
from diedie.tower.rules import new_game, play_turn
from diedie.tower.structure import Structure
from tests.support import VECTORS


def start(name):
    return read_level(VECTORS / "starts" / f"{name}.toml")


def level(stone, dice, finish=(), goal_height=1024, **settings):
    """Boxes are pairs of corners. A die is a cell, then its colour and weight if it is not a plain white."""

    def boxes(pairs):
        return [{"from": list(low), "to": list(high)} for low, high in pairs]

    def die(x, y, z, colour="white", weight=1):
        return {"at": [x, y, z], "colour": colour, "weight": weight}

    tables = {"stone": boxes(stone), "finish": boxes(finish), "die": [die(*each) for each in dice]}
    return level_from_table({"format": 1, "title": "Test", "goal_height": goal_height, **tables, **settings})


PLINTH = [((-1, 0, -1), (1, 0, 1))]
PILLAR = [((0, 0, 0), (0, 3, 0))]
# The arm would topple it, but the dice that hang beside the pillar brace it.
HOOK = [(0, 4, 0, "white", 8), (1, 4, 0), (1, 3, 0), (1, 2, 0)]


def always(structure):
    return True


def steady(structure):
    return structure.margin > 0


def random_turns(level, seed, most, stands=always):
    """(game before, turn, game after) for a game of random moves."""
    whim, game = random.Random(seed), new_game(level, str(seed))
    while not game.is_over and game.turns < most:
        after, turn = play_turn(game, whim.choice(game.structure.legal_cells(game.dealt)), stands)
        yield game, turn, after
        game = after


@st.composite
def levels(draw):
    """Small and cramped, so that stone, finishes and sealing all come into play."""
    is_hex = draw(st.booleans())
    deep = 0 if is_hex else 1
    top = draw(st.integers(0, 2))
    stone = [((-1, 0, -deep * draw(st.integers(0, 1))), (1, top, deep * draw(st.integers(0, 2))))]
    row = range(-draw(st.integers(0, 1)), 1)

    def box_beside():
        x, y = draw(st.sampled_from([-4, 2, 3])), draw(st.integers(0, 5))
        return (x, y, -deep), (x + draw(st.integers(0, 2)), y + draw(st.integers(0, 3)), deep)

    stone += [box_beside() for _ in range(draw(st.integers(0, 2)))]
    if draw(st.booleans()):
        stone.append(((-2, top + 3, -deep), (2, top + 3, 2 * deep)))
    finish = [box_beside() for _ in range(draw(st.integers(0, 2)))]
    colour = draw(st.sampled_from(["white", "white", "green", "blue"]))
    return level(
        stone,
        [(x, top + 1, 0, colour, draw(st.integers(1, 9))) for x in row],
        finish,
        goal_height=draw(st.integers(1, 5) if finish else st.integers(top + 3, top + 9)),
        lattice="hex" if is_hex else "cube",
        deck=draw(st.lists(st.sampled_from(RAINBOW), min_size=1, max_size=6)),
        turn_limit=draw(st.none() | st.integers(1, 12)),
    )


def positions(many):
    """Seeded, and taken up to the first that topples in each game."""
    starts = [
        *map(start, ("cross", "needle", "hex-row")),
        level(PLINTH, [(0, 1, 0)]),
        level([((0, 0, 0), (0, 0, 0))], [(0, 1, 0, "white", 12)]),
        level([((0, 0, 0), (1, 0, 0))], [(0, 1, 0, "white", 1000)]),
        level([((-1, 0, 0), (1, 0, 0))], [(0, 1, 0, "white", 3), (-1, 1, 0)], lattice="hex"),
        level([((250, 0, -251), (251, 0, -250))], [(250, 1, -250, "white", 4)]),
    ]
    games = (random_turns(starts[seed % 8], seed, 12, lambda s: s.balance is not Balance.TOPPLE) for seed in count())
    return [after.structure for _, _, after in islice((turn for game in games for turn in game), many)]


def puzzle(name):
    return read_level(VECTORS / "puzzles" / f"{name}.toml")


@st.composite
def small_puzzles(draw, most_dice=2):
    """A few random turns into a cramped level, with the finish a few steps off, so that some are sure wins."""
    begun, seed = draw(levels()), draw(st.integers(0, 10**6))
    whim, structure = random.Random(seed), Structure.at_start(begun)
    for _, _, after in random_turns(
        replace(begun, deck=RAINBOW[3:], finish=(), goal_height=99), seed, whim.randint(0, 2)
    ):
        structure = after.structure if after.structure.balance is Balance.STEADY else structure
    assume(structure.open)
    finish = whim.choice(sorted(structure.open))
    for _ in range(whim.randint(0, 2)):
        finish = whim.choice(begun.lattice.neighbours(finish))
    assume(finish not in structure.dice and finish[1] >= 1)
    supply = whim.choices(RAINBOW[2 if begun.lattice == "hex" else 3 :], k=whim.randint(1, most_dice))
    goal = {"finish": (), "goal_height": structure.height + 1 + seed % 2} if seed % 5 == 0 else {}
    changes = {"finish": (Box(finish, finish),), "goal_height": 1, "deck": RAINBOW, "turn_limit": None} | goal
    return replace(begun, dice=tuple(sorted(structure.dice.items())), puzzle=tuple(supply), **changes)


def with_pieces(level, seed):
    """A random mix of them, close to the starting dice and changing in the first few turns."""
    whim, dice = random.Random(seed), dict(level.dice)

    def near(most_steps=3):
        cell = whim.choice(sorted(dice))
        for _ in range(whim.randint(1, most_steps)):
            cell = whim.choice(level.lattice.neighbours(cell))
        return cell

    def clear(count):
        cells = {near() for _ in range(count * whim.randint(0, 1))} - level.solid_cells - dice.keys()
        return sorted(cell for cell in cells if cell[1] >= 1)

    def pull():
        return whim.choice([-0.25, -0.1, 0.0, 0.07, 0.2]), whim.choice([0.0, 0.0, -0.15, 0.1])

    last = len(level.puzzle) or 4
    glass, ice = clear(2), [Ice(Box(cell, cell), whim.randint(1, last)) for cell in clear(5)]
    stone = level.stone
    if whim.random() < 0.4:
        x, y, z = whim.choice(sorted(level.solid_cells))
        column = Box((x, 0, z), (x, y, z))
        if not any(map(column.holds, [*dice, *glass])):
            stone, ice = without(stone, column), [*ice, Ice(column, whim.randint(1, last))]
    turns = sorted(whim.sample(range(1, 5), whim.choice([0, 1, 2])))
    mixed = replace(
        level,
        stone=stone,
        ice=tuple(ice),
        glass=tuple(Box(cell, cell) for cell in glass),
        gems=tuple(cell for cell in clear(2) if cell not in glass),
        winds=tuple(Wind(turn, pull()) for turn in turns),
        hand=1 if level.puzzle else whim.choice([1, 2, 3]),
    )
    return mixed if Structure.at_start(mixed).balance is Balance.STEADY else replace(mixed, winds=())


def mixed(levels):
    return st.builds(with_pieces, levels, st.integers(0, 10**6))


def with_traits(level, seed):
    """Most of its dice are given a trait, and half the time it is played for points."""
    whim = random.Random(seed)
    if whim.random() < 0.5:
        target = whim.choice([3, 8, 15, 40] if level.puzzle else [5, 20, 60, 200])
        level = replace(level, target=target, goal_height=0, finish=(), gems=(), turn_limit=None if level.puzzle else 9)
    allowed = [kind for kind in KINDS if level.target or kind.trait is not Trait.GOLD]

    def changed(dice):
        return tuple(whim.choice([kind for kind in allowed if kind.colour is colour]) for colour in dice)

    return replace(level, puzzle=changed(level.puzzle)) if level.puzzle else replace(level, deck=changed(level.deck))


def special(levels):
    return st.builds(with_traits, levels | mixed(levels), st.integers(0, 10**6))
