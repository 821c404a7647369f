"""Changing keys."""

from contextlib import closing
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from diedie.campaign.catalogue import campaign
from diedie.profile.database import Database
from diedie.profile.settings import load_settings
from diedie.tower.dice import Colour
from diedie.ui.input.commands import CONTROLS, Command, InputContext
from diedie.ui.input.keymap import SLOTS, Keymap
from diedie.ui.screens.tower.guidance import prompt_words
from diedie.words import filled_in
from tests.support.sessions import store_settings

USUAL = Keymap({})


def clashing(keymap):
    return [
        (one, other)
        for one, other in combinations(CONTROLS, 2)
        if CONTROLS[one].contexts & CONTROLS[other].contexts
        and set(keymap.buttons(one)) & set(keymap.buttons(other)) - {""}
    ]


def test_every_command_has_a_key_and_none_clash():
    assert set(Command) - set(CONTROLS) == {Command.QUIT}
    assert all(USUAL.buttons(command)[0] for command in Command)
    assert clashing(USUAL) == []


def test_a_clash_is_named_only_where_both_are_wanted():
    assert USUAL.clashes(Command.HINT, "z") == [Command.UNDO]
    assert USUAL.clashes(Command.END_TURN, "z") == []
    assert USUAL.clashes(Command.MENU, "r") == [Command.RESET, Command.RATE]


BUTTONS = sorted({button for command in CONTROLS for button in USUAL.buttons(command)})


@given(
    st.lists(
        st.tuples(st.sampled_from(list(CONTROLS)), st.integers(0, SLOTS - 1), st.sampled_from(BUTTONS)), max_size=8
    )
)
def test_no_changes_leave_two_commands_on_one_key(changes):
    keymap = USUAL
    for command, slot, button in changes:
        keymap = keymap.bound(command, slot, button)
        assert keymap.buttons(command)[slot] == button
    assert clashing(keymap) == []


def test_changed_keys_are_kept_and_unreadable_settings_fall_back(tmp_path):
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        store_settings(database, keys=USUAL.bound(Command.HINT, 0, "mouse2").changes)
        store_settings(database, text_size=9000)
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        settings = load_settings(database)
    assert (Keymap(settings.keys).command("mouse2", InputContext.TOWER), settings.text_size) == (Command.HINT, 100)
    assert Keymap(settings.keys).buttons(Command.DRAG) == ("mouse3", "h")


def test_a_usual_key_gives_way_to_one_that_the_player_chose_before_it_existed():
    keymap = Keymap({Command.HINT: ("x", "")})
    assert (keymap.buttons(Command.HINT)[0], keymap.buttons(Command.SLICE)[0]) == ("x", "")
    assert clashing(keymap) == []


def test_every_prompt_names_the_players_keys_and_the_die_in_hand():
    keymap = Keymap({Command.UNDO: ("u", "")})
    lessons = [prompt.text for listing in campaign() for prompt in listing.level.prompts]
    lessons += ["{undo} undoes a move.", "This {dealt} die will bring {cascade}."]
    shown = " ".join(keymap.fill_in(filled_in(lesson, prompt_words(Colour.YELLOW))) for lesson in lessons)
    assert "U undoes a move" in shown
    assert "This yellow die will bring green, blue and then purple." in shown
    assert "{" not in shown and "chain" not in shown
    assert keymap.fill_in("{mine} {0} {undo.x} {") == "{mine} {0} {undo.x} {"
