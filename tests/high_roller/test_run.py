import json
from collections import Counter
from dataclasses import replace

import pytest

from diedie.errors import BadInput
from diedie.high_roller import shop, tuning
from diedie.high_roller.charms import CHARMS, Charm
from diedie.high_roller.choices import (
    Buy,
    ChooseTower,
    GoOn,
    LeaveShop,
    Objection,
    RemoveDie,
    Restock,
    Retire,
    SellCharm,
    UseToken,
)
from diedie.high_roller.contributions import factor_owed_to
from diedie.high_roller.record import RunRecord, replayed, run_from_json, run_to_json
from diedie.high_roller.rules import choose, legal_choices, new_run, objection_to, play
from diedie.high_roller.run import RunOutcome, RunPhase, RunSetup, TowerOffer
from diedie.high_roller.sharing import daily_setup, day_of, share_line
from diedie.high_roller.sites import SITES
from diedie.high_roller.towers import level_of, offers, twist_of, usual_target
from diedie.high_roller.twists import TWISTS
from diedie.high_roller.wares import ENGRAVINGS, NEW_DICE, Token
from diedie.tower.dice import RAINBOW, Colour, Trait
from diedie.tower.scoring import MOST_POINTS
from diedie.tower.start_check import check_start, doubts
from diedie.tower.supply import Bag
from tests.support.runs import building, holding, played_run, shopping


def finished(run, stood=True):
    while run.phase is RunPhase.BUILDING:
        move = max(run.tower.game.position.legal_moves(), key=lambda move: move.cell[1])
        run = play(run, move, lambda _: stood)
    return run


@pytest.mark.parametrize("twist", [None, *TWISTS])
def test_every_site_is_a_valid_steady_start_under_its_twists(twist):
    twist = TWISTS.get(twist)
    for name in (twist and twist.sites) or SITES:
        for layout in SITES[name].layouts[:4] if twist else SITES[name].layouts:
            for run in holding(), holding("cherry-on-top", "mirror", "paper-boots"):
                level = level_of(run, TowerOffer(layout, 100, 0, None, twist))
                check_start(level)
                assert doubts(level) == []


def test_a_bag_gives_every_die_once_before_any_comes_again():
    bag = Bag(RAINBOW * 2, 3)
    drawn = bag.first_held(lambda _: True, "seed")
    for turn in range(1, 30):
        before, drawn = drawn, bag.next_held(drawn, drawn.held[1], lambda _: True, "seed", turn)
        assert Counter(drawn.held + drawn.left + drawn.spent) == Counter(bag.entries)
        assert len(drawn.left) == (len(before.left) or 10) - 1


def test_a_hand_with_no_legal_move_is_drawn_again():
    bag = Bag((Colour.RED, *[Colour.PURPLE] * 11), 3)
    assert all(Colour.RED in bag.first_held(Colour.RED.__eq__, str(seed)).held for seed in range(20))


def test_the_last_tower_of_each_act_has_the_twist_that_was_announced():
    for won in range(12):
        run = holding(towers_won=won)
        assert {offer.twist for offer in offers(run)} == {twist_of("1", run.act) if won % 3 == 2 else None}
        assert len({offer.layout.site for offer in offers(run)}) == 2
    assert len({twist_of("1", act) for act in range(1, 9)}) == 8


def test_a_fall_costs_a_life_and_pays_nothing_and_the_targets_stay():
    run = first = holding("tip-jar", "ice-axe")
    for lives in reversed(range(first.lives)):
        assert [offer.target for offer in offers(run)] == [offer.target for offer in offers(first)]
        run = finished(choose(run, ChooseTower(1)), stood=False)
        assert (run.lives, run.points, run.coins, run.charms) == (lives, 0, first.coins, first.charms)
    assert (run.phase, run.outcome, legal_choices(run)) == (RunPhase.OVER, RunOutcome.LOST, [])


def test_after_a_loss_the_shop_opens_with_other_stock_unless_no_life_is_left():
    before = shopping()
    after = finished(building(before), stood=False)
    assert (after.phase, after.coins, after.towers_won) == (RunPhase.SHOPPING, before.coins, before.towers_won)
    assert after.stock != before.stock
    assert finished(building(shopping(lives_lost=before.lives - 1)), stood=False).phase is RunPhase.OVER


def test_a_charm_is_valued_by_scoring_the_same_turns_without_it():
    both, one = (finished(building(holding(*charms))).tower for charms in (("plum", "stilts"), ("plum",)))
    assert both.turns == one.turns
    assert factor_owed_to("stilts", both) == both.game.points / one.game.points > 1
    assert factor_owed_to("stilts", one) is None
    assert factor_owed_to("plum", finished(building(holding("plum")), stood=False).tower) is None


def test_a_win_pays_its_reward_and_for_turns_to_spare_and_interest():
    run = finished(building(holding(coins=tuning.COINS_FOR_INTEREST), target=1))
    spare = run.terms.turns - run.tower.game.turns
    assert run.tower.winnings == (4, spare * run.terms.spare_turn_coins, 1, 0)
    assert (run.phase, run.coins) == (RunPhase.SHOPPING, tuning.COINS_FOR_INTEREST + sum(run.tower.winnings))


def test_a_won_run_may_go_on_until_it_breaks_the_bank():
    run = finished(building(holding(towers_won=8), target=1))
    assert (run.outcome, legal_choices(run)) == (RunOutcome.WON, [GoOn(), Retire()])
    run = choose(choose(run, GoOn()), LeaveShop())
    assert usual_target(9) > usual_target(8) and choose(run, Retire()).outcome is RunOutcome.WON
    last = next(won for won in range(100) if usual_target(won) == MOST_POINTS)
    assert {offer.target for offer in offers(holding(towers_won=last))} <= set(range(0, MOST_POINTS + 1, 10**7))
    assert finished(building(holding(towers_won=last), target=1)).phase is RunPhase.OVER


def test_each_stake_adds_a_hardship_and_each_bag_has_twelve_dice():
    terms = [new_run(RunSetup("1", stake=stake)).terms for stake in range(1, 6)]
    assert len(set(terms)) == 5
    assert [len(bag.dice) for bag in tuning.STARTING_BAGS.values()] == [12] * 5


def test_the_shop_charges_for_each_service():
    run = replace(shopping(), stock=(*list(CHARMS.values())[:3], NEW_DICE[0], ENGRAVINGS[0], Token()))
    unsold = run.stock[1:3]
    spent = sum(ware.price for ware in run.stock if ware not in unsold)
    spent += tuning.REMOVAL_PRICE - CHARMS["plum"].price // 2
    for choice in Buy("plum"), Buy("rising red"), Buy("rising engraving", "blue"), Buy("new hand token"):
        run = choose(run, choice)
    run = choose(choose(run, RemoveDie("purple")), SellCharm("plum"))
    dice = Counter(map(str, run.dice))
    assert [dice[name] for name in ("rising red", "rising blue", "blue", "purple")] == [1, 1, 1, 1]
    assert (run.coins, run.charms, run.tokens, run.stock) == (50 - spent, (), (Token(),), unsold)
    after = choose(run, Restock())
    assert after.stock != shopping().stock and shop.restock_price(after) > shop.restock_price(run)


def test_each_charm_bought_makes_the_others_dearer_until_there_is_new_stock():
    run = shopping()
    first, second, *_, token = run.stock
    run = choose(run, Buy(first.id))
    assert [shop.price_of(run, each) - each.price for each in (second, token)] == [tuning.CHARM_RISE, 0]
    assert shop.resale_price(run, first) == first.price // 2
    run = choose(run, Restock())
    assert shop.price_of(run, run.stock[0]) == run.stock[0].price


def test_the_shop_says_why_it_refuses():
    full = shopping(*list(CHARMS)[:5], tokens=(Token(),) * 3, dice=RAINBOW)
    charm, *_, token = full.stock
    assert not {ware.id for ware in full.stock if isinstance(ware, Charm)} & set(list(CHARMS)[:5])
    engraver = replace(full, stock=ENGRAVINGS[:1])
    assert [
        objection_to(full, Buy(charm.id)),
        objection_to(full, Buy(token.id)),
        objection_to(full, Buy("plum")),
        objection_to(full, RemoveDie("red")),
        objection_to(full, SellCharm("mirror")),
        objection_to(full, ChooseTower(1)),
        objection_to(replace(full, coins=0), Restock()),
        objection_to(engraver, Buy("rising engraving", "purple")),
        objection_to(engraver, Buy("rising engraving")),
    ] == [
        Objection.NO_CHARM_SLOT,
        Objection.NO_TOKEN_SLOT,
        Objection.NOT_ON_SALE,
        Objection.BAG_TOO_SMALL,
        Objection.NOT_OWNED,
        Objection.NOT_NOW,
        Objection.TOO_DEAR,
        Objection.TRAIT_DOES_NOT_SUIT,
        Objection.NO_SUCH_DIE,
    ]


def test_tokens_change_the_hand_once_and_leave_the_bag_alone():
    run = building(holding(tokens=(Token(Trait.GOLD), Token())))
    first = run.tower.game
    gilded = choose(run, UseToken("gold token", str(first.held[1])))
    assert [str(kind) for kind in gilded.tower.game.held][1] == f"gold {first.held[1]}"
    redrawn = choose(gilded, UseToken("new hand token"))
    assert redrawn.tower.game.spent == gilded.tower.game.held and len(redrawn.tower.game.left) == len(first.left) - 3
    assert (redrawn.tokens, redrawn.dice, redrawn.tower.game.turns) == ((), run.dice, 0)


def test_a_record_gives_the_run_again():
    run = played_run()
    again = replayed(run_from_json(run_to_json(RunRecord.of(run))))
    assert replace(again, tower=None) == replace(run, tower=None)


def test_a_choice_may_be_typed_in_capitals_with_spaces_and_a_remark():
    table = json.loads(run_to_json(RunRecord.of(played_run())))
    table["steps"][0] |= {"do": " Choose ", "remark": "the safer one"}
    assert run_from_json(json.dumps(table)) == RunRecord.of(played_run())


def edited(change):
    table = json.loads(run_to_json(RunRecord.of(played_run())))
    change(table)
    with pytest.raises(BadInput) as raised:
        replayed(run_from_json(json.dumps(table)))
    return str(raised.value)


def test_an_edited_record_is_refused_at_the_step_that_is_wrong():
    place = next(place for place, step in enumerate(played_run().steps) if isinstance(step, Buy))
    assert edited(lambda table: table["steps"][place].update(ware="the moon", die=None)) == (
        f'step {place + 1}: {{"do":"buy","ware":"the moon"}} is refused. That is not on sale.'
    )
    assert edited(lambda table: table["steps"].pop(0)).startswith("step 1: a turn is refused.")
    assert edited(lambda table: table["steps"][1]["cells"].append([9, 9, 9])).startswith("step 2: the cascade is wrong")
    assert edited(lambda table: table["steps"][0].update(do="steal")).startswith("step 1: Invalid value 'steal'")
    assert edited(lambda table: table["steps"].insert(3, None)).startswith("step 4: ")
    assert edited(lambda table: table.update(stake=6)) == "stake must be from 1 to 5, not 6"
    assert edited(lambda table: table.update(outcome="unfinished")).startswith("outcome is 'unfinished', but")
    assert "the limit is 20,000" in edited(lambda table: table.update(steps=[0] * 20_001))


def test_the_daily_run_is_the_same_for_everybody_and_has_a_line_to_share():
    assert day_of(daily_setup("2030-01-31")) == "2030-01-31" and day_of(RunSetup("2030-01-31")) is None
    assert len({daily_setup(f"2030-01-{day:02}").bag for day in range(1, 32)}) == 5
    assert "High Roller, 2030-01-31:" in share_line(new_run(daily_setup("2030-01-31")))
    run = played_run()
    line = share_line(run)
    assert (line.count("\N{BLACK SQUARE}"), line.count("\N{MULTIPLICATION SIGN}")) == (run.towers_won, run.lives_lost)
    assert run.charms[0].charm.name in line
