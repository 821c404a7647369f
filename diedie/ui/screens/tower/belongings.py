"""This module puts into words what a player holds in a run: charms, tokens, lives, coins and the bag."""

from collections.abc import Iterator
from typing import NamedTuple

from diedie.high_roller import tuning
from diedie.high_roller.charms import Charm
from diedie.high_roller.counts import Constant
from diedie.high_roller.run import Run, RunTower
from diedie.high_roller.wares import Token, with_trait
from diedie.tower.dice import DieKind
from diedie.tower.rules import Game
from diedie.tower.scoring import Memory, TurnRule
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.words import joined, number, plural, tr

TIMES = "\N{MULTIPLICATION SIGN}"


class Explanation(NamedTuple):
    """This is what a card says while the player points at a thing."""

    title: str
    text: str
    remark: str = ""  # on how it stands just now
    dice: tuple[DieKind, ...] = ()


class CharmShown(NamedTuple):
    id: str
    badge: str  # what it will do to the next turn, if that is known already
    explanation: Explanation


class TokenShown(NamedTuple):
    token: Token
    is_usable: bool
    explanation: Explanation


class Belongings(NamedTuple):
    """This is all that the strip above the tower shows."""

    charms: tuple[CharmShown, ...]
    tokens: tuple[TokenShown, ...]
    twist: tuple[str, Explanation] | None  # with its id
    lives: tuple[int, int, Explanation]  # those left, and all
    coins: tuple[int, Explanation]
    bag: tuple[str, int, Explanation]  # its id, and the dice left in it


def belongings_of(run: Run, tower: RunTower, game: Game, key: str) -> Belongings:
    """Describe what the run holds. `key` names the button that uses a token, and is empty for the mouse."""
    """Describe the run as it stands in `game`, whose dealt die is the one that the player has picked up."""
    twist, bag = tower.offer.twist, tuning.STARTING_BAGS[run.setup.bag]
    lives = plural(run.lives, "{count} life", "{count} lives")
    coins = plural(run.coins, "{count} coin", "{count} coins")
    left = (
        tr("These dice are still to be drawn.") if game.left else tr("It is empty, so the spent dice will go back in.")
    )
    return Belongings(
        tuple(_charm(held.charm, run, game) for held in run.charms),
        tuple(_token(token, game, key) for token in run.tokens),
        (twist.id, Explanation(twist.name, twist.text)) if twist else None,
        (run.lives, run.terms.lives, Explanation(lives, tr("A tower that you lose costs a life."))),
        (run.coins, Explanation(coins, tr("You spend coins in the shop, between towers."))),
        (bag.id, len(game.left), Explanation(bag.name, left, bag.text if bag.effects else "", game.left)),
    )


def source_names(run: Run, tower: RunTower) -> dict[str, str]:
    """Give the name of everything that can bring a scoring rule, by its id."""
    sources = *(held.charm for held in run.charms), tuning.STARTING_BAGS[run.setup.bag], tower.offer.twist
    return {each.id: each.name for each in sources if each}


def factor_text(factor: float) -> str:
    return TIMES + (number(round(factor, 2 if factor < 10 else 1), "g") if factor < 100 else number(factor, ",.0f"))


def _charm(charm: Charm, run: Run, game: Game) -> CharmShown:
    effects = _lasting_effects(charm.id, run) if game.is_over else _standing_effects(charm.id, game)
    badge, remark = next(effects, ("", ""))
    return CharmShown(charm.id, badge, Explanation(charm.name, charm.text, remark))


def _lasting_effects(source: str, run: Run) -> Iterator[tuple[str, str]]:
    """Yield a badge and a sentence for the growth that outlasts a tower, to which a turn that fell adds nothing."""
    for each, effect, charges in run.effects:
        if each == source and isinstance(effect, TurnRule) and effect.memory is Memory.LASTING:
            yield _effect_of(effect, charges)


def _standing_effects(source: str, game: Game) -> Iterator[tuple[str, str]]:
    """Yield a badge and a sentence for each rule of that source that acts alike on every move of the next turn."""
    for rule, charges in zip(game.level.scoring.turn_rules, game.structure.charges, strict=True):
        if rule.source == source and (rule.memory or isinstance(rule.counts, Constant)):
            yield _effect_of(rule, rule.counts.times if isinstance(rule.counts, Constant) else charges)


def _effect_of(rule: TurnRule, times: int) -> tuple[str, str]:
    if not times:
        return "", tr("It adds nothing yet.")
    if percent := rule.percent * times:
        return factor_text(1 + percent / 100), tr("Your next turn pays {percent:,}% more.", percent=percent)
    points = rule.points * times
    return "+" + number(points), plural(
        points, "Your next turn pays {count} more point.", "Your next turn pays {count} more points."
    )


def _token(token: Token, game: Game, key: str) -> TokenShown:
    title, trait, kind = token.name, token.trait, game.dealt
    if not trait:
        text = tr("It puts your hand aside and draws another.")
    else:
        use = tr("It makes the die that you have picked {trait}, for this tower.", trait=trait)
        text = joined([use, TRAIT_LOOKS[trait].sentence])
    if kind is None:
        return TokenShown(token, False, Explanation(title, text))
    if trait and not with_trait(kind, trait):
        return TokenShown(
            token, False, Explanation(title, text, tr("Your {kind} die cannot take it. Pick another.", kind=kind))
        )
    if trait:
        remark = (
            tr("{key} uses it on your {kind} die.", key=key, kind=kind)
            if key
            else tr("Click to use it on your {kind} die.", kind=kind)
        )
    else:
        remark = tr("{key} uses it.", key=key) if key else tr("Click to use it.")
    return TokenShown(token, True, Explanation(title, text, remark))
