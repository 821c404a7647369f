"""A run is frozen. Each choice and each turn makes another, by `rules.py`."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from diedie.high_roller import tuning
from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import RunChoice
from diedie.high_roller.effects import CopiesFirst, Effect, Terms, summed
from diedie.high_roller.sites import SiteLayout
from diedie.high_roller.twists import Twist
from diedie.high_roller.wares import Token, Ware
from diedie.tower.dice import DieKind
from diedie.tower.rules import Game, Turn

RunStep = RunChoice | Turn


class RunSetup(NamedTuple):
    seed: str
    bag: str = next(iter(tuning.STARTING_BAGS))
    stake: int = 1


class RunPhase(Enum):
    CHOOSING = auto()  # a tower
    BUILDING = auto()
    SHOPPING = auto()
    VICTORY = auto()  # the last tower has just been won, and the player may go on or retire
    OVER = auto()


class RunOutcome(StrEnum):
    WON = "won"  # and it stays won, however far it goes on
    LOST = "lost"
    UNFINISHED = "unfinished"


class HeldCharm(NamedTuple):
    charm: Charm
    charges: int = 0  # that it has gained for good


class EffectInForce(NamedTuple):
    source: str  # the id of a charm, a twist or a starting bag, or empty
    effect: Effect
    charges: int = 0


class TowerOffer(NamedTuple):
    """This is one of the two towers that the player may choose."""

    layout: SiteLayout
    target: int
    reward: int  # coins
    prize: Token | None  # won beside them
    twist: Twist | None


class Winnings(NamedTuple):
    """These are the coins that a won tower brought."""

    reward: int
    spare_turns: int
    interest: int
    prize: int  # for a token that there was no room for


class RunTower(NamedTuple):
    """This is a tower of the run, as far as it has been played."""

    offer: TowerOffer
    games: tuple[Game, ...]  # at its start, and after each turn
    turns: tuple[Turn, ...] = ()
    winnings: Winnings | None = None

    @property
    def game(self) -> Game:
        return self.games[-1]


@dataclass(frozen=True)
class Run:
    """This is one moment of a run."""

    setup: RunSetup
    dice: tuple[DieKind, ...]  # in the bag, the largest first
    coins: int
    phase: RunPhase = RunPhase.CHOOSING
    charms: tuple[HeldCharm, ...] = ()  # in the order of their purchase
    tokens: tuple[Token, ...] = ()
    towers_won: int = 0
    lives_lost: int = 0
    tower: RunTower | None = None  # that is being built, or else the latest
    stock: tuple[Ware, ...] = ()  # still on sale
    restocks: int = 0  # in this visit to the shop
    removals: int = 0
    points: int = 0  # of all its turns that counted
    best_turn: int = 0  # the most points of any
    steps: tuple[RunStep, ...] = ()  # that led here

    @property
    def lives(self) -> int:
        return self.terms.lives - self.lives_lost

    @property
    def act(self) -> int:
        """This is the act of the tower that is being built or comes next, from 1."""
        return self.towers_won // tuning.TOWERS_AN_ACT + 1

    @property
    def outcome(self) -> RunOutcome:
        if self.towers_won >= len(tuning.TARGETS):
            return RunOutcome.WON
        return RunOutcome.LOST if self.phase is RunPhase.OVER else RunOutcome.UNFINISHED

    @cached_property
    def effects(self) -> tuple[EffectInForce, ...]:
        """These come from the house, the stake, the starting bag and the charms."""
        stakes = tuning.STAKES[: self.setup.stake]
        return (
            EffectInForce("", tuning.HOUSE_TERMS),
            *(EffectInForce("", effect) for stake in stakes for effect in stake.effects),
            *(EffectInForce(self.setup.bag, effect) for effect in tuning.STARTING_BAGS[self.setup.bag].effects),
            *self._effects_of_charms(),
        )

    @cached_property
    def terms(self) -> Terms:
        return summed(each.effect for each in self.effects)

    def _effects_of_charms(self) -> Iterator[EffectInForce]:
        originals = [held for held in self.charms if CopiesFirst() not in held.charm.effects]
        for held in self.charms:
            for acting in [held] if held in originals else originals[:1]:
                yield from (EffectInForce(held.charm.id, effect, acting.charges) for effect in acting.charm.effects)
