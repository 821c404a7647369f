"""Each charm is one row of this table. A charm changes the rules for as long as the player keeps it."""

from enum import StrEnum
from typing import NamedTuple

from diedie.high_roller import counts
from diedie.high_roller.counts import Between, Beyond, Constant, DiceThat, Filled, Played
from diedie.high_roller.effects import (
    CopiesFirst,
    Earns,
    Effect,
    ForHoldings,
    Terms,
    crowns,
    die_times,
    turn_times,
    upgrades,
)
from diedie.tower.dice import RAINBOW
from diedie.tower.scoring import DieRule, Memory, TurnRule


class Family(StrEnum):
    SMALL_DICE = "Small dice"
    BIG_DICE = "Big dice"
    HEIGHT = "Height"
    MASONRY = "Masonry"
    NERVE = "Nerve"
    CASCADES = "Cascades"
    BAG = "The bag"
    MONEY = "Money"


class Charm(NamedTuple):
    id: str
    name: str
    price: int
    family: Family
    text: str
    effects: tuple[Effect, ...]  # of which one at most has a memory

    @property
    def grows(self) -> bool:
        """This is true of a charm that keeps its charges from tower to tower."""
        return any(isinstance(effect, TurnRule) and effect.memory is Memory.LASTING for effect in self.effects)


def _family(family: Family, *rows: tuple[str, int, str, *tuple[Effect, ...]]) -> dict[str, Charm]:
    """Make charms from rows of a name, a price, a sentence and effects. Records store the id, which is the name's."""
    charms = (Charm(row[0].lower().replace(" ", "-"), row[0], row[1], family, row[2], row[3:]) for row in rows)
    return {charm.id: charm for charm in charms}


_RED, _ORANGE, _YELLOW, _GREEN, _BLUE, _PURPLE = ((colour,) for colour in RAINBOW)
BIG_COLOURS, SMALL_COLOURS = RAINBOW[:3], RAINBOW[3:]
_STREAK, _LASTING = Memory.STREAK, Memory.LASTING

# fmt: off
CHARMS = _family(
    Family.SMALL_DICE,
    ("Plum", 4, "Purple dice pay 8 more.", DieRule(DiceThat(_PURPLE), points=8)),
    ("Sapphire", 4, "Blue dice pay 10 more.", DieRule(DiceThat(_BLUE), points=10)),
    ("Clover", 4, "Green dice pay 20 more.", DieRule(DiceThat(_GREEN), points=20)),
    ("Penny Jar", 5, "Every turn pays 2 more points for each purple die that you have filled since buying this.",
     TurnRule(Filled(_PURPLE), points=2, memory=_LASTING)),
    ("Small Fry", 6, "A turn pays double if you play a green, blue or purple die.",
     turn_times(2, Played(SMALL_COLOURS))),
    ("Loose Change", 6, "A turn pays 25% more for each green, blue or purple die that it fills.",
     TurnRule(Filled(SMALL_COLOURS), percent=25)),
) | _family(
    Family.BIG_DICE,
    ("Ruby", 5, "Red dice pay four times as much.", die_times(4, DiceThat(_RED))),
    ("Amber", 5, "Orange dice pay triple.", die_times(3, DiceThat(_ORANGE))),
    ("Canary", 5, "Yellow dice pay 30 more.", DieRule(DiceThat(_YELLOW), points=30)),
    ("Cherry on Top", 5, "Every tower starts with a gold red die on top.", crowns("gold red")),
    ("Trophy Case", 7, "Every turn pays 20% more for each orange or red die that you have filled since buying this.",
     TurnRule(Filled(_RED + _ORANGE), percent=20, memory=_LASTING)),
    ("Hourglass", 6, "Each turn in a row that fills no yellow, orange or red die makes the next turn pay 60% more.",
     TurnRule(Between(Filled(BIG_COLOURS), most=0), percent=60, memory=_STREAK)),
    ("Monocle", 6, "Yellow, orange and red dice pay two and a half times as much, and the others pay nothing.",
     die_times(2.5, DiceThat(BIG_COLOURS)), die_times(0, DiceThat(SMALL_COLOURS))),
) | _family(
    Family.HEIGHT,
    ("Stilts", 5, "Every die counts as two floors higher.", DieRule(DiceThat(), floors=2)),
    ("Penthouse", 6, "Dice on floor 8 and above pay triple.", die_times(3, DiceThat(floors=range(8, 10_000)))),
    ("Lucky Seven", 6, "Dice on floor 7 pay seven times as much.", die_times(7, DiceThat(floors=range(7, 8)))),
    ("Ladder", 5, "A turn pays 60% more for each floor that it adds to the tower.",
     TurnRule(counts.rows_gained, percent=60)),
    ("Balloon", 4, "Your plain yellow, green and blue dice are rising.",
     upgrades("rising yellow, rising green, rising blue")),
    ("Ice Axe", 7, "Every turn pays 4% more for each floor that you have built since buying this.",
     TurnRule(counts.rows_gained, percent=4, memory=_LASTING)),
    ("Escalator", 6, "Each turn in a row that makes the tower taller makes the next turn pay 30% more.",
     TurnRule(Between(counts.rows_gained, least=1), percent=30, memory=_STREAK)),
) | _family(
    Family.MASONRY,
    ("Wine Cellar", 5, "Dice on floors 1 to 3 count as four floors higher.",
     DieRule(DiceThat(floors=range(1, 4)), floors=4)),
    ("Flat Cap", 6, "A turn pays double if the tower grows no taller.",
     turn_times(2, Between(counts.rows_gained, most=0))),
    ("Trowel", 6, "A turn pays 100% more for each die beyond the first that your die touches as you place it.",
     TurnRule(Beyond(counts.dice_touched, 1), percent=100)),
    ("Keystone", 6, "A turn pays triple if your die is full as soon as you place it.",
     turn_times(3, counts.fits_snugly)),
    ("Magnet", 4, "Your plain red, orange and yellow dice are hugging.",
     upgrades("hugging red, hugging orange, hugging yellow")),
    ("Spirit Level", 7, "Every turn pays 10% more for each die that you have placed against two or more since buying "
     "this.", TurnRule(Between(counts.dice_touched, least=2), percent=10, memory=_LASTING)),
    ("Anchor", 3, "Each starting die weighs 4 more, and every tower that you win pays 1 more coin.",
     Terms(weight=4, reward=1)),
) | _family(
    Family.NERVE,
    ("Balcony", 6, "Dice that lie two or more cells out from the starting dice pay triple.",
     die_times(3, DiceThat(least_reach=2))),
    ("Diving Board", 5, "A die counts as three floors higher for each cell, up to three, that it lies out from the "
     "starting dice.", DieRule(counts.reach, floors=3)),
    ("Tightrope", 6, "A turn pays four times as much if it leaves the tower creaking.", turn_times(4, counts.creaks)),
    ("Daredevil", 7, "Every turn pays 25% more for each turn that has left a tower creaking since you bought this.",
     TurnRule(counts.creaks, percent=25, memory=_LASTING)),
    ("Last Call", 5, "The last two turns of a tower pay triple.", turn_times(3, Between(counts.turns_after, most=1))),
    ("Paper Boots", 6, "Every turn pays 80% more, but each starting die weighs 1 less.",
     turn_times(1.8, Constant()), Terms(weight=-1)),
    ("Short Fuse", 6, "Every turn pays triple, but you have three fewer turns.",
     turn_times(3, Constant()), Terms(turns=-3)),
    ("Black Cat", 5, "Every turn pays 80% more for each life that you have lost.", ForHoldings(counts.lives_lost, 80)),
) | _family(
    Family.CASCADES,
    ("Prism", 6, "A turn pays triple if it fills dice of four colours or more.",
     turn_times(3, Between(counts.colours_filled, least=4))),
    ("Jackpot", 7, "A turn pays 75% more for each die beyond the second that it fills.",
     TurnRule(Beyond(Filled(), 2), percent=75)),
    ("Cufflinks", 6, "A turn pays 150% more for each pair of dice of one colour that it fills.",
     TurnRule(counts.pairs_filled, percent=150)),
    ("Comet", 4, "A turn pays 8 more points for each die that it lays.", TurnRule(counts.dice_laid, points=8)),
    ("Domino", 6, "Each cascade in a row that runs its full length, of three dice or more, makes the next turn pay "
     "35% more.", TurnRule(counts.runs_in_full, percent=35, memory=_STREAK)),
    ("Doorstop", 5, "A turn pays triple if its cascade runs out of room.",
     turn_times(3, counts.stops_early)),
    ("Gemini", 4, "Your plain yellow, green and blue dice are twins.", upgrades("twin yellow, twin green, twin blue")),
) | _family(
    Family.BAG,
    ("Long Sleeves", 4, "Your hand holds two more dice.", Terms(hand=2)),
    ("Pocket Watch", 7, "You have two more turns in every tower.", Terms(turns=2)),
    ("Stamp Album", 6, "Every turn pays 20% more for each special die in your bag.",
     ForHoldings(counts.special_dice, 20)),
    ("Scissors", 6, "Every turn pays 50% more for each die that your bag is short of twelve.",
     ForHoldings(counts.dice_under_twelve, 50)),
    ("Hallmark", 6, "Special dice pay triple.", die_times(3, counts.has_trait)),
    ("Midas", 6, "Your plain yellow and green dice are gold.", upgrades("gold yellow, gold green")),
    ("Mirror", 9, "This acts as a copy of the first of your other charms.", CopiesFirst()),
) | _family(
    Family.MONEY,
    ("Tip Jar", 4, "You earn a coin for each yellow, orange or red die that you fill.", Earns(Filled(BIG_COLOURS))),
    ("Danger Money", 3, "You earn a coin for each turn that leaves the tower creaking.", Earns(counts.creaks)),
    ("Nest Egg", 4, "Your coins can earn 5 more interest after each tower.", Terms(most_interest=5)),
    ("Money Clip", 7, "Every turn pays 6% more for each coin that you held as the tower began.",
     ForHoldings(counts.coins_held, 6)),
    ("Early Bird", 4, "Each turn to spare earns 1 more coin.", Terms(spare_turn_coins=1)),
    ("Opening Night", 5, "The first four turns of a tower pay triple.",
     turn_times(3, Between(counts.turn_number, most=4))),
    ("Coupon", 4, "Everything in the shop's stock costs 2 less.", Terms(markup=-2)),
)
# fmt: on
