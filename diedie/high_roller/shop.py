"""Between towers the shop sells its stock, removes dice, buys charms back, and shows new stock."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from diedie.high_roller import tuning
from diedie.high_roller.charms import CHARMS, Charm
from diedie.high_roller.choices import Buy, IllegalChoice, Objection
from diedie.high_roller.run import HeldCharm, Run, RunPhase
from diedie.high_roller.wares import ENGRAVINGS, NEW_DICE, TOKENS, Engraving, NewDie, Token, Ware, with_trait
from diedie.tower.chance import Purpose, draw_several
from diedie.tower.dice import DieKind, Trait, largest_first, without

T = TypeVar("T")


def price_of(run: Run, ware: Ware) -> int:
    """Give the ware's price now. A charm's rises with each that has been bought from this stock."""
    rise = tuning.CHARM_RISE * charms_sold(run) if isinstance(ware, Charm) else 0
    return max(1, ware.price + run.terms.markup) + rise


def charms_sold(run: Run) -> int:
    return tuning.CHARMS_ON_SALE - sum(isinstance(each, Charm) for each in run.stock)


def resale_price(run: Run, charm: Charm) -> int:
    """The shop pays half of the usual price, less any discount that it gives."""
    return max(1, charm.price + min(0, run.terms.markup)) // 2


def removal_price(run: Run) -> int:
    return tuning.REMOVAL_PRICE + tuning.REMOVAL_RISE * run.removals


def restock_price(run: Run) -> int:
    return tuning.RESTOCK_PRICE + tuning.RESTOCK_RISE * run.restocks


def opened(run: Run, restocks: int = 0) -> Run:
    def drawn(wares: Sequence[Ware], count: int, shelf: str) -> list[Ware]:
        seed = f"{run.setup.seed}/{shelf}/{run.lives_lost}/{restocks}"
        return draw_several(wares, count, seed, Purpose.RUN_SHOP, run.towers_won)

    held = {each.charm.id for each in run.charms}
    stock = (
        *drawn([charm for charm in CHARMS.values() if charm.id not in held], tuning.CHARMS_ON_SALE, "charms"),
        *drawn(NEW_DICE, tuning.DICE_ON_SALE, "dice"),
        *drawn(ENGRAVINGS, 1, "engravings"),
        *drawn(TOKENS, 1, "tokens"),
    )
    return replace(run, phase=RunPhase.SHOPPING, stock=stock, restocks=restocks)


def restocked(run: Run) -> Run:
    return opened(_paying(run, restock_price(run)), run.restocks + 1)


def bought(run: Run, choice: Buy) -> Run:
    ware = next((each for each in run.stock if each.id == choice.ware), None)
    if ware is None:
        raise IllegalChoice(Objection.NOT_ON_SALE)
    if choice.die is not None and not isinstance(ware, Engraving):
        raise IllegalChoice(Objection.NEEDS_NO_DIE)
    run = replace(_paying(run, price_of(run, ware)), stock=tuple(each for each in run.stock if each is not ware))
    match ware:
        case Charm():
            return replace(run, charms=_added(run.charms, HeldCharm(ware), tuning.CHARM_SLOTS, Objection.NO_CHARM_SLOT))
        case Token():
            return replace(run, tokens=_added(run.tokens, ware, tuning.TOKEN_SLOTS, Objection.NO_TOKEN_SLOT))
        case NewDie(kind):
            return replace(run, dice=largest_first(_added(run.dice, kind, tuning.LARGEST_BAG, Objection.BAG_FULL)))
        case Engraving(trait):
            return replace(run, dice=largest_first(giving_trait(run.dice, choice.die, trait)))


def without_die(run: Run, name: str) -> Run:
    kind = _die_named(run.dice, name)
    if len(run.dice) <= tuning.SMALLEST_BAG:
        raise IllegalChoice(Objection.BAG_TOO_SMALL)
    return replace(_paying(run, removal_price(run)), dice=without(run.dice, kind), removals=run.removals + 1)


def without_charm(run: Run, charm_id: str) -> Run:
    kept = tuple(held for held in run.charms if held.charm.id != charm_id)
    if len(kept) == len(run.charms):
        raise IllegalChoice(Objection.NOT_OWNED)
    return replace(run, charms=kept, coins=run.coins + resale_price(run, CHARMS[charm_id]))


def giving_trait(dice: tuple[DieKind, ...], name: str | None, trait: Trait) -> tuple[DieKind, ...]:
    """Give the trait to the first of these dice that has that name."""
    place = dice.index(_die_named(dice, name))
    if not (special := with_trait(dice[place], trait)):
        raise IllegalChoice(Objection.TRAIT_DOES_NOT_SUIT)
    return (*dice[:place], special, *dice[place + 1 :])


def _die_named(dice: Iterable[DieKind], name: str | None) -> DieKind:
    if kind := next((each for each in dice if str(each) == name), None):
        return kind
    raise IllegalChoice(Objection.NO_SUCH_DIE)


def _paying(run: Run, price: int) -> Run:
    if price > run.coins:
        raise IllegalChoice(Objection.TOO_DEAR)
    return replace(run, coins=run.coins - price)


def _added(held: tuple[T, ...], new: T, most: int, objection: Objection) -> tuple[T, ...]:
    if len(held) >= most:
        raise IllegalChoice(objection)
    return (*held, new)
