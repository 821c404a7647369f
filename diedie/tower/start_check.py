"""These checks find whether a level's start makes a game."""

from enum import Enum, auto

from diedie.errors import BadInput, blaming
from diedie.tower.balance import Balance
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.level import ARRIVAL_CLEARANCE, CALM, Level, Luck
from diedie.tower.rules import playable
from diedie.tower.structure import Structure
from diedie.tower.terrain import Terrain
from diedie.words import plural, tr


class Doubt(Enum):
    """A doubt is a reason why a valid level cannot be won. diedie/sentences.py words each one."""

    FINISH_IN_STONE = auto()  # or below the goal height
    FINISH_IN_STONE_OR_GLASS = auto()
    DECK_HAS_NO_MOVE = auto()
    SUPPLY_HAS_NO_MOVE = auto()
    FINISH_CUT_OFF = auto()
    FINISH_OR_GEM_CUT_OFF = auto()


def check_start(level: Level) -> Structure:
    """Give the starting dice, which must be joined, within their limits, out of stone, steady and short of the goal."""
    if not level.dice:
        raise BadInput(tr("there is no [[die]]: a level needs at least one starting die"))
    structure = Structure.at_start(level)
    joined = _joined_to(level.dice[0][0], structure)
    numbers: dict[Cell, int] = {}
    for number, (cell, _) in enumerate(level.dice, start=1):
        if numbers.setdefault(cell, number) != number:
            raise BadInput(
                tr(
                    "[[die]] {number} at {cell}: it is in the same cell as die {other}",
                    number=number,
                    cell=list(cell),
                    other=numbers[cell],
                )
            )
    for number, (cell, die) in enumerate(level.dice, start=1):
        with blaming(tr("[[die]] {number} at {cell}", number=number, cell=list(cell))):
            if cell in level.solid_cells or cell in level.glass_cells:
                raise BadInput(tr("it is inside {terrain}", terrain=level.terrain_at(cell)))
            if cell[1] < 1:
                raise BadInput(tr("it lies on the table, and y must be 1 or more"))
            if cell not in joined:
                raise BadInput(tr("it is not connected to the first die"))
            if structure.room[cell] < 0:
                around = len(structure.dice_around(cell))
                raise BadInput(
                    plural(
                        around,
                        "it has {count} neighbour, over the limit of {limit} for {colour}",
                        "it has {count} neighbours, over the limit of {limit} for {colour}",
                        limit=die.colour.limit,
                        colour=die.colour,
                    )
                )
            if level.is_finish(cell):
                # Translators: Put goal_height in plain words, since the editor shows this.
                raise BadInput(tr("it is at the finish already (goal_height is {height})", height=level.goal_height))
    _check_gems(level)
    if not structure.has_footing:
        raise BadInput(tr("[[die]]: the starting dice are not steady, because none rests on [[stone]]"))
    if structure.balance is not Balance.STEADY:
        raise BadInput(
            tr(
                "[[die]]: the starting dice are not steady: their margin is {margin:.2f} and must be above 0.03, "
                "so bring their centre of mass over the stone",
                margin=structure.margin,
            )
            if level.pull_on(1) == CALM
            else tr(
                "[[die]]: the starting dice are not steady: their margin is {margin:.2f} in the wind of turn 1 "
                "and must be above 0.03, so bring their centre of mass over the stone",
                margin=structure.margin,
            )
        )
    return structure


def check_goal(level: Level) -> None:
    """The goal must suit the supply: points need an end to the turns, and a trait that pays needs points."""
    _check_arrivals(level)
    if level.goal.target is not None:
        if level.most_turns is None:
            # Translators: Put turn_limit in plain words, since the editor shows this.
            raise BadInput(tr("target needs turn_limit or puzzle, or the game could not be lost by scoring slowly"))
        return
    for kind in (*level.supply.entries, *(kind for each in level.arrivals for kind in each.joins)):
        if kind.trait and kind.trait.rule.pay_factor != 1:
            raise BadInput(tr("{kind} can do nothing, because no die pays in a level with no target", kind=kind))


def _check_arrivals(level: Level) -> None:
    start_height = max((y + 1 for (_, y, _), _ in level.dice), default=0)
    for height, _, _, stone, glass in level.arrivals:
        with blaming(tr("[[arrival]] at height {height}", height=height)):
            if level.luck is Luck.WORST:
                raise BadInput(tr("nothing arrives in a puzzle, where all is in view from the start"))
            if height <= start_height:
                raise BadInput(
                    tr("the starting dice are {start_height} high, and it must be higher", start_height=start_height)
                )
            for low, high in stone + glass:
                if low[1] < height + ARRIVAL_CLEARANCE:
                    raise BadInput(
                        tr(
                            "its boxes must begin at y = {height} or above, clear of the dice",
                            height=height + ARRIVAL_CLEARANCE,
                        )
                    )
                if level.lattice is Lattice.HEX and (low[2] or high[2]):
                    raise BadInput(tr("z of its boxes must be 0: the hex lattice is one wall"))


def _check_gems(level: Level) -> None:
    for number, cell in enumerate(level.gems, start=1):
        with blaming(tr("[[gem]] {number} at {cell}", number=number, cell=list(cell))):
            if cell in level.stone_cells or cell in level.glass_cells:
                raise BadInput(
                    tr(
                        "it is inside {terrain}, where no die can take it",
                        terrain=Terrain.STONE if cell in level.stone_cells else Terrain.GLASS,
                    )
                )
            if cell[1] < 1:
                raise BadInput(tr("it lies on the table, and y must be 1 or more"))


def doubts(level: Level) -> list[Doubt]:
    """List what makes a valid level impossible to win."""
    found, start = [], Structure.at_start(level)
    if level.finish and not level.finish_cells:
        found.append(Doubt.FINISH_IN_STONE_OR_GLASS if level.glass else Doubt.FINISH_IN_STONE)
    if not playable(start, level.supply.kinds):
        found.append(Doubt.SUPPLY_HAS_NO_MOVE if level.supply.size else Doubt.DECK_HAS_NO_MOVE)
    elif not found and is_cut_off(start):
        found.append(Doubt.FINISH_OR_GEM_CUT_OFF if level.gems else Doubt.FINISH_CUT_OFF)
    return found


def _joined_to(first: Cell, structure: Structure) -> set[Cell]:
    joined, waiting = {first}, [first]
    while waiting:
        fresh = set(structure.dice_around(waiting.pop())) - joined
        joined |= fresh
        waiting += fresh
    return joined
