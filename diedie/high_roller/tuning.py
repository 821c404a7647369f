"""These numbers set how hard a run is. A charm's numbers are in its own row, and so are a twist's and a site's.

A record holds only choices and turns, so once these are released a change to any of them needs a new record format.
"""

from typing import NamedTuple

from diedie.high_roller import counts
from diedie.high_roller.charms import SMALL_COLOURS
from diedie.high_roller.counts import DiceThat
from diedie.high_roller.effects import Effect, Terms, dice_named, turn_times
from diedie.tower.dice import RAINBOW, Colour, DieKind
from diedie.tower.scoring import DieRule
from diedie.words import tr

TARGETS = (250, 450, 900, 2_000, 4_500, 9_000, 16_000, 25_000, 36_000)
TOWERS_AN_ACT = 3
ENDLESS_GROWTH = 2  # of the target, with each tower after the last
BOLD_BETS = ((0, 2), (15, 3), (30, 5))  # the second tower's higher target in percent, and the coins that it adds

HOUSE_TERMS = Terms(
    lives=3, turns=10, hand=3, weight=1, target_percent=100, reward=3, spare_turn_coins=1, most_interest=2
)
FIRST_COINS = 2
COINS_FOR_INTEREST = 5  # that earn one more

CHARM_SLOTS, TOKEN_SLOTS = 5, 3
SMALLEST_BAG, LARGEST_BAG = 6, 24

CHARMS_ON_SALE, DICE_ON_SALE = 3, 2  # beside one engraving and one token
CHARM_RISE = 7  # in the price of the others, for each that is bought from one stock
DIE_PRICES: dict[Colour, int] = dict(zip(RAINBOW, (4, 3, 2, 1, 1, 1), strict=True))  # from red to purple
ENGRAVING_PRICE, TOKEN_PRICE = 3, 1
PAYING_TRAIT_MARKUP = 3  # for a trait that raises a die's pay
REMOVAL_PRICE, REMOVAL_RISE = 5, 3  # it rises with each die removed in the run
RESTOCK_PRICE, RESTOCK_RISE = 7, 3  # it rises with each new stock in one visit


class StartingBag(NamedTuple):
    id: str
    name: str
    text: str
    dice: tuple[DieKind, ...]
    effects: tuple[Effect, ...] = ()


class Stake(NamedTuple):
    """Each stake adds its hardship to those of the stakes before it."""

    name: str
    text: str
    effects: tuple[Effect, ...] = ()


_BAGS = (
    StartingBag(
        "house",
        tr("House Bag"),
        tr("It holds two dice of each colour."),
        dice_named("red, orange, yellow, green, blue, purple") * 2,
    ),
    StartingBag(
        "pocket",
        tr("Pocket Bag"),
        tr("It holds small dice, and green, blue and purple dice pay 4 more."),
        dice_named("yellow, green, twin green, green, blue, purple") * 2,
        (DieRule(DiceThat(SMALL_COLOURS), points=4),),
    ),
    StartingBag(
        "whale",
        tr("Whale Bag"),
        tr("It holds only big dice, but you have two fewer turns."),
        dice_named("red, short red, orange, hugging orange, yellow, short yellow") * 2,
        (Terms(turns=-2),),
    ),
    StartingBag(
        "steeple",
        tr("Steeple Bag"),
        tr("Half of its dice are rising, but your hand holds one fewer."),
        dice_named("rising red, orange, rising yellow, rising green, blue, purple") * 2,
        (Terms(hand=-1),),
    ),
    StartingBag(
        "acrobat",
        tr("Acrobat Bag"),
        tr("It holds lead and feathers, and a creaking tower pays double."),
        dice_named("feather red, flat orange, yellow, feather green, lead green, blue") * 2,
        (turn_times(2, counts.creaks),),
    ),
)
STARTING_BAGS = {bag.id: bag for bag in _BAGS}

STAKES = (
    Stake(tr("White Chip"), tr("The house plays fair.")),
    Stake(tr("Red Chip"), tr("Targets are 10% higher."), (Terms(target_percent=10),)),
    Stake(tr("Green Chip"), tr("Everything in the shop's stock costs 1 more."), (Terms(markup=1),)),
    Stake(tr("Black Chip"), tr("You have one turn fewer in every tower."), (Terms(turns=-1),)),
    Stake(tr("Gold Chip"), tr("You have one life fewer."), (Terms(lives=-1),)),
)
