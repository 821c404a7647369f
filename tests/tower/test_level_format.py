import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_level
from diedie.errors import BadInput
from diedie.tower.formats.level import level_from_table, level_from_toml, level_to_table
from tests.support import TESTS
from tests.support.level_files import AS_SAVED, CLEAN, changed
from tests.support.levels import levels, small_puzzles


def with_die(at, colour="white", weight=1):
    return f'{CLEAN}[[die]]\nat = {at}\ncolour = "{colour}"\nweight = {weight}\n'


PUZZLE = changed("deck", "puzzle").replace("format = 1", "format = 2")
NEWER = changed("format = 1", "format = 2")
GLASS, GEM = "[[glass]]\nfrom = [3, 3, 0]\nto = [3, 4, 0]\n", "[[gem]]\nat = [3, 3, 0]\n"
WIND = "[[wind]]\nturn = 1\npull = [0.1, 0]\n"
BROKEN = [
    *((CLEAN + table, "is not part of format 1: write format = 2") for table in (GLASS, GEM, WIND)),
    *((f"{line}\n{CLEAN}", "is not part of format 1: write format = 2") for line in ("hand = 2", 'author = "A"')),
    (changed("[1, 2, 1]", "[1, 2, 1]\nmelts = 3"), "melts is not part of format 1: write format = 2"),
    (NEWER.replace("[1, 2, 1]", "[1, 2, 1]\nmelts = 0"), "[[stone]] 1: melts must be from 1 to 1,000,000"),
    ("hand = 6\n" + NEWER, "hand must be from 1 to 5"),
    ("hand = 2\n" + PUZZLE, "a puzzle has no hand"),
    (f'author = "{"x" * 61}"\n{NEWER}', "author has 61 characters, and the limit is 60"),
    (NEWER + GLASS + "melts = 2", "[[glass]] 1: unknown key 'melts'"),
    (NEWER + GLASS.replace("[3, 4, 0]", "[256, 1024, 256]"), "cells of glass, and the limit is 100,000"),
    (NEWER + GLASS.replace("[3, 3, 0]", "[0, 3, 0]"), "[[die]] 1 at [0, 3, 0]: it is inside glass"),
    (NEWER + GLASS + GEM, "[[gem]] 1 at [3, 3, 0]: it is inside glass"),
    (NEWER + GEM.replace("3, 3", "0, 1"), "[[gem]] 1 at [0, 1, 0]: it is inside stone"),
    (NEWER + GEM.replace("3, 3", "3, 0"), "[[gem]] 1 at [3, 0, 0]: it lies on the table"),
    (NEWER + GEM * 2, "[[gem]] 2: it is in the same cell as gem 1"),
    (NEWER + "".join(GEM.replace("0]", f"{z}]") for z in range(33)), "the limit is 32 gems"),
    (NEWER + WIND * 2, "[[wind]] 2: turn 1 has a wind already"),
    (NEWER + "".join(WIND.replace("= 1", f"= {turn}") for turn in range(1, 102)), "the limit is 100 winds"),
    (NEWER + WIND.replace("0.1", "0.26"), "x of pull must be from -0.25 to 0.25, not 0.26"),
    (NEWER + WIND.replace("0.1", "nan"), "x of pull must be from -0.25 to 0.25"),
    (NEWER + WIND.replace("0.1", "9" * 400), "x of pull must be from -0.25 to 0.25"),
    (NEWER + WIND.replace("0.1", '"0,1"'), "x of pull must be a number, not '0,1'"),
    (NEWER + WIND.replace("0.1", "0,1"), "pull must be two numbers"),
    (
        NEWER
        + WIND.replace("0.1", "0.25")
        + "".join(f'[[die]]\nat = [0, {y}, 0]\ncolour = "red"\nweight = 9\n' for y in range(4, 8)),
        "in the wind of turn 1",
    ),
    ("", "the file is empty"),
    (changed("goal_height", "goal_hieght"), "unknown key 'goal_hieght' (did you mean 'goal_height'?)"),
    (changed("weight", "wieght"), "[[die]] 1: unknown key 'wieght' (did you mean 'weight'?)"),
    (changed("goal_height = 10\n", ""), "goal_height is missing"),
    (changed("format = 1", "format = 4\nnovelty = 1"), "format 4 needs a newer version"),
    (changed("deck", "puzzle"), "puzzle is not part of format 1: write format = 2"),
    (PUZZLE.replace("puzzle", 'deck = ["red"]\npuzzle'), "a puzzle has no deck"),
    (PUZZLE.replace("puzzle", "turn_limit = 3\npuzzle"), "a puzzle has no turn_limit"),
    (PUZZLE.replace('"red", "blue"', ""), "puzzle must be a list of 1 to 6 colours"),
    (PUZZLE.replace('"red",', '"red",' * 6), "a list of 1 to 6 colours, such as"),
    (PUZZLE.replace('"red"', '"white"'), "puzzle entry 1 must be one of"),
    (changed("10", "10.5"), "goal_height must be a whole number, not 10.5"),
    (changed("10", "true"), "goal_height must be a whole number, not true"),
    (changed("10", "nan"), "goal_height must be a whole number"),
    (changed("10", '"ten"'), "goal_height must be a whole number, not 'ten'"),
    (changed("10", "4"), "[[die]] 1 at [0, 3, 0]: it is at the finish already"),
    (changed('"white"', '"whit"'), "(did you mean 'white'?)"),
    (changed('"red"', '"white"'), "deck entry 1 must be one of"),
    (changed('["red", "blue"]', "[]"), "deck must be a list of one or more"),
    (changed('"Café"', "\u201cCafé"), "use straight quotes"),
    (f"```\n{CLEAN}```\n" * 2, "several blocks"),
    (f"Here it is:\n```toml\n{changed('10', '1 0')}```", "at line 6"),
    (CLEAN + '[[Die]]\nat = [0, 4, 0]\ncolour = "red"', "die is given twice"),
    ("a = " + "\u201e\u2019a" * 100_000, "not valid TOML"),
    (changed('"cube"', '"hex"'), "[[stone]] 1: z of from must be 0"),
    (changed("[0, 3, 0]", "[0, 3]"), "at must be three numbers"),
    (changed("[0, 3, 0]", "[0, 2, 0]"), "inside stone"),
    (changed("[0, 3, 0]", "[5, 0, 0]"), "lies on the table"),
    (changed("[0, 3, 0]", "[0, 5, 0]"), "none rests on [[stone]]"),
    (changed("[1, 2, 1]", "[257, 2, 1]"), "x of to must be from -256 to 256"),
    (changed("[1, 2, 1]", "[256, 1024, 256]"), "the limit is 100,000"),
    (changed("weight = 6", "weight = 1001"), "weight must be from 1 to 1,000"),
    (CLEAN + 'color = "red"', "colour is given twice"),
    (CLEAN + "par = 9", "par belongs at the top of the file"),
    (CLEAN[: CLEAN.index("[[die]]")], "there is no [[die]]"),
    (with_die([0, 3, 0]), "[[die]] 2 at [0, 3, 0]: it is in the same cell as die 1"),
    (with_die([1, 3, 1]), "[[die]] 2 at [1, 3, 1]: it is not connected"),
    (with_die([1, 3, 0], "purple") + '[[die]]\nat = [1, 4, 0]\ncolour = "red"', "over the limit of 1 for purple"),
    (with_die([1, 3, 0]) + '[[die]]\nat = [2, 3, 0]\ncolour = "red"\nweight = 99', "not steady"),
    (CLEAN + '[[die]]\nat = [0, 3, 0]\ncolour = "red"\n' * 5000, "the limit is 5,000 starting dice"),
    (CLEAN + "#" * 2**20, "larger than the limit of 1 MB"),
    ("a = " + "[" * 100_000, "nested too deeply"),
    ("a = " + "9" * 100_000, "too many digits"),
    ("a." * 400_000 + "a = 1", "dozens of dots"),
]


@pytest.mark.parametrize("data", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_is_the_same_level(tmp_path, data):
    (tmp_path / "level.toml").write_bytes(data)
    assert read_level(tmp_path / "level.toml") == level_from_toml(CLEAN)


@pytest.mark.parametrize(
    "name", ["bare-colour", "curly-quotes", "fenced", "no-break-spaces", "quoted-numbers", "upper-case-keys"]
)
def test_a_file_as_people_paste_it_is_the_same_level(name):
    assert read_level(TESTS / "faults" / f"{name}.toml") == read_level(TESTS / "faults" / "clean.toml")


TALKATIVE = NEWER.replace("Café", "Don\u2019t say \u201cred\u201d \u2013 blue # 1") + WIND.replace("0.1", "-0.1")
PASTED = {
    "in a message": f"Try this, it's fun:\n\n``` toml\n{TALKATIVE}```\nGood luck!",
    "with half a fence": f"{TALKATIVE}```",
    "curled": re.sub(r'"(.*?)"', "\u201c\\1\u201d", TALKATIVE),
    "curled singly": TALKATIVE.replace('"white"', "\u2018white\u2019"),
    "with a typeset minus": TALKATIVE.replace("-0.1", "\u22120.1"),
    "with bare words": re.sub(r'"(\w+)"', r"\1", TALKATIVE).replace("white", "White"),
    "with unseen spaces": TALKATIVE.replace(" = ", "\u200b\u00a0=\u202f"),
    "with quoted numbers": TALKATIVE.replace("[-0.1, 0]", '["-0.1", " 0"]'),
    "with a hyphen in a key": TALKATIVE.replace("goal_height", "Goal-Height"),
    "in TOML 1.1": "wind = [{\n  turn = 1,\n  pull = [-0.1, 0],\n}]\n" + TALKATIVE.partition("[[wind]]")[0],
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_mending_a_file_leaves_its_words_alone(text):
    assert text != TALKATIVE
    assert level_from_toml(text) == level_from_toml(TALKATIVE)


@pytest.mark.parametrize(("text", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_a_broken_level_gets_one_message_with_the_file_and_the_cause(diedie, tmp_path, text, cause):
    path = tmp_path / "broken.toml"
    path.write_text(text, encoding="utf-8")
    status, out, error = diedie("check", path)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert str(path) in error
    assert cause in error


def test_an_unknown_code_page_is_not_guessed_at(tmp_path):
    (tmp_path / "level.toml").write_bytes(CLEAN.encode("cp1252"))
    with pytest.raises(BadInput, match="line 2 is not UTF-8"):
        read_level(tmp_path / "level.toml")


@given(levels() | small_puzzles())
def test_a_level_survives_being_written(level):
    assert level_from_table(json.loads(json.dumps(level_to_table(level)))) == level


anything = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists)


@given(st.data(), levels(), anything)
def test_no_value_anywhere_gives_a_traceback(data, level, value):
    table = level_to_table(level)
    holder = data.draw(st.sampled_from([table, table["die"][0], table["stone"][0]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    try:
        assert level_from_table(table).dice
    except BadInput as error:
        assert len(str(error)) < 400
