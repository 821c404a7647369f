"""Each charm is one row of this table. A charm changes the rules for as long as the player keeps it."""

from enum import StrEnum
from typing import NamedTuple

from diedie.high_roller import counts
from diedie.high_roller.counts import Between, Beyond, Constant, DiceThat, Filled, Played
from diedie.high_roller.effects import (
    Alters,
    CopiesFirst,
    Earns,
    Effect,
    ForHoldings,
    Terms,
    crowns,
    die_times,
    in_a_breeze,
    turn_times,
    upgrades,
)
from diedie.tower.dice import RAINBOW
from diedie.tower.scoring import DieRule, Memory, TurnRule
from diedie.words import tr, tr_as


class Family(StrEnum):
    SMALL_DICE = tr_as("family of charms", "Small dice")
    BIG_DICE = tr_as("family of charms", "Big dice")
    HEIGHT = tr_as("family of charms", "Height")
    MASONRY = tr_as("family of charms", "Masonry")
    NERVE = tr_as("family of charms", "Nerve")
    CASCADES = tr_as("family of charms", "Cascades")
    BAG = tr_as("family of charms", "The bag")
    MONEY = tr_as("family of charms", "Money")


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
    (tr_as("charm", "Plum"), 3, tr("Purple dice pay 15 more."), DieRule(DiceThat(_PURPLE), points=15)),
    (tr_as("charm", "Sapphire"), 3, tr("Blue dice pay 16 more."), DieRule(DiceThat(_BLUE), points=16)),
    (tr_as("charm", "Clover"), 3, tr("Green dice pay 25 more."), DieRule(DiceThat(_GREEN), points=25)),
    (tr_as("charm", "Penny Jar"), 3,
     tr("Every turn pays 6 more points for each purple die that you have filled since buying this."),
     TurnRule(Filled(_PURPLE), points=6, memory=_LASTING)),
    (tr_as("charm", "Small Fry"), 4,
     tr("A turn pays two and a half times as much if you play a green, blue or purple die."),
     turn_times(2.5, Played(SMALL_COLOURS))),
    (tr_as("charm", "Loose Change"), 4, tr("A turn pays 35% more for each green, blue or purple die that it fills."),
     TurnRule(Filled(SMALL_COLOURS), percent=35)),
) | _family(
    Family.BIG_DICE,
    (tr_as("charm", "Ruby"), 4, tr("Red dice pay six times as much."), die_times(6, DiceThat(_RED))),
    (tr_as("charm", "Amber"), 4, tr("Orange dice pay triple."), die_times(3, DiceThat(_ORANGE))),
    (tr_as("charm", "Canary"), 4, tr("Yellow dice pay 55 more."), DieRule(DiceThat(_YELLOW), points=55)),
    (tr_as("charm", "Cherry on Top"), 4, tr("Every tower starts with a gold red die on top."), crowns("gold red")),
    (tr_as("charm", "Trophy Case"), 5,
     tr("Every turn pays 20% more for each orange or red die that you have filled since buying this."),
     TurnRule(Filled(_RED + _ORANGE), percent=20, memory=_LASTING)),
    (tr_as("charm", "Hourglass"), 5,
     tr("Each turn in a row that fills no yellow, orange or red die makes the next turn pay 25% more."),
     TurnRule(Between(Filled(BIG_COLOURS), most=0), percent=25, memory=_STREAK)),
    (tr_as("charm", "Monocle"), 4, tr("Yellow, orange and red dice pay double, and the others pay half."),
     die_times(2, DiceThat(BIG_COLOURS)), die_times(0.5, DiceThat(SMALL_COLOURS))),
) | _family(
    Family.HEIGHT,
    (tr_as("charm", "Stilts"), 4, tr("Every die counts as three floors higher."), DieRule(DiceThat(), floors=3)),
    (tr_as("charm", "Penthouse"), 4, tr("Dice on floor 6 and above pay four times as much."),
     die_times(4, DiceThat(floors=range(6, 10_000)))),
    (tr_as("charm", "Lucky Seven"), 4, tr("Dice on floor 7 pay seven times as much."),
     die_times(7, DiceThat(floors=range(7, 8)))),
    (tr_as("charm", "Ladder"), 4, tr("A turn pays 150% more for each floor that it adds to the tower."),
     TurnRule(counts.rows_gained, percent=150)),
    (tr_as("charm", "Balloon"), 4,
     tr("Your plain yellow, green and blue dice are rising, and dice on floor 5 and above pay triple."),
     upgrades("rising yellow, rising green, rising blue"), die_times(3, DiceThat(floors=range(5, 10_000)))),
    (tr_as("charm", "Ice Axe"), 5, tr("Every turn pays 5% more for each floor that you have built since buying this."),
     TurnRule(counts.rows_gained, percent=5, memory=_LASTING)),
    (tr_as("charm", "Escalator"), 4,
     tr("Each turn in a row that makes the tower taller makes the next turn pay 120% more."),
     TurnRule(Between(counts.rows_gained, least=1), percent=120, memory=_STREAK)),
) | _family(
    Family.MASONRY,
    (tr_as("charm", "Wine Cellar"), 4, tr("Dice on floors 1 to 3 count as four floors higher."),
     DieRule(DiceThat(floors=range(1, 4)), floors=4)),
    (tr_as("charm", "Flat Cap"), 4, tr("A turn pays double if the tower grows no taller."),
     turn_times(2, Between(counts.rows_gained, most=0))),
    (tr_as("charm", "Trowel"), 5,
     tr("A turn pays 100% more for each die beyond the first that your die touches as you place it."),
     TurnRule(Beyond(counts.dice_touched, 1), percent=100)),
    (tr_as("charm", "Keystone"), 4, tr("A turn pays triple if your die is full as soon as you place it."),
     turn_times(3, counts.fits_snugly)),
    (tr_as("charm", "Magnet"), 3,
     tr("Your plain red, orange and yellow dice are hugging, and dice of those colours pay 40% more."),
     upgrades("hugging red, hugging orange, hugging yellow"), die_times(1.4, DiceThat(BIG_COLOURS))),
    (tr_as("charm", "Spirit Level"), 5,
     tr("Every turn pays 10% more for each die that you have placed against two or more since buying this."),
     TurnRule(Between(counts.dice_touched, least=2), percent=10, memory=_LASTING)),
    (tr_as("charm", "Anchor"), 3, tr("Each starting die weighs 4 more, and dice on floors 1 and 2 pay double."),
     Terms(weight=4), die_times(2, DiceThat(floors=range(1, 3)))),
) | _family(
    Family.NERVE,
    (tr_as("charm", "Balcony"), 4,
     tr("Dice that lie two or more cells out from the starting dice pay four times as much."),
     die_times(4, DiceThat(least_reach=2))),
    (tr_as("charm", "Diving Board"), 4,
     tr("A die counts as three floors higher for each cell, up to three, that it lies out from the starting dice."),
     DieRule(counts.reach, floors=3)),
    (tr_as("charm", "Tightrope"), 4, tr("A turn pays five times as much if it leaves the tower creaking."),
     turn_times(5, counts.creaks)),
    (tr_as("charm", "Daredevil"), 5,
     tr("Every turn pays 30% more for each turn that has left a tower creaking since you bought this."),
     TurnRule(counts.creaks, percent=30, memory=_LASTING)),
    (tr_as("charm", "Last Call"), 5, tr("The last three turns of a tower pay triple."),
     turn_times(3, Between(counts.turns_after, most=2))),
    (tr_as("charm", "Paper Boots"), 4, tr("Every turn pays double, but a breeze blows on every tower."),
     turn_times(2, Constant()), Alters(in_a_breeze)),
    (tr_as("charm", "Short Fuse"), 5,
     tr("Every turn pays two and a half times as much, but you have three fewer turns."),
     turn_times(2.5, Constant()), Terms(turns=-3)),
    (tr_as("charm", "Black Cat"), 4,
     tr("Every turn pays 50% more for each life that you have lost, and for the one that you are on."),
     ForHoldings(counts.lives_begun, 50)),
) | _family(
    Family.CASCADES,
    (tr_as("charm", "Prism"), 4, tr("A turn pays four times as much if it fills dice of four colours or more."),
     turn_times(4, Between(counts.colours_filled, least=4))),
    (tr_as("charm", "Jackpot"), 5, tr("A turn pays 60% more for each die beyond the second that it fills."),
     TurnRule(Beyond(Filled(), 2), percent=60)),
    (tr_as("charm", "Cufflinks"), 4, tr("A turn pays 250% more for each pair of dice of one colour that it fills."),
     TurnRule(counts.pairs_filled, percent=250)),
    (tr_as("charm", "Comet"), 3, tr("A turn pays 20 more points for each die that it lays."),
     TurnRule(counts.dice_laid, points=20)),
    (tr_as("charm", "Domino"), 4,
     tr("Each cascade in a row that runs its full length, of three dice or more, makes the next turn pay 40% more."),
     TurnRule(counts.runs_in_full, percent=40, memory=_STREAK)),
    (tr_as("charm", "Doorstop"), 4, tr("A turn pays two and a half times as much if its cascade runs out of room."),
     turn_times(2.5, counts.stops_early)),
    (tr_as("charm", "Gemini"), 3,
     tr("Your plain yellow, green and blue dice are twins, and dice of those colours pay 50% more."),
     upgrades("twin yellow, twin green, twin blue"), die_times(1.5, DiceThat(_YELLOW + _GREEN + _BLUE))),
) | _family(
    Family.BAG,
    (tr_as("charm", "Long Sleeves"), 4, tr("Your hand holds two more dice, and every turn pays 40% more."),
     Terms(hand=2), turn_times(1.4, Constant())),
    (tr_as("charm", "Pocket Watch"), 5, tr("You have four more turns in every tower, and every turn pays 25% more."),
     Terms(turns=4), turn_times(1.25, Constant())),
    (tr_as("charm", "Stamp Album"), 4, tr("Every turn pays 20% more for each special die in your bag."),
     ForHoldings(counts.special_dice, 20)),
    (tr_as("charm", "Scissors"), 4, tr("Every turn pays 15% more for each die that your bag is short of eighteen."),
     ForHoldings(counts.dice_under_eighteen, 15)),
    (tr_as("charm", "Hallmark"), 4, tr("Special dice pay four times as much."), die_times(4, counts.has_trait)),
    (tr_as("charm", "Midas"), 4, tr("Your plain red, orange and yellow dice are gold."),
     upgrades("gold red, gold orange, gold yellow")),
    (tr_as("charm", "Mirror"), 4, tr("This acts as a copy of the first of your other charms."), CopiesFirst()),
) | _family(
    Family.MONEY,
    (tr_as("charm", "Tip Jar"), 3,
     tr("Each yellow, orange or red die that you fill earns a coin, and makes its turn pay 40% more."),
     Earns(Filled(BIG_COLOURS)), TurnRule(Filled(BIG_COLOURS), percent=40)),
    (tr_as("charm", "Danger Money"), 3,
     tr("A turn that leaves the tower creaking pays four times as much, and earns a coin."),
     Earns(counts.creaks), turn_times(4, counts.creaks)),
    (tr_as("charm", "Nest Egg"), 3,
     tr("You can earn 5 more interest, and every turn pays 7% more for each coin that you held as the tower began."),
     Terms(most_interest=5), ForHoldings(counts.coins_held, 7)),
    (tr_as("charm", "Money Clip"), 5, tr("Every turn pays 10% more for each coin that you held as the tower began."),
     ForHoldings(counts.coins_held, 10)),
    (tr_as("charm", "Early Bird"), 3,
     tr("Each turn to spare earns 1 more coin, and the first four turns of a tower pay triple."),
     Terms(spare_turn_coins=1), turn_times(3, Between(counts.turn_number, most=4))),
    (tr_as("charm", "Opening Night"), 4, tr("The first six turns of a tower pay two and a half times as much."),
     turn_times(2.5, Between(counts.turn_number, most=6))),
    (tr_as("charm", "Coupon"), 3, tr("Everything in the shop's stock costs 2 less, and every turn pays 50% more."),
     Terms(markup=-2), turn_times(1.5, Constant())),
)
# fmt: on
