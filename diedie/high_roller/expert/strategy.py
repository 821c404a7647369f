"""The expert's decisions are made here. It tries a choice on a copy of the run that has no seed, and draws nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import exp, log

from diedie.high_roller import shop, tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.choices import Buy, ChooseTower, LeaveShop, RemoveDie, Restock, RunChoice, SellCharm, UseToken
from diedie.high_roller.effects import Earns
from diedie.high_roller.expert.practice import log_points, usual_total
from diedie.high_roller.rules import choose, legal_choices, objection_to
from diedie.high_roller.run import Run, TowerOffer
from diedie.high_roller.towers import offers, scoring_of
from diedie.high_roller.wares import with_trait
from diedie.tower.dice import DieKind
from diedie.tower.players.points import QUICK, PlannedMove, planned_moves
from diedie.tower.rules import Move, Position, playable

# A build's worth is the logarithm of its points. This is a coin's, in each shop in turn.
_COIN_WORTHS = (0.05, 0.045, 0.04, 0.03, 0.02, 0.012, 0.008, 0.001)
_TOKEN_WORTH = 0.03
_GOOD_CHARM = 0.8  # new stock is worth half of what the weakest charm held falls short of this
_USUAL_PRICE = 4
_USUAL_SPARE_TURNS = 2.5
_SHARE_OF_TURNS = 0.75  # that a tower of a run takes, since it ends at its target

_LIFE_IN_COINS = 30
_SPREAD = 0.22  # of the logarithm of a tower's points, as the scale of a logistic curve
_RISK_OF_FOOTING = 0.01  # for each coin that a site pays

_COMFORTABLE = 0.85  # with a better chance than this, tokens are kept
_TOKEN_GAIN = 0.06  # in the chance to win, for which a token is used


def quick_plans(position: Position, kinds: Sequence[DieKind] | None = None) -> list[PlannedMove]:
    """Rate the moves with few samples, since a run has about ninety turns."""
    return planned_moves(position, effort=QUICK, kinds=kinds)


def best_builds(run: Run, position: Position) -> Sequence[Move | RunChoice]:
    """Give the best move, or the use of a token if that raises the chance to win by enough."""
    best = quick_plans(position)[0]
    if best.worth < _COMFORTABLE:
        uses = dict(_token_uses(run, position))
        if uses and max(uses.values()) > best.worth + _TOKEN_GAIN:
            return [max(uses, key=uses.__getitem__)]
    return [best.move]


def _token_uses(run: Run, position: Position) -> Iterator[tuple[UseToken, float]]:
    """Yield each use of a token, with the worth of the move that would follow."""
    for token in dict.fromkeys(run.tokens):
        if token.trait:
            changed = {new: kind for kind in position.colours if (new := with_trait(kind, token.trait))}
            for worth, move, _ in quick_plans(position, list(changed))[:1] if changed else ():
                yield UseToken(token.id, str(changed[move.kind])), worth
        elif position.turns_left == 1 and (kinds := playable(position.structure, position.left or position.spent)):
            worths = {move.kind: worth for worth, move, _ in reversed(quick_plans(position, kinds))}
            yield UseToken(token.id), sorted(worths.values())[2 * len(worths) // 3]


def best_towers(run: Run) -> Sequence[RunChoice]:
    """Weigh each tower's prizes against its chance to cost a life."""

    def worth(offer: TowerOffer) -> float:
        site = offer.layout.site
        lead = log_points(run, scoring_of(run, offer.twist), site) - log(offer.target)
        chance = (1 - _RISK_OF_FOOTING * site.reward) / (1 + exp(-lead / _SPREAD))
        coins = (offer.reward + bool(offer.prize) + 3 * min(lead, 2)) * _coin_worth(run.towers_won) / _COIN_WORTHS[0]
        return chance * coins - (1 - chance) * _LIFE_IN_COINS * tuning.HOUSE_TERMS.lives / run.lives

    safer, bolder = offers(run)
    return [ChooseTower(2 if worth(bolder) > worth(safer) else 1)]


def best_purchases(run: Run) -> Sequence[RunChoice]:
    """Try each purchase, and each sale that makes room for one, and give whichever leaves the best build."""
    run = replace(run, setup=run.setup._replace(seed=""), steps=())
    now = _worth(run)
    worths: dict[RunChoice, float] = {LeaveShop(): now}
    worths |= {each: _worth(choose(run, each)) for each in legal_choices(run) if isinstance(each, Buy | RemoveDie)}

    weakest = 0.0
    if len(run.charms) == tuning.CHARM_SLOTS:
        sales = {sale: choose(run, sale) for sale in (SellCharm(held.charm.id) for held in run.charms)}
        left = {sale: _worth(replace(after, coins=run.coins)) for sale, after in sales.items()}
        weakest = now - max(left.values())
        for sale in sorted(sales, key=left.__getitem__)[-2:]:
            purchases = (Buy(ware.id) for ware in run.stock if ware.id in CHARMS)
            swaps = (_worth(choose(sales[sale], each)) for each in purchases if not objection_to(sales[sale], each))
            worths[sale] = max(swaps, default=0.0) - 0.01

    if run.coins >= (price := shop.restock_price(run)) + _USUAL_PRICE:
        worths[Restock()] = now + max(0.06, (_GOOD_CHARM - weakest) / 2) - price * _coin_worth(run.towers_won - 1)
    return [max(worths, key=worths.__getitem__)]


def _worth(run: Run) -> float:
    """Add the worth of the build, some towers from now, to that of its tokens and of the coins held and to come."""
    towers_left = max(1, len(tuning.TARGETS) - run.towers_won)
    points = log_points(run, scoring_of(run, None), towers_ahead=_SHARE_OF_TURNS * (towers_left - 1) / 2)
    later_coin = sum(map(_coin_worth, range(run.towers_won, len(tuning.TARGETS) - 1)))
    coins = run.coins * _coin_worth(run.towers_won - 1) + _income(run) * later_coin
    return points + coins + _TOKEN_WORTH * len(run.tokens)


def _income(run: Run) -> float:
    """Estimate the coins that a tower earns, and that the shop's prices then save."""
    terms = run.terms
    earned = (usual_total(effect.counts, source) for source, effect, _ in run.effects if isinstance(effect, Earns))
    interest = min(terms.most_interest, (run.coins + _USUAL_PRICE) / tuning.COINS_FOR_INTEREST) / 2
    by_terms = terms.reward + terms.spare_turn_coins * _USUAL_SPARE_TURNS + interest - 2 * terms.markup
    return by_terms + _SHARE_OF_TURNS * sum(earned)


def _coin_worth(shop_number: int) -> float:
    return _COIN_WORTHS[min(shop_number, len(_COIN_WORTHS) - 1)]
