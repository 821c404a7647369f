import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from diedie.high_roller.charms import CHARMS
from diedie.high_roller.counts import Constant
from diedie.high_roller.rules import play
from diedie.high_roller.run import HeldCharm, RunPhase
from diedie.high_roller.sites import SITES
from diedie.high_roller.twists import TWISTS
from diedie.tower.account import account_of
from diedie.tower.balance import Balance
from diedie.tower.dice import KINDS, Colour
from diedie.tower.forecast import forecast
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.rules import Move, Turn
from diedie.tower.scoring import MOST_POINTS, Scoring, TurnRule
from diedie.tower.structure import Structure
from tests.support.runs import building, holding


def every_cascade(structure, kind, cells, chance=1.0):
    structure = structure.glued(cells[-1], kind.dice[len(cells) - 1])
    spawns = kind.dice[len(cells) :]
    choices = structure.spawn_cells(cells[-1], spawns[0].colour, kind.steering) if spawns else []
    if not choices:
        yield cells, chance
    for cell in choices:
        yield from every_cascade(structure, kind, (*cells, cell), chance / len(choices))


def played_a_while(run, chance):
    for _ in range(chance.randrange(8)):
        after = play(run, chance.choice(run.tower.game.position.legal_moves()), lambda _: True)
        run = after if after.phase is RunPhase.BUILDING else run
    return run


@pytest.mark.parametrize("case", range(len(CHARMS)))
def test_the_forecast_agrees_with_playing_out_every_cascade(case):
    chance, first = random.Random(case), list(CHARMS)[case]
    run = holding(first, *chance.sample([each for each in CHARMS if each != first], 4), seed=str(case), lives_lost=1)
    twist = chance.choice(list(TWISTS.values()))
    run = played_a_while(building(run, chance.choice(twist.sites or list(SITES)), twist=twist), chance)
    position = run.tower.game.position
    kinds = [kind for kind in KINDS if len(kind.dice) <= 4 and position.structure.has_legal_cell(kind)]
    kind = chance.choice([kind for kind in kinds if len(kind.dice) > 2])
    level = replace(position.structure.level, target=position.structure.points + chance.randrange(1, 200))
    before = replace(position.structure, level=level)
    cell = chance.choice(before.legal_cells(kind))

    paid, shares, finish, steady = [], {}, 0, 0
    for cells, odds in every_cascade(before, kind, (cell,)):
        after = before.with_cascade(kind, cells)
        account = account_of(before, Turn(kind, cells, True), after)
        assert account.total == after.points - before.points
        paid.append((account.total, odds))
        steady += odds * (after.balance is Balance.STEADY)
        finish += odds * (after.balance is Balance.STEADY and after.meets_goal and not after.is_shattered)
        for boost in (*(boost for die in account.dice for boost in die.boosts), *account.boosts):
            shares[boost.source] = shares.get(boost.source, 0) + odds * boost.gain
    mean = sum(points * odds for points, odds in paid)

    # Among other cells, and after a journey to the adviser's process.
    before = pickle.loads(pickle.dumps(before))
    (found,) = (each for each in forecast(before, kind) if each.cell == cell)
    assert (found.points, found.finish, found.steady) == pytest.approx((mean, finish, steady))
    preview = MoveForecast(replace(position, structure=before, dealt=kind), cell).preview()
    assert preview.points == pytest.approx((min(paid)[0], mean, max(paid)[0]))
    assert sum(share.points for share in preview.shares) == pytest.approx(mean if level.scoring else 0)
    for source, gain in shares.items():
        assert sum(share.points for share in preview.shares if share.source == source) == pytest.approx(gain)


def after_cascades(charms, *cascades):
    """Play on the square, whose four starting dice lie in row 3 at x and z of -1 and 0."""
    structure = building(holding(*charms, coins=10)).tower.game.structure
    for kind, cells in cascades:
        before, structure = structure, structure.with_cascade(kind, cells)
    return account_of(before, Turn(kind, cells, True), structure)


# The blue fills on floor 3 and the purple on floor 4, so plain dice pay 2 x 3 + 1 x 4. The green is left open.
UPWARD = Colour.GREEN, ((0, 4, 0), (0, 5, 0), (0, 6, 0))
# The blue fills one cell out and the purple two, both on floor 1.
OUTWARD = Colour.BLUE, ((1, 3, 0), (2, 3, 0))
# This purple fills at once on floor 2, and touches one die.
PLUG = Colour.PURPLE, ((-1, 4, -1),)


@pytest.mark.parametrize(
    ("charms", "cascades", "points"),
    [
        ((), [UPWARD], 10),
        (["plum"], [UPWARD], 6 + 16 * 4),
        (["stilts", "sapphire"], [UPWARD], 18 * 6 + 7),
        (["ladder"], [UPWARD], 55),
        (["small-fry", "comet"], [UPWARD], (10 + 60) * 5 // 2),
        (["comet", "mirror"], [UPWARD], 10 + 120),
        (["monocle"], [UPWARD], 5),
        (["money-clip"], [UPWARD], 20),
        (["wine-cellar"], [UPWARD], 2 * 7 + 4),
        (["balcony"], [OUTWARD], 2 + 4),
        (["diving-board"], [OUTWARD], 2 * 4 + 7),
        (["flat-cap"], [OUTWARD], 6),
        (["flat-cap"], [UPWARD], 10),
        (["keystone"], [PLUG], 6),
        (["keystone"], [OUTWARD], 3),
        (["penny-jar"], [UPWARD, OUTWARD, PLUG], 2 + 12),
        (["escalator", "plum"], [UPWARD, PLUG], 32 * 220 // 100),
        (["escalator", "plum"], [UPWARD, OUTWARD, PLUG], 32),
    ],
)
def test_charms_pay_what_their_sentences_say(charms, cascades, points):
    assert after_cascades(charms, *cascades).total == points


def test_an_account_lists_the_dice_in_order_and_then_the_charms_that_acted():
    account = after_cascades(["ladder", "plum", "tightrope"], UPWARD)
    assert [(each.die.colour, each.floor, each.points) for each in account.dice] == [("blue", 3, 6), ("purple", 4, 64)]
    assert [(each.source, each.gain) for each in account.dice[1].boosts] == [("plum", 60)]
    assert [(each.source, each.factor, each.after) for each in account.boosts] == [("ladder", 5.5, 385)]


def test_a_growing_charm_keeps_its_charges_for_the_next_tower_and_its_mirror_shows_them():
    run = building(holding("mirror", "ice-axe"), target=1)
    while run.phase is RunPhase.BUILDING:
        run = play(run, max(run.tower.game.position.legal_moves(), key=lambda move: move.cell[1]), lambda _: True)
    built = run.tower.game.structure.height - run.tower.games[0].structure.height
    assert built and [held.charges for held in run.charms] == [0, built]
    assert building(run).tower.game.structure.charges == (built, built)


def test_points_stop_at_the_ceiling_in_play_and_in_the_forecast():
    charms = tuple(HeldCharm(CHARMS[each], 10**12) for each in ("penny-jar", "ice-axe", "daredevil", "trophy-case"))
    run = building(replace(holding(), charms=charms))
    kind, structure = run.tower.game.dealt, run.tower.game.structure
    with np.errstate(over="raise"):
        assert [each.points for each in forecast(structure, kind)] == pytest.approx([MOST_POINTS] * len(structure.open))
        assert play(run, Move(kind, (0, 4, 0)), lambda _: True).points == MOST_POINTS


def test_a_rule_that_takes_everything_leaves_nothing():
    level = building(holding()).tower.game.level
    start = Structure.at_start(replace(level, scoring=Scoring.of([TurnRule(Constant(), percent=-100)])))
    assert start.with_cascade(*UPWARD).points == 0


def test_each_charm_is_one_sentence_and_changes_something():
    def summary(run):
        return building(run).tower.game.level, run.terms, len(run.effects)

    assert len(CHARMS) >= 40
    for charm in CHARMS.values():
        assert charm.text.endswith(".") and charm.text.count(".") == 1
        other = "comet" if charm.id == "plum" else "plum"
        assert summary(holding(other, charm.id)) != summary(holding(other))
