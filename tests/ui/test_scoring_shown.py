"""What a player is shown of a run's points must be what the rules pay, whatever the charms."""

import random
from dataclasses import replace
from functools import cache
from itertools import product
from types import SimpleNamespace

import pytest

from diedie.high_roller import rules, tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.counts import Constant, DiceThat, Filled, reach
from diedie.high_roller.run import RunPhase, RunSetup
from diedie.high_roller.twists import TWISTS
from diedie.high_roller.wares import Token
from diedie.session.best_cells import best_cells
from diedie.session.valuable_dice import pay_of
from diedie.tower.dice import Colour, Die, Trait
from diedie.tower.forecast.move_forecast import CellOdds, MoveForecast
from diedie.tower.physics import stands
from diedie.tower.rules import Move, Outcome, new_game, play_move
from diedie.tower.scoring import MOST_POINTS, DieRule, Memory, Scoring, TurnRule
from diedie.ui.scene.tower.payout import Payout
from diedie.ui.screens.tower.belongings import belongings_of, source_names
from diedie.ui.screens.tower.odds import pay_text
from diedie.ui.screens.tower.shares import share_rows
from tests.support.points import POINTS_PUZZLE
from tests.support.runs import building, holding

FRAME = 1 / 30
TWISTS_ANYWHERE = [None, *(twist for twist in TWISTS.values() if not twist.sites)]


@cache
def random_run_turns():
    """Give the run before and after each of some random turns, with random charms and twists."""
    turns = []
    for seed in range(25):
        rng = random.Random(seed)
        run = building(holding(*rng.sample(sorted(CHARMS), 5), seed=str(seed)), twist=rng.choice(TWISTS_ANYWHERE))
        while run.phase is RunPhase.BUILDING and run.tower.game.turns < 4:
            position = run.tower.game.position
            move = Move(position.dealt, rng.choice(position.structure.legal_cells(position.dealt)))
            turns.append((run, run := rules.play(run, move)))
    return turns


def counted_out(before, turn, after, reduced_motion=False):
    """Run a turn's count to its end, and return what was last shown of each part, with the totals and the sounds."""
    shown = SimpleNamespace(first={}, last={}, steps=[], subtotal=None, totals=[], sounds=[], notes=[])
    payout = Payout(
        SimpleNamespace(play=shown.sounds.append, play_note=lambda step, name: shown.notes.append((name, step)))
    )
    payout.jump_to(before.points)
    payout.begin(before.structure, turn, after.structure)
    shown.first = {each.cell: each.points for each in payout.payments}
    payout.settle(after, reduced_motion)
    while payout.is_moving:
        if count := payout.count:
            shown.last |= {each.cell: each.points for each in count.payments}
            shown.steps += [step for step, _ in count.steps_shown if step not in shown.steps]
            shown.subtotal = count.subtotal.points if count.subtotal else None
        payout.advance(FRAME, reduced_motion)
        shown.totals.append(payout.total)
    return shown


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_dice_and_the_charms_that_are_shown_add_up_to_what_the_turn_paid(reduced_motion):
    sources = set()
    for old, new in random_run_turns():
        before, after = old.tower.game, new.tower.game
        shown, paid = counted_out(before, new.tower.turns[-1], after, reduced_motion), after.points - before.points
        assert shown.totals == sorted(shown.totals) and shown.totals[-1] == after.points
        if after.outcome in (Outcome.FELL, Outcome.SHATTERED):
            assert not shown.steps and shown.subtotal is None
            continue
        assert sum(shown.first.values()) + sum(step.gain for step in shown.steps) == paid
        assert paid == (sum(shown.last.values()) if shown.subtotal is None else shown.subtotal)
        assert shown.last == {cell: pay_of(after.structure, cell) for cell in shown.last}
        assert not reduced_motion or shown.totals[0] == after.points
        sources |= {step.source for step in shown.steps}
        assert {step.source for step in shown.steps} <= source_names(new, new.tower).keys()
    assert len(sources) > 12


def test_the_shares_that_are_shown_add_up_to_the_mean_that_is_shown():
    explained = 0
    for old, new in random_run_turns()[::2]:
        preview = MoveForecast(old.tower.game.position, new.tower.turns[-1].move.cell).preview()
        rows = share_rows(preview, source_names(old, old.tower))
        if rows and preview.points[1] >= 0.05:
            figures = [row.figure for row in rows] + [pay_text(preview.points[1])]
            *shares, mean = (float(each.replace(",", "")) for each in figures)
            assert sum(shares) == pytest.approx(mean)
            explained += 1
    assert explained > 15


def purples_under(*scoring, target=1000):
    """Play two purples. The second pays 2 for itself and 10 for the green die that it fills, before any rule."""
    level = replace(POINTS_PUZZLE, puzzle=(), deck=(Colour.PURPLE,), turn_limit=5, target=target)
    level = replace(level, scoring=Scoring.of(scoring))
    before, _ = play_move(new_game(level, "1"), Move(Colour.PURPLE, (0, 3, 0)), stands)
    after, turn = play_move(before, Move(Colour.PURPLE, (1, 2, 0)), stands)
    return before, turn, after


def test_rules_act_one_after_another_with_rising_notes_and_only_a_big_turn_is_celebrated():
    scoring = DieRule(DiceThat(), floors=1, source="a"), TurnRule(Constant(), percent=200, source="b")
    shown = counted_out(*purples_under(*scoring))
    assert [step[1:] for step in shown.steps] == [("a", 6, None), ("b", 36, 3)] and shown.subtotal == 54
    assert shown.notes[:4] == [("add", 0), ("coin", 1), ("coin", 2), ("multiply", 3)] and not shown.sounds
    assert counted_out(*purples_under(*scoring, target=100)).sounds == ["big-turn"]


def test_a_count_at_the_ceiling_shows_the_ceiling():
    scoring = (
        DieRule(DiceThat((Colour.GREEN,)), points=MOST_POINTS // 2),
        TurnRule(Filled((Colour.GREEN,)), percent=900),
    )
    shown = counted_out(*purples_under(*scoring, target=MOST_POINTS))
    assert shown.subtotal == shown.totals[-1] == MOST_POINTS


def test_a_tag_counts_how_far_out_its_die_lies():
    *_, after = purples_under(DieRule(reach, floors=3))
    assert pay_of(after.structure, (1, 2, 0)) == 2 + 3


def test_the_ruler_gives_what_each_floor_really_multiplies_by():
    for_all = DieRule(DiceThat(), floors=2), DieRule(DiceThat(floors=range(3, 4)), percent=600)
    for_some = DieRule(DiceThat((Colour.RED,)), percent=300), DieRule(reach, floors=3)
    goal, blue = replace(POINTS_PUZZLE, scoring=Scoring.of(for_all + for_some)).goal, Die(Colour.BLUE)
    rows = range(goal.first_floor, goal.first_floor + 4)
    assert [goal.floor_factor(row) for row in rows] == [3, 4, 35, 6] == [goal.pay(blue, row) / blue.pay for row in rows]


def test_a_charm_shows_how_far_it_has_grown_and_a_token_whether_it_suits_the_picked_die():
    run = building(holding(charm := next(iter(CHARMS)), tokens=(Token(Trait.RISING), Token())))
    *_, game = purples_under(TurnRule(Filled(), percent=20, memory=Memory.LASTING, charges=4, source=charm))
    held = belongings_of(run, run.tower, game, key="")
    assert held.charms[0].badge == "\N{MULTIPLICATION SIGN}2.4"
    assert held.charms[0].explanation.remark == "Your next turn pays 140% more."
    assert [each.is_usable for each in held.tokens] == [False, True]
    assert belongings_of(run, run.tower, replace(game, dealt=Colour.RED), "").tokens[0].is_usable


def test_a_charm_shows_no_growth_from_a_turn_that_fell():
    charm = next(each for each in CHARMS.values() if each.grows)
    run = building(holding(charm.id))
    *_, game = purples_under(TurnRule(Filled(), percent=20, memory=Memory.LASTING, source=charm.id))
    badges = [
        belongings_of(run, run.tower, each, "").charms[0].badge for each in (game, replace(game, outcome=Outcome.FELL))
    ]
    assert badges == ["\N{MULTIPLICATION SIGN}1.6", ""]


def test_every_scoring_rule_of_a_bag_a_stake_or_a_twist_has_a_name_to_be_shown_under():
    for bag, twist in product(tuning.STARTING_BAGS, TWISTS_ANYWHERE):
        run = building(rules.new_run(RunSetup("1", bag, len(tuning.STAKES))), twist=twist)
        scoring = run.tower.game.level.scoring
        assert {rule.source for rule in scoring.die_rules + scoring.turn_rules} <= source_names(run, run.tower).keys()


def test_the_best_cells_are_few_and_include_the_best_that_is_safe_but_none_that_is_grave():
    def best(*moves):
        odds = (CellOdds(fall, 0, 0, True, points=points) for points, fall in moves)
        return [x for x, _, _ in best_cells({(x, 0, 0): each for x, each in enumerate(odds)})]

    assert best((70, 0), (90, 0), (80, 0), (60, 0)) == [1, 2, 0]
    assert best((90, 0.2), (80, 0.1), (70, 0.1), (5, 0)) == [0, 1, 3]
    assert best((900, 1.0), (800, 0.25), (70, 0.1), (50, 0)) == [2, 3]
    assert best((90, 0), (10, 0)) == [0] and best((0, 0), (0, 0)) == []
