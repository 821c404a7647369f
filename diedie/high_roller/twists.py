"""The last tower of each act has a twist, which is one row of this table."""

from dataclasses import replace
from typing import NamedTuple

from diedie.high_roller import counts
from diedie.high_roller.charms import SMALL_COLOURS
from diedie.high_roller.counts import Between, DiceThat
from diedie.high_roller.effects import Alters, Effect, Terms, die_times, turn_times, upgrades
from diedie.tower.editing.boxes import overlap, without
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Level, Wind
from diedie.words import tr, tr_as

_CHANGE_TURN = 6  # on which the wind turns, and the ice melts
_GALE = 0.1


class Twist(NamedTuple):
    id: str
    name: str
    text: str
    effects: tuple[Effect, ...]
    sites: tuple[str, ...] = ()  # that it is played on, if not all


def _start_of(level: Level) -> Box:
    return Box.around(cell for cell, _ in level.dice)


def _in_a_gale(level: Level) -> Level:
    return replace(level, winds=(Wind(1, (_GALE, 0.0)), Wind(_CHANGE_TURN, (-_GALE, 0.0))))


def _on_ice(level: Level) -> Level:
    (_, row, z0), (x, _, z1) = _start_of(level)
    side = Box((x, 1, z0), (x, row - 1, z1))
    ice = tuple(Ice(part, _CHANGE_TURN) for box in level.stone if (part := overlap(box, side)))
    return replace(level, stone=without(level.stone, side), ice=ice)


def _beside_glass(level: Level) -> Level:
    (x, row, z0), (_, _, z1) = _start_of(level)
    sill = Box((x - 3, 0, z0 - 1), (x - 3, 0, z1 + 1))
    return replace(level, stone=(*level.stone, sill), glass=(Box((x - 3, 1, z0 - 1), (x - 3, row + 6, z1 + 1)),))


def _under_a_roof(level: Level) -> Level:
    (x0, row, z0), (x1, _, z1) = _start_of(level)
    roof = Box((x0 - 1, row + 5, z0 - 1), (x1 + 1, row + 5, z1 + 3))
    posts = (Box((x, 0, z1 + 3), (x, row + 4, z1 + 3)) for x in (x0 - 1, x1 + 1))
    return replace(level, stone=(*level.stone, roof, *posts))


_BROAD = ("The Plaza", "The Terrace", "The Square")

# fmt: off
_TWISTS = (
    Twist("gale", tr_as("twist", "The Gale"), tr("A wind blows, and turns round on turn 6."),
          (Alters(_in_a_gale),), _BROAD),
    Twist("thaw", tr_as("twist", "The Thaw"), tr("One side of the pedestal is ice, and melts on turn 6."),
          (Alters(_on_ice), Terms(target_percent=-10)), _BROAD),
    Twist("window", tr_as("twist", "The Window"), tr("A pane of glass stands near, and no die may land in it."),
          (Alters(_beside_glass),), _BROAD),
    Twist("roof", tr_as("twist", "The Low Roof"), tr("A roof covers floor 5, and the only way up is round it."),
          (Alters(_under_a_roof), Terms(target_percent=-20)), _BROAD),
    Twist("brickwork", tr_as("twist", "Brickwork"), tr("The tower is a wall of bricks, which is easily sealed."),
          (), ("The Wall", "The Arch", "The Chimney")),
    Twist("pinhead", tr_as("twist", "The Pinhead"), tr("The footing is one cell wide."),
          (Terms(target_percent=-20),), ("The Rail", "The Anvil", "The Needle")),
    Twist("tight-fist", tr_as("twist", "The Tight Fist"), tr("Your hand holds one die fewer."), (Terms(hand=-1),)),
    Twist("closing-time", tr_as("twist", "Closing Time"), tr("You have two fewer turns."),
          (Terms(turns=-2, target_percent=-30),)),
    Twist("table-minimum", tr_as("twist", "The Table Minimum"), tr("Green, blue and purple dice pay half."),
          (die_times(0.5, DiceThat(SMALL_COLOURS)),)),
    Twist("flood", tr_as("twist", "The Flood"), tr("Dice on floors 1 and 2 pay nothing."),
          (die_times(0, DiceThat(floors=range(1, 3))), Terms(target_percent=-20))),
    Twist("quicksand", tr_as("twist", "Quicksand"), tr("Your plain red, orange and yellow dice are sinking."),
          (upgrades("sinking red, sinking orange, sinking yellow"),)),
    Twist("rake", tr_as("twist", "The Rake"), tr("A turn pays half unless it fills three dice or more."),
          (turn_times(0.5, Between(counts.Filled(), most=2)),)),
)
# fmt: on
TWISTS = {twist.id: twist for twist in _TWISTS}
