"""Besides placing dice, a player makes these choices. A record spells each just as it is here."""

from enum import StrEnum

import msgspec

from diedie.words import tr


class _Choice(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="do"):
    pass


class ChooseTower(_Choice, frozen=True, tag="choose"):
    tower: int  # 1 or 2


class UseToken(_Choice, frozen=True, tag="use"):
    token: str  # its id
    die: str | None = None  # in hand, for a token with a trait, as `str(kind)`


class Buy(_Choice, frozen=True, tag="buy"):
    ware: str  # its id
    die: str | None = None  # in the bag, for an engraving


class RemoveDie(_Choice, frozen=True, tag="remove"):
    die: str


class SellCharm(_Choice, frozen=True, tag="sell"):
    charm: str


class Restock(_Choice, frozen=True, tag="restock"):
    pass


class LeaveShop(_Choice, frozen=True, tag="leave"):
    pass


class GoOn(_Choice, frozen=True, tag="go-on"):
    """The run has been won, and the player goes on with it."""


class Retire(_Choice, frozen=True, tag="retire"):
    """The player ends the run, which is lost unless it has been won already."""


RunChoice = ChooseTower | UseToken | Buy | RemoveDie | SellCharm | Restock | LeaveShop | GoOn | Retire


class Objection(StrEnum):
    """Each of these tells the player why a choice cannot be made."""

    NOT_NOW = tr("That cannot be done at this point in the run.")
    NO_SUCH_TOWER = tr("There is no such tower to choose.")
    NOT_ON_SALE = tr("That is not on sale.")
    NOT_OWNED = tr("You do not have that.")
    TOO_DEAR = tr("You do not have enough coins.")
    NO_CHARM_SLOT = tr("You have no room for another charm.")
    NO_TOKEN_SLOT = tr("You have no room for another token.")
    BAG_FULL = tr("Your bag can hold no more dice.")
    BAG_TOO_SMALL = tr("Your bag cannot spare another die.")
    NEEDS_NO_DIE = tr("That is not used on a die.")
    NO_SUCH_DIE = tr("You have no such die.")
    TRAIT_DOES_NOT_SUIT = tr("That die cannot take that trait.")

    @property
    def phrase(self) -> str:
        return self.value


class IllegalChoice(Exception):
    """The rules forbid this choice. `objection` says why."""

    def __init__(self, objection: Objection) -> None:
        super().__init__(objection)
        self.objection = objection
