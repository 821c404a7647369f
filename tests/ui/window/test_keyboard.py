"""The game without a mouse, and with its keys changed."""

import pytest
from PIL import Image

from diedie.campaign.catalogue import read_record
from tests.support import TESTS
from tests.ui.window.driver import words

pytestmark = pytest.mark.usefixtures("low_graphics")


def steer_to(player, cell):
    """The shorter way, since the cursor wraps round."""
    for key, back, part in (("Down", "w", 0), ("d", "Left", 1)):
        steps = (divmod(cell, 6)[part] - divmod(player.look()["cursor"], 6)[part]) % 6
        if steps:
            player.do("key", *([key] * steps if steps <= 3 else [back] * (6 - steps)))


def test_the_first_level_is_won_and_saved_as_a_gif(game, home):
    win = read_record(TESTS / "wins" / "first-steps.json")
    with game(PROBE_SEED=win.seed) as player:
        assert [player.key(key)["focus"].split()[0] for key in ("Down", "Down", "Up", "Down", "Down")] == [
            *["Play", "High"] * 2,
            "Levels",
        ]
        player.key("Return")
        assert player.reads("First Steps")["focus"].startswith("1 First Steps")
        player.key("Return")

        start = player.key("Return")
        assert (start["turns"], bool(start["cursor"])) == (0, True)
        player.reads("Z Undo H Hint I Info M Menu")
        assert len({tuple(player.key(key)["cursor"]) for key in "aasdd"}) > 2
        before = player.look()["cursor"]
        assert player.key("Tab")["cursor"] != player.key("shift+Tab")["cursor"] == before

        for turn in win.turns:
            seen = []
            while (cursor := tuple(player.do("key", "Tab")["cursor"])) != turn.cells[0]:
                assert cursor not in seen
                seen.append(cursor)
            player.key("Return")
        player.reads("It stands!")

        player.key("F12")
        player.reads("Saved")
        player.key("g")
        player.reads("Making the GIF")
        assert player.key("Return")["level"] == "full-house"
        player.until(lambda state: "Making the GIF" not in words(state))
    (picture,), (film,) = (home / "pictures").glob("*.png"), (home / "pictures").glob("*.gif")
    with Image.open(picture) as picture, Image.open(film) as film:
        assert (picture.size, film.n_frames > 50) == ((800, 600), True)


def test_a_game_of_dice_match_is_played(game):
    with game() as player:
        player.choose("Dice Match")
        assert "Fill a board to earn the next" in words(player.key("Right"))
        player.key("Left")
        player.key("Return")
        player.key("space")
        state, picked = player.key("Down"), 0
        assert state["cursor"] == state["pickable"][0]
        while not state["is_over"]:
            while state["pickable"] and len(state["picks"]) < 3:
                steer_to(player, cell := state["pickable"][0])
                state, picked = player.key("Return"), picked + 1
                assert cell in state["picks"]
            state = player.key("space")
        assert state["locked"] == picked > 8
        player.reads("You made the top ten")
        player.type("Kim m")
        player.key("Return")
        assert player.choose("Watch this game")["screen"] == "board_replay"
        assert "Kim m" in words(player.key("t"))


def test_a_changed_key_names_its_clash_and_is_kept_after_a_restart(game):
    with game("play", "first-steps") as player:
        player.key("F2")
        player.choose("Keys")
        state = player.key("Down")
        while state["focus"] != "R":
            state = player.key("Tab")
        player.key("Return")
        assert "H is already 'Hint'" in words(player.key("h"))
        assert "'Reset or resign' is now H. 'Hint' is now R." in words(player.key("h"))
        player.key("Return")
        assert "'Reset or resign' is now J." in words(player.key("j"))
        player.press("Enter")
        assert player.press("Close")["dialog"] == "SettingsDialog"
        player.key("Escape")
        assert player.quit() == 0
    with game("play", "first-steps") as player:
        player.key("i")
        seed = player.reads("J Reset")["seed"]
        assert player.key("r")["seed"] == player.key("h")["seed"] == seed
        player.reads("Hint:")
        assert player.key("j")["seed"] != seed
        # The click on Close did not take Enter's place.
        player.key("Tab")
        assert player.key("Return")["turns"] == 1


def test_settings_act_at_once(game):
    def turn(player):
        before = player.still()["camera"]["yaw"]
        return player.drag(3, 60, 0)["camera"]["yaw"] - before

    with game("play", "first-steps") as player:
        usual = turn(player)
        player.key("F2")
        player.press("Camera")
        player.press("200%")
        player.choose("On")
        player.key("Escape")
        assert turn(player) == pytest.approx(-2 * usual, rel=0.05)

        player.key("F2")
        small = dict(player.look()["labels"])["Text size"][3]
        assert dict(player.press("150%")["labels"])["Text size"][3] == pytest.approx(1.5 * small)


def test_a_result_is_not_tapped_away(game):
    with game() as player:
        player.choose("Challenge")
        player.choose("Easy")
        while not player.key("space")["is_over"]:
            pass
        player.do("key", "--delay", 30, *["space"] * 100)
        assert player.until(lambda state: state["dialog"] or not state["is_over"])["dialog"] == "ChallengeResultDialog"


def test_escape_keeps_the_details_typed_in_the_editor(game):
    with game("edit") as player:
        player.do("type", "--delay", 0, "lMine")
        state = player.key("Escape")
        assert (state["dialog"], "Mine" in words(state)) == (None, True)


def test_the_cursor_begins_at_a_hint(game):
    with game("play", "full-house", "--seed", "4") as player:
        nearest = player.key("Tab")["cursor"]
        player.key("h")
        hinted = player.until(lambda state: "Hint:" in words(state) and state["cursor"] != nearest)["cursor"]
    with game("play", "full-house", "--seed", "4") as player:
        player.key("h")
        player.reads("Hint:")
        assert player.key("Return")["cursor"] == hinted


def test_endless_names_no_finish(game):
    with game("play", "endless") as player:
        player.key("Tab")
        player.key("i")
        assert {"Finish", "Win"}.isdisjoint(words(player.reads("Fall 0%")).split())
