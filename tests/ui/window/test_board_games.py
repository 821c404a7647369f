"""Dice Match and Bingo in the installed game, played with real mouse and key events."""

import pytest

from diedie.match.modes import SOLO_RULES, Kind
from tests.ui.window.driver import words

pytestmark = pytest.mark.usefixtures("low_graphics")

NAME = "I <3 dice'; --"


def enter(player, rules):
    player.press("Dice Match" if rules.kind is Kind.MATCH else "Bingo")
    player.press(rules.mode.label)
    return player.key("space")


def test_a_whole_standard_game_is_in_the_top_ten_after_a_restart(game):
    with game() as player:
        enter(player, SOLO_RULES[0])
        state = player.press("Start")
        first = state["spots"][state["pickable"][0]]
        assert f"These picks +{state['faces'][state['pickable'][0]]}" in words(player.click(first))
        assert player.click(first)["picks"] == []
        while not state["is_over"]:
            # A double click counts once.
            rolls = state["rolls"]
            state = player.press("Finish" if "Finish" in words(player.take_matches()) else "Roll", times=2)
            assert state["rolls"] == rolls + (not state["is_over"])
        player.reads("You made the top ten")
        player.type(NAME + "!")
        player.key("BackSpace")
        assert NAME in words(player.key("Return"))
        player.reads("The expert scored")
        assert player.press("Watch this game")["screen"] == "board_replay"
        assert player.key("Escape")["score"] == state["score"]
        assert player.quit() == 0
    with game() as player:
        player.press("Dice Match")
        assert f"{NAME} {state['score']:,} 2" in words(player.reads(NAME))
        replay = player.press(NAME)
        assert (replay["screen"], "Back" in words(replay), "Quit" in words(replay)) == ("board_replay", True, False)
        lobby = player.key("Escape")
        assert (lobby["dialog"], lobby["screen"]) == ("LobbyDialog", "menu")
        player.key("Escape")
        player.press("Records")
        player.press("Replays")
        assert player.press(f"{state['score']:,} points")["screen"] == "board_replay"
        assert player.key("Escape")["dialog"] == "RecordsDialog"


def test_every_other_mode_plays_a_turn_and_can_be_continued(game):
    with game() as player:
        for rules in SOLO_RULES[1:]:
            enter(player, rules)
            player.press("Start")
            player.take_matches(most=1)
            if rules.rolls > 1:
                assert "Rolls left 1" in words(player.press("Roll"))
            state = player.key("e" if rules.rolls > 1 else "space")
            assert state["locked"] == 1
            assert f"{state['score']} Faces of 1 die" in words(state)
            assert "Press R again" in words(player.key("r"))
            player.key("m")
            again = enter(player, rules)
            assert (again["score"], again["faces"]) == (state["score"], state["faces"])
            assert again["is_covered"] == bool(rules.seconds)
            player.key("m")


def test_a_timed_game_is_covered_without_the_focus_and_rolls_by_itself(game):
    with game() as player:
        enter(player, next(rules for rules in SOLO_RULES if rules.seconds == 6))
        player.press("Start")
        player.take_matches(most=1)
        player.lose_focus()
        assert player.reads("Paused")["is_covered"]
        player.regain_focus()
        assert not player.press("Resume")["is_covered"]
        assert player.until(lambda state: state["rolls"] > 1)["locked"] == 1


def test_a_slow_double_click_and_a_stray_h_cost_nothing(game):
    with game() as player:
        enter(player, SOLO_RULES[0])
        for rolls, label in enumerate(("Start", "Roll"), start=1):
            player.ready()
            x, y, _, _ = next(area for text, area in player.reads(label)["labels"] if text == label and area[0] > 500)
            state = player.do("mousemove", round(x + 5), round(y + 5), "click", "--repeat", 2, "--delay", 300, 1)
            assert state["rolls"] == rolls
        assert "out of the top ten" in words(state := player.key("h"))
        assert "The expert would" not in words(state)
        player.do("key", "h")
        player.reads("The expert would")
