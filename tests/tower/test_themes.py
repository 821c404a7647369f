"""Each theme has a puzzle that shows it, and a small change to that puzzle which takes it away."""

from typing import NamedTuple

import pytest
from hypothesis import given

from diedie.tower.dice import without
from diedie.tower.formats.level import level_from_table
from diedie.tower.puzzles.hints import puzzle_hint
from diedie.tower.puzzles.lines import lines_from
from diedie.tower.puzzles.proof import prove, quickest_key
from diedie.tower.puzzles.solver import Solver
from diedie.tower.puzzles.themes import KeyAnalysis, Theme
from diedie.tower.structure import Structure
from tests.support.levels import mixed, small_puzzles, special


class Wall(NamedTuple):
    """A puzzle on the hex lattice. A cell is x and y, a box is two cells, and a die may add a colour and a weight."""

    supply: str
    stone: list
    dice: list
    finish: tuple = ()
    target: int = 0
    glass: list = ()
    gems: list = ()
    winds: dict | None = None
    ice: list = ()

    @property
    def level(self):
        def box(x0, y0, x1, y1):
            return {"from": [x0, y0, 0], "to": [x1, y1, 0]}

        def die(x, y, colour="white", weight=1):
            return {"at": [x, y, 0], "colour": colour, "weight": weight}

        goal = {"target": self.target} if self.target else {"goal_height": 1, "finish": [box(*self.finish * 2)]}
        tables = {
            "stone": [box(*each) for each in self.stone] + [box(*each[:4]) | {"melts": each[4]} for each in self.ice],
            "die": [die(*each) for each in self.dice],
            "glass": [box(*cell * 2) for cell in self.glass],
            "gem": [{"at": [*cell, 0]} for cell in self.gems],
            "wind": [{"turn": turn, "pull": [pull, 0]} for turn, pull in (self.winds or {}).items()],
        }
        top = {"format": 3, "title": "Wall", "lattice": "hex", "puzzle": self.supply.split(", ")}
        return level_from_table(top | goal | {name: rows for name, rows in tables.items() if rows})


def change(**fields):
    return fields


PAIRS = {
    Theme.LAST_DIE: (
        Wall(supply="rising green", stone=[(-1, 0, 0, 1)], dice=[(0, 2, "white", 20), (-1, 3), (0, 4)], finish=(-2, 4)),
        change(supply="rising green, purple", finish=(-2, 5)),
    ),
    Theme.CASH_IN: (
        Wall(
            supply="yellow, green",
            stone=[(0, 0, 0, 1)],
            dice=[(0, 2, "white", 20), (0, 3, "orange"), (1, 3, "orange"), (0, 4), (1, 4), (2, 4)],
            target=200,
        ),
        change(supply="yellow, blue"),
    ),
    Theme.SET_UP: (
        Wall(
            supply="lead yellow, blue",
            stone=[(0, 0, 1, 2)],
            dice=[(0, 3, "white", 3), (-1, 3), (0, 4, "yellow"), (0, 5, "green")],
            target=100,
        ),
        change(dice=[(0, 3, "white", 3), (-1, 3), (0, 4, "yellow"), (0, 5, "green"), (-1, 2)]),
    ),
    Theme.GLASS: (
        Wall(
            supply="blue, blue",
            stone=[(-1, 1, -1, 1), (-1, 0, -1, 0), (-5, 0, -5, 1)],
            dice=[(0, 2, "white", 8), (-1, 2), (-2, 2), (-3, 2)],
            finish=(-4, 2),
            glass=[(-5, 2)],
        ),
        change(supply="yellow, blue", finish=(-4, 3)),
    ),
    Theme.GEMS: (
        Wall(
            supply="orange, blue",
            stone=[(0, 0, 1, 0)],
            dice=[(0, 1, "white", 20), (1, 2, "green")],
            finish=(2, 1),
            gems=[(1, 3)],
        ),
        change(dice=[(0, 1, "white", 20), (1, 2)]),
    ),
    Theme.WIND: (
        Wall(
            supply="green, green",
            stone=[(0, 0, 1, 2)],
            dice=[(0, 3, "white", 2), (-1, 3), (1, 4), (1, 3)],
            finish=(2, 3),
            winds={1: -0.25, 2: 0.25},
        ),
        change(dice=[(0, 3, "white", 2), (1, 4), (1, 3)]),
    ),
    Theme.ICE: (
        Wall(
            supply="green, blue",
            stone=[(0, 0, 0, 2)],
            dice=[(0, 3, "white", 3), (1, 3), (2, 2), (0, 4)],
            finish=(1, 2),
            ice=[(1, 0, 1, 2, 1)],
        ),
        change(supply="yellow, yellow"),
    ),
    Theme.STEERING: (
        Wall(
            supply="sinking green, blue",
            stone=[(0, 0, 0, 1)],
            dice=[(0, 2, "white", 8), (0, 3), (1, 4), (1, 5)],
            finish=(-3, 3),
        ),
        change(stone=[(0, 0, 0, 1), (-3, 4, 0, 4)]),
    ),
    Theme.FOOTHOLD: (
        Wall(supply="green, green, purple", stone=[(0, 0, 2, 0)], dice=[(0, 1), (0, 2)], finish=(-2, 1)),
        change(supply="green, blue, purple"),
    ),
    Theme.SACRIFICE: (
        Wall(
            supply="yellow, purple",
            stone=[(-1, 1, 1, 1), (-1, 0, -1, 0)],
            dice=[(0, 2, "white", 5), (1, 2), (2, 2, "green")],
            finish=(3, 1),
        ),
        change(dice=[(0, 2, "white", 5), (1, 2), (2, 2, "yellow")]),
    ),
    Theme.CROWDING: (
        Wall(
            supply="yellow, green",
            stone=[(0, 0, 0, 1)],
            dice=[(0, 2, "white", 60), (0, 3), (1, 3), (2, 3)],
            finish=(1, 1),
        ),
        change(supply="yellow, purple"),
    ),
    Theme.BLOCK: (
        Wall(
            supply="red, yellow, short yellow",
            stone=[(-1, 0, -1, 1)],
            dice=[(0, 2, "white", 60), (-1, 3), (-2, 3)],
            finish=(-4, 1),
        ),
        change(supply="yellow, short yellow, blue"),
    ),
    Theme.TWO_PLUGS: (
        Wall(
            supply="green, blue, purple",
            stone=[(-1, 0, -1, 1)],
            dice=[(0, 2, "white", 5), (1, 2), (1, 3), (-1, 2)],
            finish=(-1, 4),
            ice=[(2, 0, 2, 3, 1)],
        ),
        change(dice=[(0, 2, "white", 5), (1, 2), (1, 3), (-1, 2), (-2, 2), (2, 4)]),
    ),
    Theme.PLUG: (
        Wall(
            supply="orange, purple",
            stone=[(0, 0, 0, 1), (-1, 1, -1, 4)],
            dice=[(0, 2, "white", 3), (1, 2), (1, 3)],
            finish=(0, 4),
        ),
        change(finish=(0, 3)),
    ),
    Theme.COUNTERWEIGHT: (
        Wall(
            supply="purple, purple",
            stone=[(0, 0, 0, 0)],
            dice=[(0, 1, "white", 3), (0, 2), (0, 3), (-1, 2), (-2, 3), (1, 4)],
            finish=(-2, 4),
        ),
        change(supply="green, purple"),
    ),
    Theme.TWO_THREATS: (
        Wall(
            supply="orange, green",
            stone=[(-1, 1, 0, 1), (1, 0, 1, 0)],
            dice=[(0, 2, "white", 60), (-1, 2), (-2, 3), (-3, 3), (-4, 3, "blue")],
            finish=(-5, 1),
        ),
        change(dice=[(0, 2, "white", 60), (-1, 2), (-2, 3), (-3, 3), (-4, 3, "blue"), (-3, 4)]),
    ),
    Theme.SPECIAL_DIE: (
        Wall(
            supply="short orange, green",
            stone=[(0, 0, 0, 1), (-1, 1, -1, 4)],
            dice=[(0, 2, "white", 3), (1, 2), (1, 3)],
            finish=(0, 4),
        ),
        change(supply="short orange, purple"),
    ),
    Theme.QUIET_MOVE: (
        Wall(
            supply="yellow, purple",
            stone=[(0, 0, 0, 0)],
            dice=[(0, 1, "white", 2), (1, 2), (0, 3), (0, 4), (-1, 4, "blue")],
            finish=(-1, 3),
        ),
        change(dice=[(0, 1, "white", 2), (1, 2), (0, 3), (0, 4), (-1, 4, "green"), (1, 3)]),
    ),
    Theme.CUT_SHORT: (
        Wall(
            supply="green, blue",
            stone=[(0, 0, 0, 0), (-4, 3, -2, 3), (-4, 0, -4, 2)],
            dice=[(0, 1, "white", 8), (-1, 1), (-1, 2)],
            finish=(-3, 1),
        ),
        change(stone=[(0, 0, 0, 0), (-4, 0, -4, 2)]),
    ),
    Theme.ORDER: (
        Wall(supply="yellow, green", stone=[(-1, 0, 0, 1), (2, 0, 2, 3)], dice=[(0, 2), (-1, 3)], finish=(1, 3)),
        change(supply="green, blue"),
    ),
    Theme.FORCED: (
        Wall(
            supply="rising blue",
            stone=[(-1, 0, -1, 1)],
            dice=[(0, 2, "white", 60), (-1, 3), (-1, 4), (-2, 5)],
            finish=(-3, 6),
        ),
        change(finish=(-2, 6)),
    ),
    Theme.STEPPING_STONE: (
        Wall(
            supply="green, blue",
            stone=[(-1, 0, -1, 1), (-3, 0, -3, 3), (3, 0, 3, 0)],
            dice=[(0, 2), (0, 3), (2, 2), (2, 1), (1, 3)],
            finish=(-2, 3),
        ),
        change(supply="yellow, green"),
    ),
}


def themes_of(wall):
    level = wall.level
    (key,) = prove(level).keys
    return list(KeyAnalysis(Structure.at_start(level), key, level.puzzle).themes())


@pytest.mark.parametrize("theme", Theme)
def test_a_puzzle_has_the_theme_and_a_near_one_does_not(theme):
    wall, changes = PAIRS[theme]
    assert theme in themes_of(wall)
    assert theme not in themes_of(wall._replace(**changes))


@pytest.mark.parametrize("theme", [Theme.SACRIFICE, Theme.GLASS, Theme.SET_UP])
def test_the_first_hint_is_the_main_theme(theme):
    level = PAIRS[theme][0].level
    assert puzzle_hint(Structure.at_start(level), level.puzzle).idea is theme


def test_a_hint_speaks_of_the_move_that_is_due_and_not_of_the_first():
    level = PAIRS[Theme.TWO_PLUGS][0].level
    structure, supply, ideas = Structure.at_start(level), level.puzzle, []
    for cascade in max(lines_from(structure, quickest_key(structure, supply), supply), key=len):
        ideas.append(puzzle_hint(structure, supply).idea)
        structure, supply = structure.with_cascade(*cascade), without(supply, cascade.kind)
    assert ideas == [Theme.TWO_PLUGS, Theme.PLUG, Theme.LAST_DIE]


@given(mixed(small_puzzles()) | special(small_puzzles()))
def test_every_key_has_a_theme_and_the_solver_lists_the_structures_moves(level):
    start = Structure.at_start(level)
    assert Solver(start).legal_moves(level.puzzle) == start.legal_moves(level.puzzle)
    for key in prove(level).keys[:2]:
        assert list(KeyAnalysis(start, key, level.puzzle).themes())
