"""The shop sells charms, and these three other kinds of ware. Records know each ware by its id."""

from dataclasses import dataclass

from diedie.high_roller import tuning
from diedie.high_roller.charms import BIG_COLOURS, Charm
from diedie.tower.dice import KINDS, DieKind, SpecialDie, Trait
from diedie.words import capitalised, tr


@dataclass(frozen=True)
class NewDie:
    """This special die joins the bag."""

    kind: DieKind

    @property
    def id(self) -> str:
        return str(self.kind)

    @property
    def price(self) -> int:
        return tuning.DIE_PRICES[self.kind.colour] + _markup(self.kind.trait)


@dataclass(frozen=True)
class Engraving:
    """An engraving gives one die of the bag this trait for good, in place of any that it had."""

    trait: Trait

    @property
    def id(self) -> str:
        return f"{self.trait} engraving"

    @property
    def name(self) -> str:
        return capitalised(tr("{trait} engraving", trait=self.trait))

    @property
    def price(self) -> int:
        return tuning.ENGRAVING_PRICE + _markup(self.trait)


@dataclass(frozen=True)
class Token:
    """A token is used once. It gives a die in hand its trait until the tower ends or, with none, draws a new hand."""

    trait: Trait | None = None

    @property
    def id(self) -> str:
        return f"{self.trait or 'new hand'} token"

    @property
    def name(self) -> str:
        return capitalised(tr("{trait} token", trait=self.trait)) if self.trait else tr("New hand token")

    @property
    def price(self) -> int:
        return tuning.TOKEN_PRICE + _markup(self.trait)


Ware = Charm | NewDie | Engraving | Token


def _is_worth_selling(kind: DieKind) -> bool:
    """Leave out dice that spawn nothing and small ones that pay no extra, which only weaken a bag."""
    if kind.trait is None:
        return False
    return len(kind.dice) > 1 if kind.colour in BIG_COLOURS else kind.trait.rule.pay_factor > 1


NEW_DICE = tuple(map(NewDie, filter(_is_worth_selling, KINDS)))
ENGRAVINGS = tuple(map(Engraving, Trait))
TOKENS = (*map(Token, Trait), *[Token()] * 3)  # a new hand is the commonest


def with_trait(kind: DieKind, trait: Trait) -> DieKind | None:
    """Give the die that trait, or return None if its colour cannot have it or it has it already."""
    return SpecialDie(kind.colour, trait) if kind.colour in trait.rule.colours and kind.trait is not trait else None


def _markup(trait: Trait | None) -> int:
    return tuning.PAYING_TRAIT_MARKUP if trait and trait.rule.pay_factor > 1 else 0
