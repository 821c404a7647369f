"""Each edit takes a level and gives another, whose start may have faults."""

import re
from dataclasses import replace
from decimal import Decimal

from diedie.entries import fraction, shown, whole_number
from diedie.errors import BadInput
from diedie.tower.dice import Colour, Die, DieKind, largest_first
from diedie.tower.editing.rearranging import emptied, overlaid, overlaid_dice, within
from diedie.tower.formats.level import MOST_CELLS, MOST_DICE, MOST_GEMS, MOST_HEIGHT, MOST_PULL, MOST_SIDEWAYS
from diedie.tower.lattice import Box, Lattice
from diedie.tower.level import Ice, Level
from diedie.tower.terrain import Terrain
from diedie.words import tr

UNTITLED = tr("Untitled")

_ROWS_TO_CLIMB = 5
_WALL = Box((-MOST_SIDEWAYS, 0, 0), (MOST_SIDEWAYS, MOST_HEIGHT, 0))


def new_level() -> Level:
    """Return the level that the editor starts with, which is fair and can be played as it is."""
    cross = ((0, 2, 0), (-1, 2, 0), (1, 2, 0), (0, 2, -1), (0, 2, 1))
    stone = Box((-1, 0, -1), (1, 1, 1))
    return Level(UNTITLED, goal_height=8, stone=(stone,), dice=tuple((cell, Die(Colour.WHITE)) for cell in cross))


def with_terrain(level: Level, terrain: Terrain, box: Box, melts: int = 1) -> Level:
    """Fill the box with that terrain. `melts` is the turn on which it melts, if it is ice."""
    if terrain is Terrain.FINISH and level.target:
        raise BadInput(tr("a level that is played for points has no finish, so change its goal in the details first"))
    if box.volume > MOST_CELLS:
        raise BadInput(
            tr(
                "this makes {volume:,} cells of {terrain}, and the limit is {most:,}",
                volume=box.volume,
                terrain=terrain,
                most=MOST_CELLS,
            )
        )
    nothing = emptied(level)
    if terrain is Terrain.ICE:
        return overlaid(level, replace(nothing, ice=(Ice(box, melts),)))
    if terrain is Terrain.FINISH and not level.finish:
        # The first finish replaces the goal, which was a height. All of its cells must count.
        level = replace(level, goal_height=min(box.low[1] + 1, MOST_HEIGHT))
    return overlaid(level, nothing.with_boxes({terrain: (box,)}))


def with_gems(level: Level, box: Box) -> Level:
    """Put a gem in every cell of the box but those of lasting stone or glass."""
    if level.target:
        raise BadInput(tr("a level that is played for points has no gems, so change its goal in the details first"))
    if box.volume > MOST_GEMS:
        raise BadInput(tr("the limit is {most} gems", most=MOST_GEMS))
    fresh = [cell for cell in box.cells() if cell not in level.stone_cells and cell not in level.glass_cells]
    if not fresh:
        raise BadInput(tr("there is {terrain} there", terrain=level.terrain_at(box.low)))
    return replace(level, gems=tuple(dict.fromkeys([*level.gems, *fresh])))


def with_dice(level: Level, box: Box, die: Die) -> Level:
    """Put the die in every cell of the box but those of stone, ice or glass."""
    if box.volume > MOST_DICE:
        raise BadInput(tr("the limit is {most:,} starting dice", most=MOST_DICE))
    fresh = {cell: die for cell in box.cells() if cell not in level.solid_cells and cell not in level.glass_cells}
    if not fresh:
        raise BadInput(tr("there is {terrain} there", terrain=level.terrain_at(box.low)))
    return replace(level, dice=overlaid_dice(level.dice, tuple(fresh.items())))


def on_lattice(level: Level, lattice: Lattice) -> Level:
    """The hex lattice is one wall, so it keeps only what lies at z = 0."""
    return replace(level if lattice is Lattice.CUBE else within(level, _WALL), lattice=lattice)


def with_target(level: Level, target: int) -> Level:
    """Make it a level that is played for points. Such a level has no goal height, finish or gems."""
    return replace(level, target=target, goal_height=0, finish=(), gems=())


def with_goal_height(level: Level, goal_height: int) -> Level:
    """Make it a level that is played for a finish, with no target."""
    return replace(level, goal_height=goal_height, target=None)


def goal_height_to_offer(level: Level) -> int:
    """Return the level's goal height or, where it has a target, a height that is well above its dice."""
    top = max((y + 1 for (_, y, _), _ in level.dice), default=1)
    return level.goal_height or min(top + _ROWS_TO_CLIMB, MOST_HEIGHT)


def deck_with(deck: tuple[DieKind, ...], kind: DieKind, count: int) -> tuple[DieKind, ...]:
    """Give the deck that many dice of one kind. A deck is never left empty."""
    return largest_first([each for each in deck if each != kind] + [kind] * count) or deck


def typed_number(text: str, name: str, most: int) -> int:
    """Read a whole number from 1 to `most`, with or without commas between the thousands."""
    is_number = re.fullmatch(r"-?(\d{1,12}|\d{1,3}(,\d{3}){1,3})", text)
    return whole_number(int(text.replace(",", "")) if is_number else text, name, 1, most)


def pull_as_typed(pull: float) -> str:
    """Write a wind's pull in per cent, with every digit that `typed_pull` needs to give it back."""
    return f"{Decimal(repr(pull)).scaleb(2).normalize():f}"


def typed_pull(text: str, name: str) -> float:
    """Read a wind's pull in per cent, as the game shows it. An empty field means 0."""
    if not re.fullmatch(r"([-+\u2212]?(\d{1,9}([.,]\d*)?|[.,]\d+) ?%?)?", text):
        raise BadInput(tr("{name} must be a number of per cent, not {value}", name=name, value=shown(text)))
    per_cent = Decimal(text.rstrip(" %").replace(",", ".").replace("\u2212", "-") or 0)
    fraction(float(per_cent), name, round(100 * MOST_PULL))
    return float(per_cent.scaleb(-2)) + 0.0
