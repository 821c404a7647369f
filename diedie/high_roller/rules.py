"""A run goes round from the choice of a tower, through its turns, to the shop."""

from collections.abc import Iterator
from dataclasses import replace

from diedie.high_roller import shop, tuning
from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import (
    Buy,
    ChooseTower,
    GoOn,
    IllegalChoice,
    LeaveShop,
    Objection,
    RemoveDie,
    Restock,
    Retire,
    RunChoice,
    SellCharm,
    UseToken,
)
from diedie.high_roller.effects import Earns
from diedie.high_roller.run import HeldCharm, Run, RunPhase, RunSetup, RunTower, Winnings
from diedie.high_roller.towers import level_of, offers, usual_target
from diedie.high_roller.wares import Engraving
from diedie.tower.balance import Balance
from diedie.tower.dice import largest_first
from diedie.tower.physics import stands
from diedie.tower.rules import Game, Judge, Move, Outcome, Turn, new_game, play_move, with_dice
from diedie.tower.scoring import MOST_POINTS, Memory
from diedie.tower.structure import Structure
from diedie.tower.supply import Bag


def new_run(setup: RunSetup) -> Run:
    return Run(setup, largest_first(tuning.STARTING_BAGS[setup.bag].dice), tuning.FIRST_COINS)


def quickly_stands(structure: Structure) -> bool:
    """Give Bullet's verdict, without asking it about a steady structure, which always stands."""
    return structure.balance is Balance.STEADY or stands(structure)


def choose(run: Run, choice: RunChoice) -> Run:
    """Make that choice, or raise IllegalChoice."""
    return replace(_after_choice(run, choice), steps=(*run.steps, choice))


def objection_to(run: Run, choice: RunChoice) -> Objection | None:
    try:
        _after_choice(run, choice)
    except IllegalChoice as error:
        return error.objection
    return None


def swaps_for(run: Run, wanted: Charm) -> list[Charm]:
    """With every slot full, list the charms whose sale would let the player buy this one."""
    held = [each.charm for each in run.charms] if len(run.charms) == tuning.CHARM_SLOTS else []
    return [charm for charm in held if not objection_to(choose(run, SellCharm(charm.id)), Buy(wanted.id))]


def legal_choices(run: Run) -> list[RunChoice]:
    """List every choice that can be made now. Retiring is listed only where the run has just been won."""
    return [choice for choice in dict.fromkeys(_candidates(run)) if not objection_to(run, choice)]


def play(run: Run, move: Move, judge: Judge = quickly_stands) -> Run:
    """Play a turn of the tower. If that ends it, the run moves on, and `run.tower` shows how it ended."""
    return with_turn(run, *play_move(open_tower(run).game, move, judge))


def open_tower(run: Run) -> RunTower:
    """Give the tower that is being built, or raise IllegalChoice if there is none."""
    if run.phase is not RunPhase.BUILDING or run.tower is None:
        raise IllegalChoice(Objection.NOT_NOW)
    return run.tower


def with_turn(run: Run, game: Game, turn: Turn) -> Run:
    """Take in a turn that has been played on the open tower, and the game that it left."""
    tower = open_tower(run)
    before, tower = tower.game, tower._replace(games=(*tower.games, game), turns=(*tower.turns, turn))
    paid = game.points - before.points
    run = replace(
        run,
        tower=tower,
        steps=(*run.steps, turn),
        coins=run.coins + sum(coins_earned(run, before, turn, game).values()),
        charms=_charged(run.charms, game.structure) if is_paid(game, turn) else run.charms,
        points=min(run.points + paid, MOST_POINTS),
        best_turn=max(run.best_turn, paid),
    )
    if game.outcome is Outcome.WON:
        return _after_win(run, tower)
    return _after_loss(run) if game.is_over else run


def coins_earned(run: Run, before: Game, turn: Turn, after: Game) -> dict[str, int]:
    """Give the coins that each charm earned by that turn."""
    earning = [(source, effect) for source, effect, _ in run.effects if isinstance(effect, Earns)]
    if not earning or not is_paid(after, turn):
        return {}
    facts = after.structure.facts_of_turn(before.structure, turn.kind, turn.cells)
    return {source: coins for source, effect in earning if (coins := int(effect.counts(facts)))}


def is_paid(after: Game, turn: Turn) -> bool:
    return turn.stood and not after.structure.is_shattered


def _charged(charms: tuple[HeldCharm, ...], structure: Structure) -> tuple[HeldCharm, ...]:
    """Let each charm that grows for good keep what it has gained. A copy of one gains nothing of its own."""
    rules = zip(structure.level.scoring.turn_rules, structure.charges, strict=True)
    gained = {rule.source: charges for rule, charges in rules if rule.memory is Memory.LASTING}
    return tuple(held._replace(charges=gained[held.charm.id]) if held.charm.grows else held for held in charms)


def _after_win(run: Run, tower: RunTower) -> Run:
    terms, prize = run.terms, tower.offer.prize
    kept = (prize,) if prize and len(run.tokens) < tuning.TOKEN_SLOTS else ()
    winnings = Winnings(
        reward=tower.offer.reward,
        spare_turns=terms.spare_turn_coins * ((tower.game.level.most_turns or 0) - tower.game.turns),
        interest=min(terms.most_interest, run.coins // tuning.COINS_FOR_INTEREST),
        prize=prize.price if prize and not kept else 0,
    )
    breaks_the_bank = usual_target(run.towers_won) == MOST_POINTS
    run = replace(
        run,
        tower=tower._replace(winnings=winnings),
        towers_won=run.towers_won + 1,
        coins=run.coins + sum(winnings),
        tokens=run.tokens + kept,
    )
    if breaks_the_bank:
        return replace(run, phase=RunPhase.OVER)
    return replace(run, phase=RunPhase.VICTORY) if run.towers_won == len(tuning.TARGETS) else shop.opened(run)


def _after_loss(run: Run) -> Run:
    run = replace(run, lives_lost=run.lives_lost + 1)
    if not run.lives:
        return replace(run, phase=RunPhase.OVER)
    # Without the shop, a build that is too weak for the target would lose every life to it in the same way.
    return shop.opened(run) if run.towers_won else replace(run, phase=RunPhase.CHOOSING)


def _after_choice(run: Run, choice: RunChoice) -> Run:
    match run.phase, choice:
        case RunPhase.CHOOSING, ChooseTower(number):
            return _beginning(run, number)
        case RunPhase.BUILDING, UseToken() as use if run.tower:
            return _using_token(run, run.tower, use)
        case RunPhase.SHOPPING, Buy() as purchase:
            return shop.bought(run, purchase)
        case RunPhase.SHOPPING, RemoveDie(die):
            return shop.without_die(run, die)
        case RunPhase.SHOPPING, SellCharm(charm):
            return shop.without_charm(run, charm)
        case RunPhase.SHOPPING, Restock():
            return shop.restocked(run)
        case RunPhase.SHOPPING, LeaveShop():
            return replace(run, phase=RunPhase.CHOOSING, stock=())
        case RunPhase.VICTORY, GoOn():
            return shop.opened(run)
        case phase, Retire() if phase is not RunPhase.OVER:
            return replace(run, phase=RunPhase.OVER, stock=())
    raise IllegalChoice(Objection.NOT_NOW)


def _beginning(run: Run, number: int) -> Run:
    if number not in (1, 2):
        raise IllegalChoice(Objection.NO_SUCH_TOWER)
    offer = offers(run)[number - 1]
    game = new_game(level_of(run, offer), f"{run.setup.seed}/{run.towers_won}/{run.lives_lost}")
    return replace(run, phase=RunPhase.BUILDING, tower=RunTower(offer, (game,)))


def _using_token(run: Run, tower: RunTower, use: UseToken) -> Run:
    place = next((place for place, token in enumerate(run.tokens) if token.id == use.token), None)
    if place is None:
        raise IllegalChoice(Objection.NOT_OWNED)
    game, bag = tower.game, tower.game.level.supply
    assert isinstance(bag, Bag)
    if trait := run.tokens[place].trait:
        drawn = game.drawn._replace(held=shop.giving_trait(game.held, use.die, trait))
    elif use.die is not None:
        raise IllegalChoice(Objection.NEEDS_NO_DIE)
    else:
        # The number of tokens keeps two new hands in one turn apart.
        drawn = bag.new_hand(game.drawn, game.structure.has_legal_cell, f"{game.seed}/{len(run.tokens)}", game.turns)
    tower = tower._replace(games=(*tower.games[:-1], with_dice(game, drawn)))
    return replace(run, tower=tower, tokens=run.tokens[:place] + run.tokens[place + 1 :])


def _candidates(run: Run) -> Iterator[RunChoice]:
    match run.phase:
        case RunPhase.CHOOSING:
            yield from (ChooseTower(1), ChooseTower(2))
        case RunPhase.BUILDING if run.tower:
            for token in run.tokens:
                dice = map(str, run.tower.game.held) if token.trait else [None]
                yield from (UseToken(token.id, die) for die in dice)
        case RunPhase.SHOPPING:
            for ware in run.stock:
                dice = map(str, run.dice) if isinstance(ware, Engraving) else [None]
                yield from (Buy(ware.id, die) for die in dice)
            yield from (RemoveDie(str(kind)) for kind in run.dice)
            yield from (SellCharm(held.charm.id) for held in run.charms)
            yield from (Restock(), LeaveShop())
        case RunPhase.VICTORY:
            yield from (GoOn(), Retire())
