"""A run of High Roller is played in the installed game, by keyboard alone."""

import pytest

from diedie.campaign.catalogue import read_any_record
from diedie.high_roller import rules
from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import Buy, ChooseTower, LeaveShop
from diedie.high_roller.run import RunPhase, RunSetup
from diedie.tower.players.rote import greedy_moves
from tests.ui.window.driver import words

pytestmark = pytest.mark.usefixtures("low_graphics")


def after_first_tower(seed):
    run = rules.choose(rules.new_run(RunSetup(seed)), ChooseTower(1))
    while run.phase is RunPhase.BUILDING:
        run = rules.play(run, greedy_moves(run.tower.game.position)[0])
    return run


def affordable_charms(run):
    return [ware for ware in run.stock if isinstance(ware, Charm) and not rules.objection_to(run, Buy(ware.id))]


def play_turn(player, turn):
    while player.look()["dealt"] != str(turn.kind):
        player.key("c")
    seen = []
    while (cursor := tuple(player.do("key", "Tab")["cursor"] or ())) != turn.cells[0]:
        assert seen.count(cursor) < 2
        seen.append(cursor)
    player.key("Return")


def test_a_tower_is_won_and_a_charm_bought_and_after_a_kill_the_shop_and_the_draws_are_the_same(game, tmp_path):
    # The seed is looked for, so that the test holds whatever the targets and prices.
    won = min(filter(affordable_charms, map(after_first_tower, map(str, range(12)))), key=lambda run: len(run.steps))
    charm = affordable_charms(won)[0]
    bought = rules.choose(won, Buy(charm.id))
    with game("play", "high-roller", "--seed", won.setup.seed) as player:
        player.choose(won.tower.offer.layout.site.name)
        for turn in won.tower.turns:
            play_turn(player, turn)
        player.reads("Carry on")
        player.key("space")
        player.reads("Next tower")
        player.choose(charm.name)
        before = player.reads("Sold")["labels"]

    record = tmp_path / "run.json"
    with game("play", "--resume", "--record", record) as player:
        assert player.reads("Sold")["labels"] == before
        player.choose("Next tower")
        assert "points to reach" in words(player.look())
        second = rules.choose(rules.choose(bought, LeaveShop()), ChooseTower(1))
        hand = list(map(str, second.tower.game.held))
        assert player.key("Return")["hand"] == hand
        player.key("m")
        assert "High Roller, tower 2" in words(player.look())
        assert player.choose("Continue")["hand"] == hand
        assert player.quit() == 0
    assert read_any_record(record).steps == second.steps
