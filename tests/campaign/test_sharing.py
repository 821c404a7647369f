import json
import os
import shutil
import tracemalloc
import zlib
from base64 import b32encode
from dataclasses import replace
from pathlib import Path
from textwrap import wrap

import pytest
from hypothesis import given

from diedie.campaign.catalogue import campaign, my_folder, my_levels, read_level
from diedie.campaign.deleting import bring_back, delete_level
from diedie.campaign.imports import import_level
from diedie.errors import BadInput
from diedie.tower.formats.level import level_from_toml
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.share_code import level_from_code, level_to_code
from tests.support import TESTS
from tests.support.level_files import AS_SAVED, CLEAN, worded_levels

LEVEL = level_from_toml(CLEAN)
# LEVEL as version 1 wrote it. A code that somebody has posted must open for ever.
CODE = (
    "DIEDIE1-AAAIDBMQ2TADLDKNBLBSAECG65ZQVGNVQHMEE5256UMCFROGGFFE2B7MQSOKTZ7IYWVEE567Z6BRPOLOL3KFKGMQFSCVVQU3R7PQ7Q"
    "WKX3OBHZJVRV7YMQGLWMSYXFICNKCY7MQTHIAGXX6CF5ZA4YXFVUJZHULK2ZVDEDUE7PIPUSJLGPQJAOZ2US3EDZ4GHJMLR4C6XP6UQWII4H4I"
    "WL7QAM"
)
LINES = wrap(CODE, 37)

IN_A_CHAT = {
    "backticks": f"```\n{CODE}\n```",
    "wrapped": "\r\n".join(LINES),
    "spaced out": " ".join(CODE),
    "quoted reply": "".join(f"> {line}\n" for line in LINES),
    "hyphenated": "-\n".join(LINES),
    "curly quotes": f"\u201c{CODE}\u201d",
    "invisible letters": "\ufeff" + "\u200b\u00ad\u2060\u00a0".join(LINES),
    "lower case": CODE.lower(),
    "a typographer's dash": CODE.replace("-", "\u2013"),
    "among words": f"[12:01] Zoë: try mine! **{CODE}** and tell me how it went 4 you :)",
    "after a false start": f"{CODE[:50]} oops, here is all of it: {CODE}",
}


def code_of(packed):
    data = len(packed).to_bytes(3) + zlib.crc32(packed).to_bytes(4) + packed
    return "DIEDIE1-" + b32encode(data).decode()


def deflated(data):
    return zlib.compress(data, wbits=-15)


BAD = {
    "hello": "a code begins with DIEDIE and a number",
    CODE[20:]: "its start is cut off",
    CODE[:100] + "... (see more)": "the code is cut off",
    CODE[:-5] + " and have fun with it": "is cut off with other text after it",
    CODE[:50] + "0" + CODE[51:]: "damaged",
    CODE.replace("DIEDIE1", "DIEDIE4"): "a version 4 code needs a newer version of the game",
    code_of(b"\xff not deflate"): "damaged",
    code_of(deflated(CLEAN.encode())[:-9]): "damaged",
    code_of(deflated(CLEAN.encode("cp1252"))): "damaged",
    code_of(deflated(CLEAN.replace("[0, 3, 0]", "[0, 2, 0]").encode())): "[[die]] 1 at [0, 2, 0]: it is inside stone",
    "missing.toml": "missing.toml: there is no such file",
}


def imported(diedie, *source):
    status, out, error = diedie("import", *source, "--json")
    assert (status, error) == (0, "")
    return json.loads(out)


def test_the_writer_lays_a_level_out_as_a_person_would():
    assert level_to_toml(LEVEL) == CLEAN.replace('lattice = "cube"\n', "")


@pytest.mark.slow
def test_every_shipped_level_survives_sharing_and_importing(diedie):
    for listing in campaign():
        _, code, _ = diedie("share", listing.id)
        assert code.count("\n") == 1
        assert len(code) < 2000  # a message's limit in the strictest of the usual chats
        path = Path(imported(diedie, code)["path"])
        assert read_level(path) == listing.level
        path.unlink()  # or each later command would read it again


@given(worded_levels())
def test_any_level_survives_its_code(level):
    assert level_from_code(level_to_code(level)) == level


def test_a_code_of_version_1_opens():
    assert level_from_code(CODE) == LEVEL


@pytest.mark.parametrize("text", IN_A_CHAT.values(), ids=IN_A_CHAT)
def test_what_a_chat_adds_does_no_harm(text):
    assert level_from_code(text) == LEVEL


def test_a_code_cut_anywhere_says_that_it_is_cut_off():
    for length in range(len(CODE)):
        with pytest.raises(BadInput, match=r"is cut off[;:]"):
            level_from_code(CODE[:length])


def test_a_wrong_missing_or_doubled_letter_is_noticed():
    # The last letter is partly padding.
    for place in range(len("DIEDIE1-"), len(CODE) - 2):
        for instead in ("B" if CODE[place] == "A" else "A", "", CODE[place] * 2):
            with pytest.raises(BadInput, match=r"damaged|cut off"):
                level_from_code(CODE[:place] + instead + CODE[place + 1 :])


@pytest.mark.parametrize(("text", "cause"), BAD.items(), ids=BAD.values())
def test_a_bad_code_gets_one_message_and_adds_nothing(diedie, text, cause):
    status, out, error = diedie("import", text)
    assert (status, out, error.count("\n"), my_levels()) == (2, "", 1, [])
    assert cause in error


def test_unpacking_stops_at_the_size_limit():
    bomb = code_of(deflated(CLEAN.encode() + b"#" * 50 * 2**20))
    tracemalloc.start()
    with pytest.raises(BadInput, match="larger than the limit of 1 MB"):
        level_from_code(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * 2**20


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Zoë's Straße, No. 2", "zoes-strasse-no-2"),
        ("../../outside", "outside"),
        ("C:\\Windows\\win.ini", "c-windows-win-ini"),
        ("NUL", "nul-level"),
        ("com\u00b9", "com1-level"),
        ("\u9ab0\u5b50\0", "\u9ab0\u5b50"),
        ("Мой Пляж: Søren", "мой-пляж-søren"),
        ("ऊँची मीनार", "ऊँची-मीनार"),
        ("か\u3099け 탑", "がけ-탑"),
        ("\u2764\ufe0f\u202e..", "level"),
        ("long " * 999, "long-long-long-long-long-long-long-long"),
    ],
    ids=range(11),
)
def test_any_title_makes_a_plain_file_in_the_players_folder(diedie, home, title, stem):
    level = replace(LEVEL, title=title.strip())
    path = home / "levels" / f"{stem}.toml"
    assert imported(diedie, level_to_code(level)) == {"id": f"my/{stem}", "path": str(path)}
    assert [each for each in home.parent.rglob("*") if each.is_file()] == [path]
    assert read_level(path) == level


def test_an_import_neither_overwrites_nor_duplicates(diedie, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "CAFE.toml").write_text("half typed")
    other = level_to_code(replace(LEVEL, par=5))
    ids = [imported(diedie, *source)["id"] for source in ([CODE], [other], LINES)]
    assert ids == ["my/cafe-2", "my/cafe-3", "my/cafe-2"]
    assert (home / "levels" / "CAFE.toml").read_text() == "half typed"
    assert "was in My Levels already" in diedie("import", CODE)[1]


FILES = AS_SAVED | {
    "a code": IN_A_CHAT["among words"].encode(),
    "a code from PowerShell": f"{CODE}\r\n".encode("utf-16"),
    "a level that quotes a code": f"# After {level_to_code(replace(LEVEL, par=5))}\n{CLEAN}".encode(),
}


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_a_file_may_hold_a_level_or_a_code(diedie, tmp_path, data):
    (tmp_path / "sent").write_bytes(data)
    assert read_level(Path(imported(diedie, tmp_path / "sent")["path"])) == LEVEL


def test_a_level_that_cannot_be_won_is_shared_and_imported_with_a_warning(diedie):
    status, code, warning = diedie("share", TESTS / "faults" / "cannot-be-won.toml")
    assert (status, warning.startswith("warning: It cannot be won: no finish cell")) == (0, True)
    assert diedie("import", code)[::2] == (0, warning)
    assert diedie("share", TESTS / "faults" / "clean.toml")[2] == ""


@pytest.mark.parametrize("name", ["no-break-spaces", "upper-case-keys", "fenced"])
def test_a_pasted_level_is_imported_from_a_text_file(tmp_path, name):
    shutil.copy(TESTS / "faults" / f"{name}.toml", tmp_path / "message.txt")
    assert import_level(str(tmp_path / "message.txt")).listing.title == "Side Finish"


def test_my_levels_lists_what_notepad_saved_and_nothing_that_is_no_plain_file():
    (my_folder() / "folder.toml").mkdir(parents=True)
    for name in ("mine.toml.txt", "twin.toml", "twin.TOML.TXT", "notes.txt"):
        shutil.copy(TESTS / "faults" / "clean.toml", my_folder() / name)
    if hasattr(os, "mkfifo"):
        os.mkfifo(my_folder() / "pipe.toml")
    assert [(each.id, each.error) for each in my_levels()] == [
        (f"my/{name}", None) for name in ("mine", "twin", "twin.TOML.TXT")
    ]
    assert bring_back(delete_level(my_levels()[0])) == "my/mine"
