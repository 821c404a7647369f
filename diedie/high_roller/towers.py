"""The towers of a run are drawn from its seed, and built into levels under the effects in force."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from diedie.high_roller import tuning
from diedie.high_roller.counts import Holdings
from diedie.high_roller.effects import Alters, ForHoldings, Upgrades, summed
from diedie.high_roller.run import EffectInForce, Run, TowerOffer
from diedie.high_roller.sites import SITES
from diedie.high_roller.twists import TWISTS, Twist
from diedie.high_roller.wares import TOKENS
from diedie.tower.chance import Purpose, draw, draw_several
from diedie.tower.dice import DieKind
from diedie.tower.formats.level import MOST_HAND
from diedie.tower.level import Level
from diedie.tower.scoring import MOST_POINTS, DieRule, Memory, Scoring, TurnRule

T = TypeVar("T")

_FEWEST_TURNS = 3


def twist_of(seed: str, act: int) -> Twist:
    """Give the twist of that act's last tower. None comes again until all have come."""
    return draw_several(list(TWISTS.values()), len(TWISTS), seed, Purpose.RUN_TWIST, 0)[(act - 1) % len(TWISTS)]


def usual_target(towers_won: int) -> int:
    """Give the next tower's target, before any stake, twist or bolder bet."""
    beyond = max(0, towers_won + 1 - len(tuning.TARGETS))
    return min(tuning.TARGETS[towers_won - beyond] * int(tuning.ENDLESS_GROWTH**beyond), MOST_POINTS)


def offers(run: Run) -> tuple[TowerOffer, TowerOffer]:
    """Draw a safer tower and a bolder one. After a loss the sites are new, and the targets are the same."""
    seed, won = run.setup.seed, run.towers_won
    twist = twist_of(seed, run.act) if (won + 1) % tuning.TOWERS_AN_ACT == 0 else None
    terms = summed(each.effect for each in _in_force(run, twist))

    def drawn(choices: Sequence[T], number: int) -> T:
        return draw(choices, f"{seed}/{run.lives_lost}", Purpose.RUN_TOWER, won, number)

    def target(raised: int) -> int:
        exact = usual_target(won) * terms.target_percent * (100 + raised) // 100**2
        return min(round(exact, 2 - len(str(exact))), MOST_POINTS)

    sites = [SITES[name] for name in twist.sites] if twist and twist.sites else list(SITES.values())
    safer = drawn([site for site in sites if site.reward == min(each.reward for each in sites)], 0)
    others = [site for site in sites if site != safer]
    bolder = drawn([site for site in others if site.reward > safer.reward] or others, 1)
    raised, coins = draw(tuning.BOLD_BETS, seed, Purpose.RUN_TOWER, won)
    return (
        TowerOffer(drawn(safer.layouts, 2), target(0), terms.reward + safer.reward, None, twist),
        TowerOffer(
            drawn(bolder.layouts, 3), target(raised), terms.reward + bolder.reward + coins, drawn(TOKENS, 4), twist
        ),
    )


def level_of(run: Run, offer: TowerOffer) -> Level:
    """Build the level that the player would play on choosing that tower now."""
    in_force = _in_force(run, offer.twist)
    terms = summed(each.effect for each in in_force)
    level = replace(
        offer.layout.level(terms.weight),
        tip=offer.twist.text if offer.twist else "",
        target=offer.target,
        turn_limit=max(_FEWEST_TURNS, terms.turns),
        hand=min(max(1, terms.hand), MOST_HAND),
        bag=_bag_of(run, in_force),
        scoring=scoring_of(run, offer.twist),
    )
    for each in in_force:
        if isinstance(each.effect, Alters):
            level = each.effect.altered(level)
    return level


def scoring_of(run: Run, twist: Twist | None) -> Scoring:
    """Give the rules by which a tower with that twist would be scored, if it began now."""
    in_force = _in_force(run, twist)
    holdings = Holdings(_bag_of(run, in_force), run.coins, run.lives_lost)
    return Scoring.of(filter(None, (_scoring_rule(each, holdings) for each in in_force)))


def _bag_of(run: Run, in_force: Sequence[EffectInForce]) -> tuple[DieKind, ...]:
    dice = run.dice
    for each in in_force:
        if isinstance(each.effect, Upgrades):
            dice = each.effect.upgraded(dice)
    return dice


def _in_force(run: Run, twist: Twist | None) -> tuple[EffectInForce, ...]:
    return run.effects + (tuple(EffectInForce(twist.id, effect) for effect in twist.effects) if twist else ())


def _scoring_rule(in_force: EffectInForce, holdings: Holdings) -> DieRule | TurnRule | None:
    source, effect, charges = in_force
    match effect:
        case ForHoldings():
            return effect.rule(holdings)._replace(source=source)
        case TurnRule(memory=Memory.LASTING):
            return effect._replace(source=source, charges=charges)
        case DieRule() | TurnRule():
            return effect._replace(source=source)
    return None
